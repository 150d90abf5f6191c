package game

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestParseReadsEveryFormAtEverySize(t *testing.T) {
	random := rand.NewChaCha8([32]byte{3})
	for _, rules := range everySize() {
		if rules.Level == Low {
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
			if got, err := rules.Parse(typed, nil); got != code {
				t.Errorf("%+v reads %q as %q, %v", rules, typed, got, err)
			}
		}
	}
}

func TestParseTellsANameFromACodeOfItsLength(t *testing.T) {
	rules := resizedAnimals(t, High, 3, 12, true)
	for typed, want := range map[string]Code{
		"cat": "CAT", "ape": "APE", "cat cat cat": "CCC", "cat d a": "CDA", "CAT (Cat, Ant, Tiger)": "CAT", "100. CAT": "CAT",
	} {
		if got, err := rules.Parse(typed, nil); got != want {
			t.Errorf("%q: got %q, %v; want %s", typed, got, err, want)
		}
	}
}

func TestParseNamesASymbolThatIsNotInPlay(t *testing.T) {
	rules := resizedAnimals(t, High, 4, 5, false)
	for typed, want := range map[string]string{
		"ABCT": "T", "ant bear cat tiger": "tiger", "🐜🐻🐱🐯": "🐯", "ant bear CT": "T", "ABCT ABCT": "T", "1. ABCT": "T", ":ABCT:": "T",
	} {
		_, err := rules.Parse(typed, nil)
		if got := new(GuessError); !errors.As(err, &got) || got.Fault != UnknownSymbol || got.Text != want {
			t.Errorf("%q: got %v, want %q to be no symbol", typed, err, want)
		}
	}
}
