package solver

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"mastermind/game"
	"mastermind/game/solver/internal/model"
	"mastermind/game/solver/internal/search"
)

func size(tb testing.TB, mode game.Mode, level game.Level, length, symbols int, repeats bool) game.Rules {
	tb.Helper()
	rules, _ := game.Preset(mode, level)
	rules, err := rules.Resize(length, symbols, repeats)
	if err != nil {
		tb.Fatal(err)
	}
	return rules
}

func hard(rules game.Rules) game.Rules {
	rules.Hard = true
	return rules
}

func solverOf(tb testing.TB, rules game.Rules) *Solver {
	tb.Helper()
	s, err := New(rules)
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

func sizeName(rules game.Rules) string {
	return fmt.Sprintf("%s-%dx%d-repeats=%t-hard=%t", name(rules), rules.Length, len(rules.Letters), rules.Repeats, rules.Hard)
}

// everySize lists every size of every preset, in and out of hard mode.
func everySize() (sizes []game.Rules) {
	for _, preset := range game.Presets() {
		for length := 3; length <= 6; length++ {
			for symbols := range len(preset.Letters) + 1 {
				for _, repeats := range []bool{false, true} {
					if rules, err := preset.Resize(length, symbols, repeats); err == nil {
						sizes = append(sizes, rules, hard(rules))
					}
				}
			}
		}
	}
	return sizes
}

func TestEverySizeHasAParOrIsTooLarge(t *testing.T) {
	table, err := books.ReadFile("books/pars.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, rules := range everySize() {
		if rules.CodeCount() > MaxCodes {
			if _, err := New(rules); !errors.Is(err, ErrTooLarge) {
				t.Errorf("%s: got %v", sizeName(rules), err)
			}
		} else if par, err := search.ReadPar(string(table), rules); err != nil || par < 1500 || par > 1000*(rules.Ranked().Turns-3) {
			t.Errorf("%s: par is %d, %v", sizeName(rules), par, err)
		}
	}
}

func TestOtherSizesReachThePublishedTotals(t *testing.T) {
	longArithmetic(t)
	for _, known := range []struct {
		length, symbols int
		first           game.Code
		strategy        Strategy
		total           int
	}{
		{3, 5, "RRY", Knuth, 455}, {4, 7, "RYGO", Knuth, 11613}, {5, 4, "RRYYG", Parts, 3973}, {6, 3, "RRRYYG", Knuth, 2729},
	} {
		s := solverOf(t, size(t, game.Super, game.High, known.length, known.symbols, true))
		if got, err := s.Analyze(t.Context(), known.strategy, known.first, nil); got.Total != known.total {
			t.Errorf("%+v: got %d, %v", known, got.Total, err)
		}
		if _, err := s.Analyze(t.Context(), known.strategy, known.first[1:], nil); err == nil {
			t.Errorf("%s was accepted as a first guess", known.first[1:])
		}
	}
}

func TestBestIsNearlyOptimalWithoutABook(t *testing.T) {
	longArithmetic(t)
	for rules, optimum := range map[game.Rules]int{
		hard(size(t, game.Classic, game.High, 4, 6, true)): 5660,
		// These are classic high and numbers high in other symbols, for which there is no book.
		size(t, game.Super, game.High, 4, 6, true):     5625,
		size(t, game.Animals, game.High, 4, 10, false): 26274,
	} {
		t.Run(sizeName(rules), func(t *testing.T) {
			t.Parallel()
			s := solverOf(t, rules)
			got := analyze(t, s, Best)
			t.Logf("total %d, par %d", got.Total, s.Par())
			if s.book != nil || got.Total < optimum || got.Total > optimum*1015/1000 {
				t.Errorf("got %d, want at most 1.5%% over %d", got.Total, optimum)
			}
			off := s.Par() - mean(int64(got.Total)*1000, got.Secrets)
			if got.Secrets <= 1300 && off != 0 || max(off, -off) > 100 {
				t.Errorf("par is off by %d: run go generate", off)
			}
		})
	}
}

func TestTheCoachAgreesWithTheRulesAtAnySize(t *testing.T) {
	sizes := slices.DeleteFunc(everySize(), func(rules game.Rules) bool { return rules.CodeCount() > 3000 })
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(sizes), func(i, j int) { sizes[i], sizes[j] = sizes[j], sizes[i] })
	sizes = append(sizes[:60],
		size(t, game.Animals, game.Low, 6, 12, true), size(t, game.Super, game.Low, 6, 6, true),
		size(t, game.Numbers, game.High, 6, 9, false), hard(size(t, game.Super, game.High, 6, 7, true)))
	if raceDetector {
		sizes = sizes[:6]
	}
	for _, rules := range sizes {
		t.Run(sizeName(rules), func(t *testing.T) {
			s := solverOf(t, rules)
			turns := model.NewPlayer(s.space, 3).Play(model.Careful)
			secret := turns[len(turns)-1].Guess
			checkGame(t, s, secret, finish(s, secret, turns[:1]))
		})
	}
}

// checkGame holds all that the coach says of a won game against the plain rules.
func checkGame(t *testing.T, s *Solver, secret game.Code, turns []game.Turn) {
	t.Helper()
	rules, codes := s.space.Rules, s.space.Rules.Codes()
	g, err := game.New(rules, secret)
	if err != nil {
		t.Fatal(err)
	}
	score, counts := Score(len(turns))*oneGuess, s.Remaining(turns)
	for i, step := range s.Review(turns) {
		if _, err := g.Guess(step.Better); step.Better != "" && err != nil {
			t.Errorf("after %v, the better guess %s is refused: %v", turns[:i], step.Better, err)
		}
		if g, err = g.Guess(turns[i].Guess); err != nil {
			t.Fatalf("after %v, the hint %s is refused: %v", turns[:i], turns[i].Guess, err)
		}
		before := len(codes)
		codes = fitting(rules, codes, turns[i])
		if step.Before != before || step.After != len(codes) || counts[i+1] != len(codes) || i > 0 && step.Skill != 100 {
			t.Errorf("guess %d of %v: got %+v, want %d codes and then %d", i+1, turns, step, before, len(codes))
		}
		score += step.Luck
	}
	if got := s.Adjusted(turns); got != score {
		t.Errorf("the adjusted score is %d, and the review's %d", got, score)
	}
}

func TestSixLikeSymbolsWhereOrderDoesNotCount(t *testing.T) {
	s := solverOf(t, size(t, game.Animals, game.Low, 6, 12, true))
	for _, secret := range []game.Code{"TTTTTT", "ATTTTT"} {
		checkGame(t, s, secret, finish(s, secret, play(s, secret, "TTTTTT")))
	}
}

func TestGuessesOfAbsentSymbolsCostOneGuessEach(t *testing.T) {
	s := solverOf(t, size(t, game.Animals, game.High, 3, 6, true))
	turns := play(s, "DEG", "ABC", "AAB", "BBC", "CCC", "ABD", "CAB", "BAC", "DEG")
	if got, want := s.Remaining(turns), []int{216, 27, 27, 27, 27, 10, 10, 10, 1}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	short := play(s, "DEG", "ABC", "ABD", "DEG")
	if got, want := s.Adjusted(turns), s.Adjusted(short)+5*oneGuess; got != want {
		t.Errorf("got %d, want %d", got, want)
	}
}

func TestAReviewInHardModeNamesOnlyGuessesThatFit(t *testing.T) {
	s := solverOf(t, hard(size(t, game.Classic, game.High, 4, 6, true)))
	player, named := model.NewPlayer(s.space, 4), 0
	for range 5 {
		turns := player.Play(model.Careful)
		for i, step := range s.Review(turns) {
			for _, turn := range turns[:i] {
				if step.Better == "" {
					continue
				}
				named++
				if s.space.Rules.Score(step.Better, turn.Guess) != turn.Clue {
					t.Errorf("%s does not fit %v", step.Better, turn)
				}
			}
		}
	}
	if named == 0 {
		t.Error("no review named a better guess")
	}
}

func TestLuckAveragesZeroWithoutABook(t *testing.T) {
	s := solverOf(t, size(t, game.Super, game.High, 6, 3, true))
	const games = 1500
	player, luck := model.NewPlayer(s.space, 5), Score(0)
	for range games {
		turns := player.Play(model.Careful)
		luck += s.Adjusted(turns) - Score(len(turns))*oneGuess
	}
	if luck /= games; max(luck, -luck) > 60 {
		t.Errorf("the mean luck is %v", luck.Float())
	}
}
