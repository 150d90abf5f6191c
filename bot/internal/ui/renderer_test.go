package ui

import (
	"strings"
	"testing"

	"mastermind/bot/internal/text"
	"mastermind/game"
	"mastermind/game/parse"
)

func TestARowOfTheBoardCanBePastedAsAGuess(t *testing.T) {
	t.Parallel()
	r := Renderer{Language: text.Load().For("en")}
	for _, rules := range game.Presets() {
		secret, guess := Example(rules)
		row := r.GuessRow(rules, game.Turn{Guess: guess, Clue: rules.Score(secret, guess)}, 3, 12)
		for _, pasted := range []string{r.Code(rules, guess), row, "[" + r.Spelled(rules, guess) + "]"} {
			if got, err := parse.Guess(rules, pasted, nil); got != guess {
				t.Errorf("%q reads as %q, %v", pasted, got, err)
			}
		}
	}
}

func TestEverySymbolsNameIsAcceptedInEveryLanguage(t *testing.T) {
	t.Parallel()
	texts := text.Load()
	names := NewSymbolNames(texts)
	for _, l := range texts.Languages() {
		r := Renderer{Language: l}
		for _, rules := range game.Presets() {
			for first := range rules.Letters {
				code := game.Code((rules.Letters + rules.Letters)[first : first+rules.Length])
				var bare []string
				for _, letter := range []byte(code) {
					bare = append(bare, r.SymbolName(rules, letter))
				}
				for _, typed := range []string{strings.Join(bare, " "), r.Spelled(rules, code), string(code)} {
					if got, err := parse.Guess(rules, typed, names.In(l, rules)); got != code {
						t.Errorf("%s: %q reads as %q, %v", l.Tag, typed, got, err)
					}
				}
			}
		}
	}
}

func FuzzEscapeMarkdown(f *testing.F) {
	for _, name := range []string{"@everyone", "<@1>", "**a**", "a\n# b", "https://x.example/y", "[a](b)", "\u202egnp", "- a", "\\*", "שלום"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		shown := EscapeMarkdown(name)
		for i := 0; i < len(shown); i++ {
			if shown[i] == '\\' {
				i++
			} else if strings.IndexByte("*_~`|<>[]#\n\r", shown[i]) >= 0 {
				t.Fatalf("%q is live in %q", shown[i], shown)
			}
		}
		for _, live := range []string{"@everyone", "@here", "://", "\u202e"} {
			if strings.Contains(shown, live) {
				t.Fatalf("%q is live in %q", live, shown)
			}
		}
	})
}
