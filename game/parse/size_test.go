package parse_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"mastermind/game"
	"mastermind/game/parse"
)

func resizedAnimals(t *testing.T, level game.Level, length, symbols int, repeats bool) game.Rules {
	t.Helper()
	rules, _ := game.Preset(game.Animals, level)
	rules, err := rules.Resize(length, symbols, repeats)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// everySize lists all that Resize accepts.
func everySize() (sizes []game.Rules) {
	for _, preset := range game.Presets() {
		for length := range 9 {
			for symbols := range 14 {
				for _, repeats := range []bool{false, true} {
					if rules, err := preset.Resize(length, symbols, repeats); err == nil {
						sizes = append(sizes, rules)
					}
				}
			}
		}
	}
	return sizes
}

func TestParseReadsEveryFormAtEverySize(t *testing.T) {
	random := rand.NewChaCha8([32]byte{3})
	for _, rules := range everySize() {
		if rules.Level == game.Low {
			continue // the level plays no part in reading
		}
		code, _ := rules.Draw(random)
		var letters, names []string
		var emoji string
		for _, letter := range []byte(code) {
			symbol := rules.Symbol(letter)
			letters, names, emoji = append(letters, string(letter)), append(names, symbol.Name), emoji+symbol.Emoji
		}
		for _, typed := range []string{
			strings.ToLower(string(code)), strings.Join(letters, " "), strings.Join(names, ", "), emoji,
			fmt.Sprintf("%s (%s)", emoji, strings.Join(names, ", ")), fmt.Sprintf("120. %s %s · 2 correct, 1 in place", emoji, code),
		} {
			if got, err := parse.Guess(rules, typed, nil); got != code {
				t.Errorf("%+v reads %q as %q, %v", rules, typed, got, err)
			}
		}
	}
}

func TestParseTellsANameFromACodeOfItsLength(t *testing.T) {
	rules := resizedAnimals(t, game.High, 3, 12, true)
	for typed, want := range map[string]game.Code{
		"cat": "CAT", "ape": "APE", "cat cat cat": "CCC", "cat d a": "CDA", "CAT (Cat, Ant, Tiger)": "CAT", "100. CAT": "CAT",
	} {
		if got, err := parse.Guess(rules, typed, nil); got != want {
			t.Errorf("%q: got %q, %v; want %s", typed, got, err, want)
		}
	}
}

func TestParseNamesASymbolThatIsNotInPlay(t *testing.T) {
	rules := resizedAnimals(t, game.High, 4, 5, false)
	for typed, want := range map[string]string{
		"ABCT": "T", "ant bear cat tiger": "tiger", "🐜🐻🐱🐯": "🐯", "ant bear CT": "T", "ABCT ABCT": "T", "1. ABCT": "T", ":ABCT:": "T",
	} {
		_, err := parse.Guess(rules, typed, nil)
		if got := new(game.GuessError); !errors.As(err, &got) || got.Fault != game.UnknownSymbol || got.Text != want {
			t.Errorf("%q: got %v, want %q to be no symbol", typed, err, want)
		}
	}
}
