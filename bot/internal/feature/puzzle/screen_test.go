package puzzle

import (
	"testing"

	"mastermind/bot/internal/feature/play"
	"mastermind/bot/internal/text"
	"mastermind/bot/internal/ui"
	"mastermind/game/solver"
)

func TestWhatIsKnownSoFarNamesEachSymbolOnceAndInOrder(t *testing.T) {
	t.Parallel()
	r := ui.Renderer{Language: text.Load().For("en")}
	got := knownSoFar(r, play.LessonRules(), []solver.Deduction{{Proves: []solver.Fact{
		{Kind: solver.Absent, Letter: 'G'}, {Kind: solver.Absent, Letter: 'A'}, {Kind: solver.Present, Letter: 'D'},
		{Kind: solver.Present, Letter: 'C'}, {Kind: solver.At, Letter: 'D', Place: 1},
	}}})
	if want := ui.Dotted("Out: `AG`", "Certain: `C`", "Placed: `?D?`"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
