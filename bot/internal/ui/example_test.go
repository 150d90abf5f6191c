package ui

import (
	"testing"

	"mastermind/game"
)

func TestEverySizeHasAnExampleThatCouldBePlayed(t *testing.T) {
	t.Parallel()
	for _, preset := range game.Presets() {
		for length := 3; length <= 6; length++ {
			for symbols := 2; symbols <= len(preset.Letters); symbols++ {
				for _, repeats := range []bool{false, true} {
					rules, err := preset.Resize(length, symbols, repeats)
					if err != nil {
						continue
					}
					secret, guess := Example(rules)
					g, err := game.New(rules, secret)
					if err == nil {
						_, err = g.Guess(guess)
					}
					if err != nil || secret == guess {
						t.Errorf("%+v: %s against %s: %v", rules, guess, secret, err)
					}
				}
			}
		}
	}
}
