package deduce

import (
	"bytes"
	"slices"
	"strings"

	"mastermind/game"
)

// vary returns a draft that differs a little from these clues, or a whole new one if there are none.
func (s *puzzleSetter) vary(turns []game.Turn) []game.Turn {
	if len(turns) == 0 {
		for range maxPuzzleClues {
			turns = s.withClue(turns, s.newGuess(turns))
		}
		return turns
	}
	chosen := s.random.IntN(len(turns))
	guess := []byte(turns[chosen].Guess)
	others := slices.Delete(slices.Clone(turns), chosen, chosen+1)
	switch s.random.IntN(5) {
	case 0:
		return s.withClue(slices.Clone(turns), s.newGuess(turns))
	case 1:
		return s.withClue(others, s.newGuess(others))
	case 2: // two weak clues can stand in for a strong one
		others = s.withClue(others, s.newGuess(others))
		return s.withClue(others, s.newGuess(others))
	}
	spot := s.random.IntN(len(guess))
	s.put(guess, spot, s.anyOf(strings.Replace(s.rules.Letters, string(guess[spot]), "", 1)))
	return s.withClue(others, guess)
}

// withClue adds a guess, unless it wins or there is no room. It goes anywhere, so that the order tells nothing.
func (s *puzzleSetter) withClue(turns []game.Turn, guess []byte) []game.Turn {
	turn := game.Turn{Guess: game.Code(guess), Clue: s.rules.Score(s.secret, game.Code(guess))}
	if len(turns) == maxPuzzleClues || s.rules.Wins(turn.Clue) {
		return turns
	}
	return slices.Insert(turns, s.random.IntN(len(turns)+1), turn)
}

// newGuess is random, or borrows from the secret or from another guess.
// Random guesses alone would seldom make an easy puzzle.
func (s *puzzleSetter) newGuess(turns []game.Turn) []byte {
	guess := []byte(s.secret)
	if len(turns) > 0 && s.random.IntN(3) == 0 {
		guess = []byte(turns[s.random.IntN(len(turns))].Guess)
	}
	changes := min(1+s.random.IntN(2*len(guess)), len(guess))
	for _, spot := range s.random.Perm(len(guess))[:changes] {
		s.put(guess, spot, s.anyOf(s.rules.Letters))
	}
	if s.rules.Feedback == game.Presence { // order is free, and must not betray what was borrowed
		s.random.Shuffle(len(guess), func(i, j int) { guess[i], guess[j] = guess[j], guess[i] })
	}
	return guess
}

func (s *puzzleSetter) anyOf(letters string) byte { return letters[s.random.IntN(len(letters))] }

// put sets one peg. Where that would repeat a symbol against the rules, it swaps the two pegs.
func (s *puzzleSetter) put(code []byte, spot int, letter byte) {
	if other := bytes.IndexByte(code, letter); other >= 0 && !s.rules.Repeats {
		code[other] = code[spot]
	}
	code[spot] = letter
}
