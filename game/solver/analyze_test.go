package solver

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"mastermind/game"
)

func analyze(tb testing.TB, s *Solver, strategy Strategy) Analysis {
	tb.Helper()
	analysis, err := s.Analyze(tb.Context(), strategy, "", nil)
	if err != nil {
		tb.Fatal(err)
	}
	return analysis
}

// The slow totals of super high are checked by BenchmarkAnalyze.
func TestSimpleStrategiesReachTheKnownTotals(t *testing.T) {
	longArithmetic(t)
	for _, known := range []struct {
		mode                  game.Mode
		level                 game.Level
		knuth, parts, entropy int
	}{
		{game.Classic, game.High, 5801, 5668, 5722},
		{game.Classic, game.Low, 4276, 4213, 4211},
		{game.Animals, game.High, 71718, 70265, 69252},
		{game.Animals, game.Low, 3029, 2998, 2963},
		{game.Numbers, game.High, 27139, 26751, 26424},
	} {
		s := open(t, known.mode, known.level)
		t.Run(name(s.space.Rules), func(t *testing.T) {
			t.Parallel()
			for strategy, want := range map[Strategy]int{Knuth: known.knuth, Parts: known.parts, Entropy: known.entropy} {
				if got := analyze(t, s, strategy).Total; got != want {
					t.Errorf("%s: got %d, want %d", strategy, got, want)
				}
			}
		})
	}
}

func TestBestIsOptimalOrNearly(t *testing.T) {
	limits := map[string]struct{ total, worst int }{
		"classic-high": {5625, 6},
		"classic-low":  {4211, 4},
		"animals-low":  {2912, 8},
		// The best known totals and 1%.
		"animals-high": {68553 + 685, 9},
		"numbers-high": {26274 + 262, 8},
		"super-high":   {179056 + 1790, 8},
		// Nothing is known but what the generator found.
		"numbers-low": {1095, 7},
		"super-low":   {123255, 5},
	}
	forEachSolver(t, func(t *testing.T, s *Solver) {
		got, limit := analyze(t, s, Best), limits[name(s.space.Rules)]
		if got.Total > limit.total || len(got.Games)-1 > limit.worst || got.Secrets != len(s.space.Rules.Codes()) {
			t.Errorf("got %+v, want no more than %+v", got, limit)
		}
		if want := float64(got.Total) / float64(got.Secrets); s.Par().Float() < want-0.0005 || s.Par().Float() > want+0.0005 {
			t.Errorf("par is %v, want %v", s.Par().Float(), want)
		}
	})
}

func TestAnalyzeReportsKnuthsDistributionAndItsProgress(t *testing.T) {
	calls := 0
	got, err := open(t, game.Classic, game.High).Analyze(t.Context(), Knuth, "", func(done, total int) {
		calls++
		if done != calls || total != 1296 {
			t.Fatalf("call %d reports %d of %d", calls, done, total)
		}
	})
	if want := []int{0, 1, 6, 62, 533, 694}; err != nil || !slices.Equal(got.Games, want) || calls != 1296 {
		t.Errorf("got %v after %d calls (%v), want %v", got.Games, calls, err, want)
	}
}

func TestAnalyzeStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	calls := 0
	_, err := open(t, game.Classic, game.High).Analyze(ctx, Knuth, "", func(int, int) { calls++; cancel() })
	if !errors.Is(err, context.Canceled) || calls != 1 {
		t.Errorf("got %v after %d secrets", err, calls)
	}
}

func TestAnalyzeNamesAnUnknownStrategy(t *testing.T) {
	_, err := open(t, game.Classic, game.High).Analyze(t.Context(), "luck", "", nil)
	if err == nil || !strings.Contains(err.Error(), `"luck"`) {
		t.Errorf("got %v", err)
	}
}
