package game

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
)

func resizedAnimals(t *testing.T, level Level, length, symbols int, repeats bool) Rules {
	t.Helper()
	rules, _ := Preset(Animals, level)
	rules, err := rules.Resize(length, symbols, repeats)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// everySize lists all that Resize accepts.
func everySize() (sizes []Rules) {
	for _, preset := range Presets() {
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

func TestResizeTakesTheFirstSymbolsAndCanBeUndone(t *testing.T) {
	for _, preset := range Presets() {
		preset.Hard = true
		small, err := preset.Resize(3, 4, !preset.Repeats)
		if err != nil || small.Letters != preset.Letters[:4] || small.Length != 3 || small.Repeats == preset.Repeats {
			t.Errorf("got %+v, %v", small, err)
		}
		if back, err := small.Resize(preset.Length, len(preset.Letters), preset.Repeats); back != preset {
			t.Errorf("got %+v, %v; want %+v", back, err, preset)
		}
	}
}

func TestResizeNamesTheCause(t *testing.T) {
	numbers, _ := Preset(Numbers, Low)
	for _, want := range []SizeError{
		{LengthOutOfRange, 2, 10, 3, 6}, {LengthOutOfRange, 7, 11, 3, 6},
		{SymbolsOutOfRange, 4, 11, 2, 10}, {SymbolsOutOfRange, 4, 1, 2, 10}, {SymbolsOutOfRange, 4, -1, 2, 10},
		{TooFewSymbols, 5, 4, 6, 10}, {OnlyOneCode, 5, 5, 6, 10},
	} {
		_, err := numbers.Resize(want.Length, want.Symbols, false)
		if got := new(SizeError); !errors.As(err, &got) || *got != want {
			t.Errorf("got %v, want %v", err, &want)
		}
	}
}

func TestEverySizeHasSeveralCodesAndCountsThem(t *testing.T) {
	for _, rules := range everySize() {
		if count := rules.CodeCount(); count < 2 || count < 3000 && count != len(rules.Codes()) {
			t.Errorf("%+v counts %d codes, and lists %d", rules, count, len(rules.Codes()))
		}
	}
	if got := resizedAnimals(t, High, 6, 12, true).CodeCount(); got != 2_985_984 {
		t.Errorf("the largest size has %d codes", got)
	}
}

func TestDrawIsUniformWithRepeatsWhereOrderDoesNotCount(t *testing.T) {
	const each = 500
	rules, random := resizedAnimals(t, Low, 3, 3, true), rand.NewChaCha8([32]byte{1})
	drawn := map[Code]int{}
	for range each * rules.CodeCount() {
		code, err := rules.Draw(random)
		if err != nil {
			t.Fatal(err)
		}
		drawn[Code(slices.Sorted(slices.Values([]byte(code))))]++
	}
	for _, code := range rules.Codes() {
		if drawn[code] < each*4/5 || drawn[code] > each*6/5 {
			t.Errorf("%s came %d times, want about %d", code, drawn[code], each)
		}
	}
}

func TestHardModeRefusesExactlyWhatAClueRulesOut(t *testing.T) {
	random := rand.NewChaCha8([32]byte{2})
	for _, rules := range everySize() {
		rules.Hard = true
		secret, _ := rules.Draw(random)
		g, err := New(rules, secret)
		if err != nil {
			t.Fatal(err)
		}
		for try := 0; try < 30 && !g.Over(); try++ {
			guess, _ := rules.Draw(random)
			var want GuessError
			if i := slices.IndexFunc(g.turns, func(turn Turn) bool { return rules.Wins(rules.Score(guess, turn.Guess)) }); i >= 0 {
				want = GuessError{Fault: AlreadyGuessed, Count: i + 1}
			} else if i := slices.IndexFunc(g.turns, func(turn Turn) bool {
				return rules.Score(guess, turn.Guess) != rules.Score(secret, turn.Guess)
			}); i >= 0 {
				want = GuessError{Fault: DoesNotFit, Count: i + 1}
			}
			next, err := g.Guess(guess)
			got := &GuessError{}
			if errors.As(err, &got) && next.Played() != g.Played() || got.Fault != want.Fault || got.Count != want.Count {
				t.Fatalf("%+v: %s after %v: got %v, want %+v", rules, guess, g.turns, err, want)
			}
			g = next
		}
	}
}
