package puzzle

import (
	"testing"

	"mastermind/bot/internal/feature/play"
	"mastermind/bot/internal/text"
	"mastermind/bot/internal/ui"
	"mastermind/game/deduce"
)

func TestWhatIsKnownSoFarNamesEachSymbolOnceAndInOrder(t *testing.T) {
	t.Parallel()
	r := ui.Renderer{Language: text.Load().For("en")}
	got := knownSoFar(r, play.LessonRules(), []deduce.Deduction{{Proves: []deduce.Fact{
		{Kind: deduce.Absent, Letter: 'G'}, {Kind: deduce.Absent, Letter: 'A'}, {Kind: deduce.Present, Letter: 'D'},
		{Kind: deduce.Present, Letter: 'C'}, {Kind: deduce.At, Letter: 'D', Place: 1},
	}}})
	if want := ui.Dotted("Out: `AG`", "Certain: `C`", "Placed: `?D?`"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
