package solver

import (
	"slices"
	"testing"

	"mastermind/game"
	"mastermind/game/solver/internal/model"
)

// total plays every one of codes, with the rules as the referee, and sums the guesses.
func total(s *Solver, codes []game.Code, turns []game.Turn, guess game.Code) int {
	parts := map[game.Clue][]game.Code{}
	for _, secret := range codes {
		if clue := s.space.Rules.Score(secret, guess); !s.space.Rules.Wins(clue) {
			parts[clue] = append(parts[clue], secret)
		}
	}
	sum := len(codes)
	for clue, part := range parts {
		turns := append(slices.Clip(turns), game.Turn{Guess: guess, Clue: clue})
		sum += total(s, part, turns, s.Suggest(turns))
	}
	return sum
}

func TestSuggestPlaysTheStrategyBest(t *testing.T) {
	for _, s := range []*Solver{open(t, game.Classic, game.High), open(t, game.Classic, game.Low), open(t, game.Animals, game.Low)} {
		if got, want := total(s, s.space.Rules.Codes(), nil, s.Suggest(nil)), analyze(t, s, Best).Total; got != want {
			t.Errorf("%s: got %d, want %d", name(s.space.Rules), got, want)
		}
	}
}

func TestHintsAreNearlyOptimalOffTheBook(t *testing.T) {
	// These first guesses are as good as the books', but lead to other positions.
	for _, c := range []struct {
		s       *Solver
		first   game.Code
		optimum int
	}{
		{open(t, game.Classic, game.High), "VBOB", 5625},
		{open(t, game.Animals, game.Low), "CGPT", 2912},
	} {
		got := total(c.s, c.s.space.Rules.Codes(), nil, c.first)
		t.Logf("%s after %s: total %d", name(c.s.space.Rules), c.first, got)
		if got > c.optimum+c.optimum/200 {
			t.Errorf("after %s the hints take %d guesses, over 0.5%% more than %d", c.first, got, c.optimum)
		}
	}
}

func TestEveryHintTellsSomethingNewOrWins(t *testing.T) {
	forEachSolver(t, func(t *testing.T, s *Solver) {
		player := model.NewPlayer(s.space, 7)
		for opening := 1; opening <= 2; opening++ {
			turns := player.Play(model.Casual)
			turns = finish(s, turns[len(turns)-1].Guess, turns[:opening])
			counts := s.Remaining(turns)
			for i := opening; i < len(turns)-1; i++ {
				if counts[i+1] >= counts[i] {
					t.Errorf("guess %d of %v leaves %v", i+1, turns, counts)
				}
			}
			if guess := s.Suggest(turns); guess != "" {
				t.Errorf("%s is suggested after a win", guess)
			}
		}
	})
}
