package season

import (
	"time"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/game/solver"
)

// crossing is how long a guess may be on its way, while its player cannot take in another's clue.
const crossing = 5 * time.Second

// GradesAsSeen judges a shared board's guesses up to its first hint. One that crossed with others' is not careless
// if it fits the clues that its player had seen.
func GradesAsSeen(b *core.Board, s *solver.Solver) []league.Grade {
	turns := b.Game.Turns()
	if b.Hinted {
		turns = turns[:b.Unaided]
	}
	grades := league.Grades(s, turns)
	for i, grade := range grades {
		if grade != league.Careless {
			continue
		}
		move, seen := b.Moves[i], i
		for seen > 1 && b.Moves[seen-1].By != move.By && move.At < b.Moves[seen-1].At.Add(crossing) {
			seen--
		}
		if b.Game.Rules().Fits(move.Guess, turns[:seen]) {
			grades[i] = league.Sound
		}
	}
	return grades
}
