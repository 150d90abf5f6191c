package play_test

import (
	"testing"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
)

func TestNoTwoDialogsShareAnID(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	m, maker := w.Start(ada), ada.InNewChannel()
	seen := map[string]bool{}
	var guess, challenge discordtest.Message
	for range 2 {
		for range 2 {
			guess, challenge = ada.Press(m.Last, "Type").Answer(), maker.Slash("mastermind challenge").Answer()
			seen[guess.Modal], seen[challenge.Modal] = true, true
		}
		w.Restart()
	}
	if len(seen) != 8 {
		t.Errorf("eight dialogs have the IDs %v", seen)
	}
	w.Says(ada.Submit(guess, string(m.Secret)).Answer(), "Congratulations")
	if set := w.Follow(maker, maker.Submit(challenge, "CDAT").Answer()); set.Secret != "CDAT" {
		t.Errorf("the challenge is %s", set.Secret)
	}
}
