package render

import (
	"strings"
	"testing"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/text"
	"mastermind/game"
)

func catalogue(t testing.TB) *text.Catalogue {
	t.Helper()
	texts, err := text.Load()
	if err != nil {
		t.Fatal(err)
	}
	return texts
}

func TestEveryKindOfBoardHasItsFile(t *testing.T) {
	t.Parallel()
	r := Renderer{Language: catalogue(t).For("en")}
	for _, name := range app.Kinds() {
		if k := kindOf(name); r.Say(k.title) == "" || k.stopQuestion == nil || k.next == nil {
			t.Errorf("%s lacks a part", name)
		}
	}
}

func TestEveryFormatOfEventHasItsSentences(t *testing.T) {
	t.Parallel()
	r := Renderer{Language: catalogue(t).For("en")}
	for _, format := range app.Formats() {
		if rules := r.eventRules(app.Event{Format: format, Boards: 7}); !strings.Contains(rules, "7") || strings.Contains(rules, "{") {
			t.Errorf("%s: %s", format, rules)
		}
	}
}

func TestARowOfTheBoardCanBePastedAsAGuess(t *testing.T) {
	t.Parallel()
	r := Renderer{Language: catalogue(t).For("en")}
	for _, rules := range game.Presets() {
		secret, guess := example(rules)
		row := r.guessRow(rules, game.Turn{Guess: guess, Clue: rules.Score(secret, guess)}, 3, 12)
		for _, pasted := range []string{r.code(rules, guess), row, "[" + r.spelled(rules, guess) + "]"} {
			if got, err := rules.Parse(pasted, nil); got != guess {
				t.Errorf("%q reads as %q, %v", pasted, got, err)
			}
		}
	}
}

func TestEverySymbolsNameIsAcceptedInEveryLanguage(t *testing.T) {
	t.Parallel()
	texts := catalogue(t)
	names := NewSymbolNames(texts)
	for _, l := range texts.Languages() {
		r := Renderer{Language: l}
		for _, rules := range game.Presets() {
			for first := range rules.Letters {
				code := game.Code((rules.Letters + rules.Letters)[first : first+rules.Length])
				var bare []string
				for _, letter := range []byte(code) {
					bare = append(bare, r.symbolName(rules, letter))
				}
				for _, typed := range []string{strings.Join(bare, " "), r.spelled(rules, code), string(code)} {
					if got, err := rules.Parse(typed, names.In(r, rules)); got != code {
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
		shown := escapeMarkdown(name)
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

func TestADuelResultFitsInEveryLanguageAndDisplay(t *testing.T) {
	t.Parallel()
	texts, name := catalogue(t), strings.Repeat("*", 32)
	for _, rules := range game.Presets() {
		rules = rules.Ranked()
		codes := rules.Codes()
		g, err := game.New(rules, codes[len(codes)-1], codes[:rules.Turns]...)
		if err != nil {
			t.Fatal(err)
		}
		duel := app.Duel{Rules: rules, Boards: app.MaxDuelBoards, Rated: true, Sides: [2]app.DuelSide{{Player: 1, Name: name}, {Player: 2, Name: name}}}
		for i := range 2 * app.MaxDuelBoards {
			side := &duel.Sides[i%2]
			side.Boards = append(side.Boards, app.Board{Rules: rules, Turns: g.Turns(), Ending: app.OutOfTurns, Contest: app.Contest{Round: 1 + i/2}})
		}
		for _, language := range texts.Languages() {
			for _, wordsOnly := range []bool{false, true} {
				if err := (Renderer{Language: language, WordsOnly: wordsOnly}).duelResult(duel).Check(); err != nil {
					t.Errorf("%s %s in %s: %v", rules.Mode, rules.Level, language.Tag, err)
				}
			}
		}
	}
}
