package app

import (
	"context"
	"slices"
	"sync"

	"mastermind/game"
	"mastermind/game/solver"
)

// maxCustomSolvers is how many solvers of resized or hard rules are kept. Each can take megabytes.
const maxCustomSolvers = 4

// isCustom reports whether rules differ from their mode's in more than the turn limit.
func isCustom(rules game.Rules) bool {
	usual, err := game.Preset(rules.Mode, rules.Level)
	usual.Turns = rules.Turns
	return err != nil || rules != usual
}

// solver returns the solver of a mode's usual rules. Those are few and quick to make, so a transaction may ask.
func (a *App) solver(rules game.Rules) (*solver.Solver, error) {
	if usual, _ := game.Preset(rules.Mode, rules.Level); rules.Ranked() != usual.Ranked() {
		return nil, NoCoach
	}
	return cached(&a.mu, a.solvers, rules.Ranked(), solver.New)
}

// withSolver runs a search in the pool, with the solver of any rules that the coach can take.
func (a *App) withSolver(ctx context.Context, rules game.Rules, search func(*solver.Solver) error) error {
	if err := checkCoached(rules); err != nil {
		return err
	}
	return a.InPool(ctx, func() error {
		s, err := a.solver(rules)
		if err != nil {
			s, err = a.customSolvers.get(rules)
		}
		if err != nil {
			return NoCoach
		}
		return search(s)
	})
}

// TooLargeToCoach refuses a hint or a review for rules with too many codes.
const TooLargeToCoach Reason = "too_large_to_coach"

func checkCoached(rules game.Rules) error {
	if rules.CodeCount() > solver.MaxCodes {
		return Refusal{Reason: TooLargeToCoach, Limit: solver.MaxCodes}
	}
	return nil
}

// recentSolvers keeps the solvers that were used last.
type recentSolvers struct {
	mu     sync.Mutex
	recent []customSolver // the latest first
}

type customSolver struct {
	rules  game.Rules
	solver *solver.Solver
}

func (r *recentSolvers) get(rules game.Rules) (*solver.Solver, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	entry := customSolver{rules: rules}
	if i := slices.IndexFunc(r.recent, func(c customSolver) bool { return c.rules == rules }); i >= 0 {
		entry = r.recent[i]
		r.recent = slices.Delete(r.recent, i, i+1)
	} else {
		var err error
		if entry.solver, err = solver.New(rules); err != nil {
			return nil, err
		}
	}
	r.recent = slices.Insert(r.recent[:min(len(r.recent), maxCustomSolvers-1)], 0, entry)
	return entry.solver, nil
}

// addLuck gives the view of a won game its par and its luck.
func (b *Board) addLuck(s *solver.Solver) {
	b.Par, b.Luck = int(s.Par()), int(s.Adjusted(b.Turns))-len(b.Turns)*thousandths
}
