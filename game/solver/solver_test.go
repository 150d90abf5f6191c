package solver

import (
	"reflect"
	"slices"
	"sync"
	"testing"

	"mastermind/game"
	"mastermind/game/solver/internal/model"
)

func open(tb testing.TB, mode game.Mode, level game.Level) *Solver {
	tb.Helper()
	rules, err := game.Preset(mode, level)
	if err != nil {
		tb.Fatal(err)
	}
	s, err := New(rules)
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

func name(rules game.Rules) string { return string(rules.Mode) + "-" + string(rules.Level) }

// longArithmetic marks a test that the race detector would slow tenfold, with no goroutines to watch.
func longArithmetic(t *testing.T) {
	t.Helper()
	if raceDetector {
		t.Skip("runs without the race detector")
	}
}

func forEachSolver(t *testing.T, test func(t *testing.T, s *Solver)) {
	for _, rules := range game.Presets() {
		t.Run(name(rules), func(t *testing.T) {
			t.Parallel()
			s := open(t, rules.Mode, rules.Level)
			if len(s.space.All) > 2000 {
				longArithmetic(t)
			}
			test(t, s)
		})
	}
}

func play(s *Solver, secret game.Code, guesses ...game.Code) (turns []game.Turn) {
	for _, guess := range guesses {
		turns = append(turns, game.Turn{Guess: guess, Clue: s.space.Rules.Score(secret, guess)})
	}
	return turns
}

// finish follows Suggest to the end of a game.
func finish(s *Solver, secret game.Code, turns []game.Turn) []game.Turn {
	for !s.won(turns) {
		turns = slices.Concat(turns, play(s, secret, s.Suggest(turns)))
	}
	return turns
}

// fitting is the slow and obvious way to find the codes that fit.
func fitting(rules game.Rules, codes []game.Code, turn game.Turn) []game.Code {
	return slices.DeleteFunc(slices.Clone(codes), func(code game.Code) bool { return rules.Score(code, turn.Guess) != turn.Clue })
}

func TestNewRefusesRulesThatResizeCannotGive(t *testing.T) {
	rules := game.Presets()[0]
	if _, err := New(rules.Ranked()); err != nil {
		t.Errorf("a turn limit should not matter: %v", err)
	}
	long, reordered := rules, rules
	long.Length, reordered.Letters = 7, "TSRPML"
	for _, rules := range []game.Rules{long, reordered, {}} {
		if _, err := New(rules); err == nil {
			t.Errorf("%+v was accepted", rules)
		}
	}
}

func TestRemainingInKnuthsExample(t *testing.T) {
	s := open(t, game.Classic, game.High)
	got := s.Remaining(play(s, "GBGY", "RRYY", "RGOO", "GVYB", "ROBY", "GBGY"))
	if want := []int{1296, 256, 44, 7, 1, 1}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestRemainingCountsTheCodesThatFit(t *testing.T) {
	forEachSolver(t, func(t *testing.T, s *Solver) {
		player, all := model.NewPlayer(s.space, 5), s.space.Rules.Codes()
		for range 5 {
			turns, codes := player.Play(model.Casual), all
			want := []int{len(codes)}
			for _, turn := range turns {
				codes = fitting(s.space.Rules, codes, turn)
				want = append(want, len(codes))
			}
			if got := s.Remaining(turns); !slices.Equal(got, want) {
				t.Errorf("%v: got %v, want %v", turns, got, want)
			}
		}
	})
}

func TestOrderIsIgnoredWhereItDoesNotCount(t *testing.T) {
	s := open(t, game.Animals, game.Low)
	sorted, shuffled := play(s, "ACGT", "ABCD", "ABEG", "ACGT"), play(s, "TGAC", "DCBA", "GAEB", "CTGA")
	if a, b := s.Review(sorted), s.Review(shuffled); !slices.Equal(a, b) {
		t.Errorf("%+v and %+v differ", a, b)
	}
}

func TestTurnsThatNoCodeFitsAreHarmless(t *testing.T) {
	forEachSolver(t, func(t *testing.T, s *Solver) {
		code := s.Suggest(nil)
		win := play(s, code, code)[0]
		for _, turns := range [][]game.Turn{{{Guess: code}, win}, {{Guess: "?"}, win}, {{Guess: game.Code("?????")[:len(code)]}, win}} {
			if counts := s.Remaining(turns); counts[2] != 0 {
				t.Errorf("%v leaves %v", turns, counts)
			}
			if guess := s.Suggest(turns); guess != "" {
				t.Errorf("%v gets the hint %q", turns, guess)
			}
			if steps, score := s.Review(turns), s.Adjusted(turns); len(steps) != 2 || score <= 0 {
				t.Errorf("%v gets the review %+v and the score %d", turns, steps, score)
			}
		}
	})
}

func TestConcurrentCallsAnswerAlike(t *testing.T) {
	s := open(t, game.Classic, game.High)
	player := model.NewPlayer(s.space, 6)
	type answers struct {
		Hint  game.Code
		Steps []Step
		Score Score
	}
	ask := func(turns []game.Turn) answers {
		return answers{s.Suggest(turns[:1]), s.Review(turns), s.Adjusted(turns)}
	}
	var group sync.WaitGroup
	for range 3 {
		turns := player.Play(model.Casual)
		want := ask(turns)
		for range 2 {
			group.Go(func() {
				if got := ask(turns); !reflect.DeepEqual(got, want) {
					t.Errorf("got %+v, want %+v", got, want)
				}
			})
		}
	}
	group.Wait()
}
