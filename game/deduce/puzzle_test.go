package deduce_test

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"mastermind/game"
	"mastermind/game/deduce"
)

func checkPuzzle(t *testing.T, rules game.Rules, codes []game.Code, p deduce.Puzzle) {
	t.Helper()
	fit := slices.DeleteFunc(slices.Clone(codes), func(code game.Code) bool {
		return slices.ContainsFunc(p.Turns, func(turn game.Turn) bool { return rules.Score(code, turn.Guess) != turn.Clue })
	})
	if !slices.Equal(fit, []game.Code{p.Solution}) || len(p.Turns) > 8 {
		t.Fatalf("%+v is fitted by %v", p, fit)
	}
	steps, solution := deduce.Explain(rules, p.Turns)
	if solution != p.Solution {
		t.Fatalf("%+v is deduced to be %q", p, solution)
	}
	for i, turn := range p.Turns {
		if rules.Wins(turn.Clue) || !slices.ContainsFunc(steps, func(step deduce.Deduction) bool { return slices.Contains(step.Clues, i) }) {
			t.Errorf("clue %d of %+v is the answer, or is not used", i+1, p)
		}
	}
}

func TestPuzzlesHaveOneAnswerAndTheWantedRating(t *testing.T) {
	t.Parallel()
	for _, rules := range game.Presets() {
		t.Run(shapeName(rules), func(t *testing.T) {
			t.Parallel()
			codes, random := rules.Codes(), seeded(5)
			for _, wanted := range []int{700, 1000, 1400, 2200} {
				p, err := deduce.NewPuzzle(rules, wanted, random)
				if err != nil {
					t.Fatal(err)
				}
				checkPuzzle(t, rules, codes, p)
				if reachable := wanted < 1500 || rules.Feedback != game.Marks; reachable && math.Abs(float64(p.Rating-wanted)) > 150 {
					t.Errorf("wanted %d, and got %+v", wanted, p)
				}
			}
		})
	}
}

func TestPuzzlesComeInOtherSizes(t *testing.T) {
	t.Parallel()
	for _, rules := range everyShape([2]int{3, 5}, [2]int{6, 3}) {
		p, err := deduce.NewPuzzle(rules, 700, seeded(6))
		if err != nil {
			t.Fatal(shapeName(rules), err)
		}
		checkPuzzle(t, rules, rules.Codes(), p)
	}
}

// Draw is uniform, so it is enough that the search never changes what it drew.
func TestAPuzzlesAnswerIsDrawnLikeAnySecret(t *testing.T) {
	t.Parallel()
	for i, rules := range game.Presets() {
		for seed := range byte(4) {
			seed += byte(4 * i)
			secret, _ := rules.Draw(seeded(seed))
			p, err := deduce.NewPuzzle(rules, 1000, seeded(seed))
			if err != nil || !rules.Wins(rules.Score(secret, p.Solution)) {
				t.Errorf("%s was drawn, and the puzzle is %+v, %v", secret, p, err)
			}
			if again, _ := deduce.NewPuzzle(rules, 1000, seeded(seed)); !reflect.DeepEqual(again, p) {
				t.Errorf("one seed gives %+v and %+v", p, again)
			}
		}
	}
}

func TestAnAbsurdRatingGetsTheNearestPuzzle(t *testing.T) {
	t.Parallel()
	rules := sizedRules(game.Presence, 4, 10, false)
	easy, _ := deduce.NewPuzzle(rules, math.MinInt, seeded(7))
	hard, _ := deduce.NewPuzzle(rules, math.MaxInt, seeded(7))
	checkPuzzle(t, rules, rules.Codes(), easy)
	checkPuzzle(t, rules, rules.Codes(), hard)
	if easy.Rating > 700 || hard.Rating < 2100 {
		t.Errorf("the ratings run from %d to %d", easy.Rating, hard.Rating)
	}
}

func TestNewPuzzleReportsWhatItCannotDo(t *testing.T) {
	t.Parallel()
	for _, rules := range []game.Rules{{}, sizedRules(game.Counts, 7, 8, true), sizedRules(game.Presence, 3, 3, false)} {
		if p, err := deduce.NewPuzzle(rules, 1000, seeded(8)); err == nil {
			t.Errorf("%s has %+v", shapeName(rules), p)
		}
	}
	for _, random := range []string{"", "\x00\x00\x00\x00"} {
		if p, err := deduce.NewPuzzle(game.Presets()[0], 1000, strings.NewReader(random)); err == nil {
			t.Errorf("%d random bytes give %+v", len(random), p)
		}
	}
}
