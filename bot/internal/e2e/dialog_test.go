package e2e

import "testing"

func TestNoTwoDialogsShareAnID(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	m, maker := w.start(ada), ada.InNewChannel()
	seen := map[string]bool{}
	var guess, challenge message
	for range 2 {
		for range 2 {
			guess, challenge = ada.Press(m.last, "Type").Answer(), maker.Slash("mastermind challenge").Answer()
			seen[guess.Modal], seen[challenge.Modal] = true, true
		}
		w.restart()
	}
	if len(seen) != 8 {
		t.Errorf("eight dialogs have the IDs %v", seen)
	}
	w.says(ada.Submit(guess, string(m.secret)).Answer(), "Congratulations")
	if set := w.follow(maker, maker.Submit(challenge, "CDAT").Answer()); set.secret != "CDAT" {
		t.Errorf("the challenge is %s", set.secret)
	}
}
