package deduce_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"mastermind/game"
	"mastermind/game/deduce"
)

func sizedRules(feedback game.Feedback, length, symbols int, repeats bool) game.Rules {
	return game.Rules{Mode: game.Animals, Letters: "ABCDEGLMPRST"[:symbols], Length: length, Repeats: repeats, Turns: 1000, Feedback: feedback}
}

// everyShape lists these sizes, each a length and a number of symbols, under every kind of rules.
func everyShape(sizes ...[2]int) (all []game.Rules) {
	for _, feedback := range []game.Feedback{game.Presence, game.Counts, game.Marks} {
		for _, size := range sizes {
			all = append(all, sizedRules(feedback, size[0], size[1], true))
			if size[1] > size[0] || size[1] == size[0] && feedback != game.Presence {
				all = append(all, sizedRules(feedback, size[0], size[1], false))
			}
		}
	}
	return all
}

func shapeName(r game.Rules) string {
	return fmt.Sprintf("feedback%d-%dx%d-repeats-%t", r.Feedback, r.Length, len(r.Letters), r.Repeats)
}

func seeded(seed byte) *rand.ChaCha8 { return rand.NewChaCha8([32]byte{seed}) }

func answered(rules game.Rules, secret game.Code, guesses ...game.Code) (turns []game.Turn) {
	for _, guess := range guesses {
		turns = append(turns, game.Turn{Guess: guess, Clue: rules.Score(secret, guess)})
	}
	return turns
}

func randomGame(tb testing.TB, rules game.Rules, random *rand.ChaCha8, length int) (game.Code, []game.Turn) {
	tb.Helper()
	codes := make([]game.Code, 1+length)
	for i := range codes {
		var err error
		if codes[i], err = rules.Draw(random); err != nil {
			tb.Fatal(err)
		}
	}
	return codes[0], answered(rules, codes[0], codes[1:]...)
}

func trueOf(code game.Code, facts []deduce.Fact) bool {
	return !slices.ContainsFunc(facts, func(f deduce.Fact) bool { return !f.Holds(code) })
}

// checkSteps tries every code against each step, using only what that step cites.
func checkSteps(t *testing.T, rules game.Rules, codes []game.Code, turns []game.Turn, steps []deduce.Deduction, proved []deduce.Fact) {
	t.Helper()
	for i, step := range steps {
		for _, fact := range step.Given {
			if !slices.Contains(proved, fact) {
				t.Fatalf("%v: %+v rests on %+v, which no earlier step proved", turns, step, fact)
			}
		}
		contradiction := steps[0].Reason == deduce.Supposed && i == len(steps)-1
		if contradiction != (len(step.Proves) == 0) || slices.ContainsFunc(step.Proves, func(f deduce.Fact) bool { return slices.Contains(proved, f) }) {
			t.Fatalf("%v: %+v must prove something new, or end a case", turns, step)
		}
		for _, code := range codes {
			if step.Reason == deduce.Supposed || !contradiction && trueOf(code, step.Proves) || !trueOf(code, step.Given) {
				continue
			}
			if !slices.ContainsFunc(step.Clues, func(c int) bool { return rules.Score(code, turns[c].Guess) != turns[c].Clue }) {
				t.Fatalf("%v: %s refutes %+v", turns, code, step)
			}
		}
		if step.Reason == deduce.ByCase {
			if len(step.Case) < 2 || len(step.Case) > 6 || step.Case[0].Reason != deduce.Supposed {
				t.Fatalf("%v: the case of %+v is malformed", turns, step)
			}
			if slices.ContainsFunc(codes, func(code game.Code) bool { return trueOf(code, step.Case[0].Proves) == trueOf(code, step.Proves) }) {
				t.Fatalf("%v: %+v does not suppose the opposite", turns, step)
			}
			checkSteps(t, rules, codes, turns, step.Case, slices.Clone(step.Given))
		}
		proved = append(proved, step.Proves...)
	}
}

func TestEveryDeductionFollowsFromWhatItCites(t *testing.T) {
	t.Parallel()
	seen := map[[2]int]bool{}
	for _, rules := range everyShape([2]int{3, 2}, [2]int{3, 3}, [2]int{4, 6}, [2]int{5, 3}, [2]int{5, 5}, [2]int{6, 2}, [2]int{6, 3}, [2]int{3, 12}) {
		codes, random := rules.Codes(), seeded(1)
		for i := range min(60, 20_000/len(codes)) {
			secret, turns := randomGame(t, rules, random, 1+i%7)
			steps, solution := deduce.Explain(rules, turns)
			checkSteps(t, rules, codes, turns, steps, nil)
			var proved []deduce.Fact
			for _, step := range steps {
				proved = append(proved, step.Proves...)
				seen[[2]int{int(step.Reason), len(step.Clues)}] = true
			}
			for _, code := range codes {
				if solution != "" && trueOf(code, proved) != rules.Wins(rules.Score(secret, code)) {
					t.Fatalf("%s %v: the steps do not single out %s", shapeName(rules), turns, solution)
				}
			}
		}
	}
	for reason, clues := range map[deduce.Reason][]int{
		deduce.ByRight: {1, 2}, deduce.ByExact: {1, 2}, deduce.ByMisplaced: {1}, deduce.ByMarks: {1}, deduce.ByRest: {1, 2},
		deduce.ByLength: {0}, deduce.BySpot: {0}, deduce.BySymbol: {0}, deduce.ByCase: {2, 3},
	} {
		for _, n := range clues {
			if !seen[[2]int{int(reason), n}] {
				t.Errorf("no step of reason %d with %d clues was checked", reason, n)
			}
		}
	}
}

func TestDeductionsHoldAtTheLargestSizeAndInTheLongestGame(t *testing.T) {
	t.Parallel()
	for _, rules := range everyShape([2]int{6, 12}) {
		random := seeded(2)
		for _, length := range []int{1, 4, 8, 16, 1000} {
			secret, turns := randomGame(t, rules, random, length)
			steps, solution := deduce.Explain(rules, turns)
			for _, step := range steps {
				if !trueOf(secret, step.Proves) {
					t.Errorf("%s: %+v is not true of %s", shapeName(rules), step, secret)
				}
			}
			if length == 1000 && (solution == "" || !rules.Wins(rules.Score(secret, solution))) {
				t.Errorf("%s: a thousand clues give %q, want %s", shapeName(rules), solution, secret)
			}
		}
	}
}

func TestTheLockIsOpenedWithOneClueAtATime(t *testing.T) {
	t.Parallel()
	rules := game.Rules{Mode: game.Numbers, Letters: "0123456789", Length: 3, Feedback: game.Counts}
	turns := answered(rules, "042", "682", "614", "206", "738", "780")
	steps, solution := deduce.Explain(rules, turns)
	if solution != "042" || len(steps) > 10 {
		t.Fatalf("%d steps give %q", len(steps), solution)
	}
	checkSteps(t, rules, rules.Codes(), turns, steps, nil)
	want := deduce.Deduction{Reason: deduce.ByRight, Clues: []int{3}, Proves: []deduce.Fact{
		{Kind: deduce.Absent, Letter: '3'}, {Kind: deduce.Absent, Letter: '7'}, {Kind: deduce.Absent, Letter: '8'},
	}}
	if !slices.ContainsFunc(steps, func(step deduce.Deduction) bool { return reflect.DeepEqual(step, want) }) {
		t.Error("no step strikes out the clue with nothing right")
	}
	for _, step := range steps {
		if len(step.Clues) > 1 || step.Case != nil {
			t.Errorf("%+v is too hard for a child", step)
		}
	}
}

func TestACaseIsTheLastResort(t *testing.T) {
	t.Parallel()
	rules := sizedRules(game.Presence, 4, 12, false)
	random, cases := seeded(3), 0
	for range 60 {
		_, turns := randomGame(t, rules, random, 6)
		steps, _ := deduce.Explain(rules, turns)
		left := rules.Codes()
		for _, step := range steps {
			for i := 0; step.Reason == deduce.ByCase && i < len(turns); i++ {
				cases++
				if !slices.ContainsFunc(left, func(code game.Code) bool {
					return rules.Score(code, turns[i].Guess) == turns[i].Clue && !trueOf(code, step.Proves)
				}) {
					t.Errorf("%v: clue %d proves %+v outright", turns, i+1, step)
				}
			}
			left = slices.DeleteFunc(left, func(code game.Code) bool { return !trueOf(code, step.Proves) })
		}
	}
	if cases == 0 {
		t.Error("no game needed a case")
	}
}

func TestNothingIsDeducedFromNonsense(t *testing.T) {
	t.Parallel()
	rules := sizedRules(game.Counts, 4, 8, false)
	for name, turns := range map[string][]game.Turn{
		"no turns":        nil,
		"a short guess":   {{Guess: "ABC"}},
		"a strange guess": {{Guess: "ABC?"}},
		"a repeat":        {{Guess: "ABCC"}},
		"too many right":  {{Guess: "ABCD", Clue: game.Clue{Right: 5}}},
		"two secrets":     append(answered(rules, "ABCD", "ABCE"), answered(rules, "EGLM", "ABCD")...),
	} {
		if steps, solution := deduce.Explain(rules, turns); steps != nil || solution != "" {
			t.Errorf("%s gives %+v and %q", name, steps, solution)
		}
	}
	if steps, _ := deduce.Explain(sizedRules(game.Counts, 7, 8, true), []game.Turn{{Guess: "AAAAAAA"}}); steps != nil {
		t.Errorf("seven pegs give %+v", steps)
	}
}

func TestClashingCluesNeverGiveASolutionThatBreaksOne(t *testing.T) {
	t.Parallel()
	for _, rules := range everyShape([2]int{3, 4}, [2]int{4, 6}, [2]int{6, 7}) {
		random := seeded(4)
		for range 50 {
			_, some := randomGame(t, rules, random, 2)
			_, others := randomGame(t, rules, random, 2)
			turns := slices.Concat(some, others)
			_, solution := deduce.Explain(rules, turns)
			for _, turn := range turns {
				if solution != "" && rules.Score(solution, turn.Guess) != turn.Clue {
					t.Fatalf("%v give %s", turns, solution)
				}
			}
		}
	}
}
