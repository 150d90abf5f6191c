package render

import (
	"strings"
	"testing"

	"mastermind/bot/internal/app"
	"mastermind/game"
	"mastermind/game/solver"
)

func TestWhatIsKnownSoFarNamesEachSymbolOnceAndInOrder(t *testing.T) {
	t.Parallel()
	r := Renderer{Language: catalogue(t).For("en")}
	got := r.knownSoFar(app.LessonRules(), []solver.Deduction{{Proves: []solver.Fact{
		{Kind: solver.Absent, Letter: 'G'}, {Kind: solver.Absent, Letter: 'A'}, {Kind: solver.Present, Letter: 'D'},
		{Kind: solver.Present, Letter: 'C'}, {Kind: solver.At, Letter: 'D', Place: 1},
	}}})
	if want := dotted("Out: `AG`", "Certain: `C`", "Placed: `?D?`"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheDialogInWordsCallsAGivenClueAClue(t *testing.T) {
	t.Parallel()
	r := Renderer{Language: catalogue(t).For("en"), WordsOnly: true}
	modal := r.TypeModal(&app.Board{Kind: app.PuzzleKind, Rules: app.LessonRules(), Given: 1, Turns: []game.Turn{{Guess: "ABC"}}}, "")
	if !strings.HasPrefix(modal.Text, "Clue 1:") || modal.Label != "Guess 2" {
		t.Errorf("%+v", modal)
	}
}
