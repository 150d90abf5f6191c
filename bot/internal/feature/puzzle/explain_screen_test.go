package puzzle

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/text"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/game/deduce"
)

func TestAnExplanationIsOneMessageUnlessItCannotBe(t *testing.T) {
	t.Parallel()
	random := rand.NewChaCha8([32]byte{27})
	for _, difficulty := range []int{800, 1400, 1900, 2400} {
		var all, whole int // apart from words only, which spells every symbol out
		for _, mode := range slices.Repeat([]game.Mode{game.Animals, game.Classic, game.Numbers, game.Super}, 2) {
			rules, _ := game.Preset(mode, game.High)
			made, err := deduce.NewPuzzle(rules, difficulty, random)
			if err != nil {
				t.Fatal(err)
			}
			e := Explanation{Finished: Finished{Board: ui.Board{Look: look(Result{}), Rules: rules, Turns: made.Turns, Given: len(made.Turns), Solution: made.Solution}}}
			e.Steps, _ = deduce.Explain(rules, made.Turns)
			for _, language := range text.Load().Languages() {
				for _, r := range []ui.Renderer{{Language: language}, {Language: language, WordsOnly: true}} {
					page := 0
					for m := explanationScreen(r, e, 0); ; m = explanationScreen(r, e, page) {
						if !chat.Fits(m.Content) || page > len(e.Steps) {
							t.Fatalf("page %d is:\n%s", page, m.Content)
						} else if strings.Contains(m.Content, ui.Solution(r, &e.Board)) {
							break
						}
						page++
					}
					if r.WordsOnly {
						continue
					}
					if all++; page == 0 {
						whole++
					}
				}
			}
		}
		if t.Logf("at %d, %d of %d are one message", difficulty, whole, all); difficulty <= 1400 && whole < all {
			t.Error("that is too few")
		}
	}
}
