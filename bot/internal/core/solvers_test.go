package core

import (
	"testing"

	"mastermind/game"
	"mastermind/game/solver"
)

func TestResizedGamesKeepFewSolversAndPushNoUsualOneOut(t *testing.T) {
	t.Parallel()
	a, usual := &App{pool: newPool(), solvers: newSolvers()}, game.Presets()[0]
	before, _ := a.Solver(usual)
	for symbols := 4; symbols < 10; symbols++ {
		rules, _ := usual.Resize(3, symbols, false)
		if err := a.WithSolver(t.Context(), rules, func(*solver.Solver) error { return nil }); err != nil {
			t.Fatal(err)
		}
	}
	if after, _ := a.Solver(usual); a.solvers.custom.kept.Len() != maxCustomSolvers || after == nil || after != before {
		t.Errorf("kept %d solvers, and the usual one is %p after %p", a.solvers.custom.kept.Len(), after, before)
	}
}
