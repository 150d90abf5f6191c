package solver

import (
	"context"
	"fmt"

	"mastermind/game"
	"mastermind/game/solver/internal/search"
)

// Strategy is a way to choose guesses.
type Strategy string

// The strategies. The first three look one guess ahead, and break ties for a
// code that still fits, then for the lowest code.
const (
	Knuth   Strategy = "knuth"   // the smallest worst case
	Parts   Strategy = "parts"   // the most possible clues
	Entropy Strategy = "entropy" // the most information
	Best    Strategy = "best"    // the fewest guesses on average that a deeper search found
)

// Analysis is how a strategy does against every secret.
type Analysis struct {
	Total   int // guesses, summed over every secret
	Secrets int
	Games   []int // Games[n] secrets took n guesses; the last n is the worst case
}

// Analyze plays every secret. If first is "", the strategy chooses the first guess too.
// Unless progress is nil, it is called as each secret is found, on the caller's goroutine.
func (s *Solver) Analyze(ctx context.Context, strategy Strategy, first game.Code, progress func(done, total int)) (Analysis, error) {
	opening, ok := s.space.Pack(first)
	if !ok && first != "" {
		return Analysis{}, fmt.Errorf("%q is no code of these rules", first)
	}
	w := s.borrow()
	defer s.scratches.Put(w)
	choose, err := s.chooser(w, strategy)
	if err != nil {
		return Analysis{}, err
	}
	var analysis Analysis
	var play func(set []search.Code, turn int) error
	play = func(set []search.Code, turn int) error {
		if err := ctx.Err(); err != nil {
			return err
		}
		if turn >= len(analysis.Games) {
			analysis.Games = append(analysis.Games, make([]int, turn+1-len(analysis.Games))...)
		}
		guess := opening
		if turn > 1 || first == "" {
			guess = choose(set)
		}
		parts, wins := s.space.Parts(set, guess)
		if wins {
			analysis.Games[turn]++
			analysis.Total += turn
			analysis.Secrets++
			if progress != nil {
				progress(analysis.Secrets, len(s.space.All))
			}
		}
		for _, part := range parts {
			if err := play(part, turn+1); err != nil {
				return err
			}
		}
		return nil
	}
	if err := play(s.space.All, 1); err != nil {
		return Analysis{}, err
	}
	return analysis, nil
}

func (s *Solver) chooser(w *scratch, strategy Strategy) (func(set []search.Code) search.Code, error) {
	var measure search.Measure
	switch strategy {
	case Knuth:
		return w.tally.Minimax, nil
	case Parts:
		measure = search.MostParts
	case Entropy:
		measure = search.Entropy(len(s.space.All))
	case Best:
		return func(set []search.Code) search.Code {
			guess, _ := s.best(w, set)
			return guess
		}, nil
	default:
		return nil, fmt.Errorf("there is no strategy %.20q: choose knuth, parts, entropy or best", strategy)
	}
	return func(set []search.Code) search.Code { return w.tally.Greedy(set, measure) }, nil
}
