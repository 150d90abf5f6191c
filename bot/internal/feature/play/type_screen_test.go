package play

import (
	"strings"
	"testing"

	"mastermind/bot/internal/text"
	"mastermind/bot/internal/ui"
	"mastermind/game"
)

func TestTheDialogInWordsCallsAGivenClueAClue(t *testing.T) {
	t.Parallel()
	r := ui.Renderer{Language: text.Load().For("en"), WordsOnly: true}
	modal := typeModal(r, &ui.Board{Look: ui.Look{Title: "kind.puzzle"}, Rules: LessonRules(), Given: 1, Turns: []game.Turn{{Guess: "ABC"}}}, "")
	if !strings.HasPrefix(modal.Text, "Clue 1:") || modal.Inputs[0].Label != "Guess 2" {
		t.Errorf("%+v", modal)
	}
}
