package solver

import "mastermind/game"

// Score is a number of guesses, in thousandths.
type Score int

const oneGuess Score = 1000

// Float returns the score in guesses.
func (s Score) Float() float64 { return float64(s) / float64(oneGuess) }

// Par is the mean score of the strategy Best over every secret. For rules that are no preset
// and have over 1,300 codes, it was measured on a sample of the secrets.
func (s *Solver) Par() Score { return s.par }

// Adjusted returns the score of a finished game with the luck taken out: the
// number of guesses plus the luck of each. A game that was not won scores the
// ranked turn limit plus one, or giving up early would pay. It does no search.
func (s *Solver) Adjusted(turns []game.Turn) Score {
	if !s.won(turns) {
		return Score(s.space.Rules.Ranked().Turns+1) * oneGuess
	}
	w := s.borrow()
	defer s.scratches.Put(w)
	score, r := Score(len(turns))*oneGuess, s.replay(w)
	for _, turn := range turns {
		if len(r.set) <= 1 {
			break // nothing is left to chance
		}
		clue := s.space.Clue(turn)
		before, expectedLeft := len(r.set), s.left.Sum(r.sizes(clue.Guess))
		r.apply(clue)
		score += s.luck(turn, expectedLeft, before, len(r.set))
	}
	return score
}

// Costs returns what each guess added to the adjusted score, beyond what its position was worth. One that can teach
// nothing costs a whole guess, and one that is sharper than usual less than none. The clue that came plays no part.
func (s *Solver) Costs(turns []game.Turn) []Score {
	w := s.borrow()
	defer s.scratches.Put(w)
	costs, r := make([]Score, len(turns)), s.replay(w)
	for i, turn := range turns {
		clue, before := s.space.Clue(turn), len(r.set)
		if before == 0 {
			break
		}
		costs[i] = oneGuess + mean(s.left.Sum(r.sizes(clue.Guess)), before) - Score(s.left[before])
		r.apply(clue)
	}
	return costs
}

// luck is the guesses that a turn could expect to leave, less those that it did leave. expectedLeft is the
// first of these, summed over the codes before the guess.
func (s *Solver) luck(turn game.Turn, expectedLeft int64, before, after int) Score {
	switch {
	case after == 0:
		return 0
	case s.space.Rules.Wins(turn.Clue):
		return mean(expectedLeft, before)
	default:
		return mean(expectedLeft, before) - Score(s.left[after])
	}
}

func mean(sum int64, count int) Score { return Score((sum + int64(count)/2) / int64(count)) }
