package deduction

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"mastermind/bot/internal/text"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/game/deduce"
)

func cluesFor(rules game.Rules, secret game.Code, guesses ...game.Code) (turns []game.Turn) {
	for _, guess := range guesses {
		turns = append(turns, game.Turn{Guess: guess, Clue: rules.Score(secret, guess)})
	}
	return turns
}

// forManySteps visits the steps of seeded games under each preset, and at the largest size.
func forManySteps(t *testing.T, games int, visit func(rules game.Rules, turns []game.Turn, step deduce.Deduction)) {
	t.Helper()
	all := game.Presets()
	for _, rules := range all[:2] {
		rules.Length, rules.Repeats = 6, true
		all = append(all, rules)
	}
	random := rand.NewChaCha8([32]byte{1})
	for _, rules := range all {
		for i := range games {
			codes := make([]game.Code, 3+i%6)
			for j := range codes {
				var err error
				if codes[j], err = rules.Draw(random); err != nil {
					t.Fatal(err)
				}
			}
			turns := cluesFor(rules, codes[0], codes[1:]...)
			steps, _ := deduce.Explain(rules, turns)
			for _, step := range steps {
				visit(rules, turns, step)
			}
		}
	}
}

func TestTheLockIsExplained(t *testing.T) {
	t.Parallel()
	r := ui.Renderer{Language: text.Load().For("en")}
	rules := game.Rules{Mode: game.Numbers, Letters: "0123456789", Length: 3, Feedback: game.Counts}
	turns := cluesFor(rules, "042", "682", "614", "206", "738", "780")
	steps, _ := deduce.Explain(rules, turns)
	var told []string
	for _, step := range steps {
		told = append(told, strings.ReplaceAll(Explain(r, rules, turns, step), "`", ""))
	}
	want := []string{
		"Clue 4 has nothing correct, so 7, 3 and 8 are out.",
		"Clue 2 has nothing in place, so 6 is not in spot 1 and 1 is not in spot 2.",
		"Clue 3 has nothing in place, so 0 is not in spot 2.",
		"Clue 5 has 1 correct. 7 and 8 are out, so 0 is in.",
		"Clue 1 has 1 in place. 6 is not in spot 1 and 8 is out, so 2 is in spot 3.",
		"Clue 1 has 1 correct. 2 is in spot 3, so 6 is out.",
		"0 is in the code but not in spot 2, and spot 3 is taken, so 0 is in spot 1.",
		"1 is not in spot 2, and spots 1 and 3 are taken. That leaves no spot for 1, so 1 is out.",
		"Clue 2 has 1 correct. 6 and 1 are out, so 4 is in.",
		"4 is in, and spots 1 and 3 are taken, so 4 is in spot 2.",
	}
	if !slices.Equal(told, want) {
		t.Error(strings.Join(told, "\n"))
	}
}

func TestADeductionJoinsItsListInEachLanguage(t *testing.T) {
	t.Parallel()
	texts, rules := text.Load(), game.Presets()[1]
	turns := cluesFor(rules, "BEGL", "BEMP", "CDAT")
	steps, _ := deduce.Explain(rules, turns)
	for tag, want := range map[string]string{
		"en":    "Clue 2 has nothing correct, so Cat, Dog, Ant and Tiger are out.",
		"de":    "In Hinweis 2 ist nichts richtig. Also gilt: C Katze, D Hund, A Ameise und T Tiger scheiden aus.",
		"es":    "La pista 2 no tiene ningún acierto, así que C Gato, D Perro, A Hormiga y T Tigre quedan fuera.",
		"fr":    "L’indice 2 n’a rien de bon, donc C Chat, D Chien, A Fourmi et T Tigre sont hors du code.",
		"pt-BR": "A pista 2 não tem nenhum acerto, então C Gato, D Cachorro, A Formiga e T Tigre ficam de fora.",
	} {
		told := Explain(ui.Renderer{Language: texts.For(tag), WordsOnly: true}, rules, turns, steps[0])
		if got := strings.NewReplacer("`", "", ui.NoBreak, " ").Replace(told); got != want {
			t.Errorf("%s: %s", tag, got)
		}
	}
	if told := Explain((ui.Renderer{Language: texts.For("en")}), rules, turns, steps[0]); !strings.Contains(told, rules.Symbol('C').Emoji) {
		t.Errorf("%q has no emoji to match the board's", told)
	}
}

func TestEveryDeductionIsWordedWholeAndBriefly(t *testing.T) {
	t.Parallel()
	texts := text.Load()
	forManySteps(t, 12, func(rules game.Rules, turns []game.Turn, step deduce.Deduction) {
		for _, l := range texts.Languages() {
			told := Explain(ui.Renderer{Language: l, WordsOnly: true}, rules, turns, step)
			first, _ := utf8.DecodeRuneInString(told)
			if strings.ContainsAny(told, "{}") || strings.Contains(told, "  ") || strings.Contains(told, " ,") || strings.Contains(told, " .") ||
				unicode.IsLower(first) || !strings.HasSuffix(told, ".") || strings.ContainsFunc(told, func(c rune) bool { return unicode.Is(unicode.So, c) }) {
				t.Fatalf("%s: %q", l.Tag, told)
			}
			if length := utf8.RuneCountInString(told); length > 1500 { // a message must have room for more
				t.Errorf("%s takes %d characters: %s", l.Tag, length, told)
			}
			if l.Tag != "en" {
				continue
			}
			for _, clue := range step.Clues {
				if !strings.Contains(told, "lue "+strconv.Itoa(clue+1)) {
					t.Errorf("%q does not name clue %d", told, clue+1)
				}
			}
			for line := range strings.Lines(told) {
				if rules.Length < 6 && len(line) > 300 {
					t.Errorf("%q is too long for a phone", line)
				}
			}
		}
	})
}

func TestAContradictionSaysWhetherAClueWouldHaveMoreOrFewer(t *testing.T) {
	t.Parallel()
	r := ui.Renderer{Language: text.Load().For("en")}
	rules := game.Presets()[1]
	turns := cluesFor(rules, "DRLE", "SRME") // 2 right, both in place
	at := func(letter byte, place int) deduce.Fact {
		return deduce.Fact{Kind: deduce.At, Letter: letter, Place: place}
	}
	out := func(letter byte) deduce.Fact { return deduce.Fact{Kind: deduce.Absent, Letter: letter} }
	for _, c := range []struct {
		reason deduce.Reason
		given  []deduce.Fact
		want   string
	}{
		{deduce.ByExact, []deduce.Fact{at('S', 0), at('R', 1), at('M', 2)}, "more than 2 in place"},
		{deduce.ByExact, []deduce.Fact{at('C', 0), at('D', 1), at('A', 2)}, "fewer than 2 in place"},
		{deduce.ByRight, []deduce.Fact{at('S', 1), at('R', 2), at('M', 0)}, "more than 2 correct"},
		{deduce.ByRight, []deduce.Fact{out('S'), out('R'), out('M')}, "fewer than 2 correct"},
	} {
		told := explainer{r: r, rules: rules, turns: turns}.contradiction(deduce.Deduction{Reason: c.reason, Clues: []int{0}, Given: c.given})
		if !strings.Contains(told, c.want) {
			t.Errorf("%q should say %q", told, c.want)
		}
	}
}
