package duel

import (
	"slices"

	"mastermind/bot/internal/core"
	"mastermind/game/solver"
)

// Deciding is the guess that did most to decide a duel.
type Deciding struct {
	Side  int // an index of the duel's Sides: the loser's for a weak guess, the winner's for a sharp one
	Board int // an index of that side's Boards
	Turn  int // from 0
}

// decidingGuess compares the two sides guess by guess, and finds where the winner gained most. It is nil unless a duel was played out and won.
func decidingGuess(t *core.Tx, duel Duel) (deciding *Deciding) {
	won := slices.IndexFunc(duel.Sides[:], func(side Side) bool { return side.Won })
	if won < 0 || slices.ContainsFunc(duel.Sides[:], func(side Side) bool { return side.Forfeit || len(side.Boards) != duel.Boards }) {
		return nil
	}
	s, err := t.App.Solver(duel.Rules)
	if err != nil {
		return nil
	}
	var most solver.Score
	for round := range duel.Boards {
		winner, loser := s.Costs(duel.Sides[won].Boards[round].Turns), s.Costs(duel.Sides[1-won].Boards[round].Turns)
		for turn := range max(len(winner), len(loser)) {
			saved, lost := -costAt(winner, turn), costAt(loser, turn)
			side := 1 - won
			if saved > lost {
				side = won
			}
			if saved+lost > most && !duel.Sides[side].Boards[round].WasSuggested(turn) { // a hint's move earns neither blame nor praise
				most, deciding = saved+lost, &Deciding{side, round, turn}
			}
		}
	}
	return deciding
}

// costAt is 0 once a game is over.
func costAt(costs []solver.Score, turn int) solver.Score {
	if turn >= len(costs) {
		return 0
	}
	return costs[turn]
}
