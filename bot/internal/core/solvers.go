package core

import (
	"context"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"mastermind/game"
	"mastermind/game/solver"
)

// maxCustomSolvers is how many solvers of resized or hard rules are kept. Each can take megabytes.
const maxCustomSolvers = 4

// IsCustom reports whether rules differ from their mode's in more than the turn limit.
func IsCustom(rules game.Rules) bool {
	usual, err := game.Preset(rules.Mode, rules.Level)
	usual.Turns = rules.Turns
	return err != nil || rules != usual
}

// Solver returns the solver of a mode's usual rules. Those are few and quick to make, so a transaction may ask.
func (a *App) Solver(rules game.Rules) (*solver.Solver, error) {
	if usual, _ := game.Preset(rules.Mode, rules.Level); rules.Ranked() != usual.Ranked() {
		return nil, NoCoach
	}
	return a.solvers.usual.get(rules.Ranked())
}

// WithSolver runs a search in the pool, with the solver of any rules that the coach can take.
func (a *App) WithSolver(ctx context.Context, rules game.Rules, search func(*solver.Solver) error) error {
	if err := CheckCoached(rules); err != nil {
		return err
	}
	return a.InPool(ctx, func() error {
		s, err := a.Solver(rules)
		if err != nil {
			s, err = a.solvers.custom.get(rules)
		}
		if err != nil {
			return NoCoach
		}
		return search(s)
	})
}

// TooLargeToCoach refuses a hint or a review for rules with too many codes.
const TooLargeToCoach Reason = "too_large_to_coach"

// CheckCoached refuses rules with too many codes to search.
func CheckCoached(rules game.Rules) error {
	if rules.CodeCount() > solver.MaxCodes {
		return Refusal{Reason: TooLargeToCoach, Limit: solver.MaxCodes}
	}
	return nil
}

// solvers keeps those of the usual rules apart, so that no run of odd sizes pushes them out.
type solvers struct{ usual, custom *solverCache }

func newSolvers() solvers {
	return solvers{
		&solverCache{kept: newCache[game.Rules, *solver.Solver](len(game.Presets()))},
		&solverCache{kept: newCache[game.Rules, *solver.Solver](maxCustomSolvers)},
	}
}

type solverCache struct {
	making sync.Mutex // or a crowd would each make the same one
	kept   *lru.Cache[game.Rules, *solver.Solver]
}

func (c *solverCache) get(rules game.Rules) (*solver.Solver, error) {
	c.making.Lock()
	defer c.making.Unlock()
	return cached(c.kept, rules, solver.New)
}
