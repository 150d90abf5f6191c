package solver

import (
	"slices"
	"testing"

	"mastermind/game"
	"mastermind/game/solver/internal/model"
)

func TestReviewCallsKnuthsFourthGuessAProbe(t *testing.T) {
	s := open(t, game.Classic, game.High)
	steps := s.Review(play(s, "GBGY", "RRYY", "RGOO", "GVYB", "ROBY", "GBGY"))
	if got := steps[3]; !got.Probe || got.Overlooked != 0 || got.Before != 7 || got.After != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestReviewNamesTheClueThatWasOverlooked(t *testing.T) {
	s := open(t, game.Classic, game.High)
	turns := play(s, "GVBG", "RRRR", "YYOO", "YYYY")
	want := Step{Before: 81, After: 81, Better: s.Suggest(turns[:2]), Overlooked: 2}
	if got := s.Review(turns)[2]; got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestSkillDoesNotDependOnTheClueThatCame(t *testing.T) {
	s := open(t, game.Classic, game.High)
	lucky, unlucky := s.Review(play(s, "RRRY", "RRRY"))[0], s.Review(play(s, "GGGG", "RRRY"))[0]
	if lucky.Skill != unlucky.Skill || lucky.Skill >= nearlyBest || lucky.Luck <= 0 || unlucky.Luck >= 0 {
		t.Errorf("lucky %+v, unlucky %+v", lucky, unlucky)
	}
}

func TestReviewAgreesWithTheOtherAnswers(t *testing.T) {
	forEachSolver(t, func(t *testing.T, s *Solver) {
		player := model.NewPlayer(s.space, 11)
		for range 2 {
			turns := player.Play(model.Casual)
			counts, score := s.Remaining(turns), Score(0)
			for i, step := range s.Review(turns) {
				score += oneGuess + step.Luck
				ruledOutBy := 1 + slices.IndexFunc(turns[:i], func(earlier game.Turn) bool {
					return s.space.Rules.Score(turns[i].Guess, earlier.Guess) != earlier.Clue
				})
				switch {
				case step.Before != counts[i], step.After != counts[i+1], step.Skill < 0, step.Skill > 100,
					step.Better == turns[i].Guess, (step.Better == "") != (step.Skill >= nearlyBest),
					step.Probe && (ruledOutBy == 0 || step.Overlooked != 0), !step.Probe && step.Overlooked != ruledOutBy:
					t.Errorf("guess %d of %v: %+v", i+1, turns, step)
				}
			}
			if want := s.Adjusted(turns); score != want {
				t.Errorf("the steps add up to %d, want %d", score, want)
			}
		}
	})
}

func TestFollowingHintsIsPerfectAndNoticed(t *testing.T) {
	forEachSolver(t, func(t *testing.T, s *Solver) {
		codes := s.space.Rules.Codes()
		secret := codes[len(codes)*2/3]
		for _, opening := range [][]game.Turn{nil, play(s, secret, codes[len(codes)/5])} {
			turns := finish(s, secret, opening)
			for i, step := range s.Review(turns) {
				if i >= len(opening) && (step.Skill != 100 || step.Better != "" || step.Overlooked != 0 || step.Best != (i > 0 && step.Before > 2)) {
					t.Errorf("guess %d of %v: %+v", i+1, turns, step)
				}
			}
		}
	})
}

// dawdle returns a game whose every guess rules out some codes, and as few as it can find.
func dawdle(s *Solver, secret game.Code, limit int) (turns []game.Turn) {
	codes, set := s.space.Rules.Codes(), s.space.All
	buffer := slices.Clone(set)
	for len(turns) < limit && len(set) > 1 {
		var weakest game.Turn
		most := 0
		for i := range min(len(codes), 4_000_000/len(set)) {
			turn := play(s, secret, codes[i*7919%len(codes)])[0]
			if n := len(s.space.Clue(turn).Filter(buffer, set)); n > most && n < len(set) {
				weakest, most = turn, n
			}
		}
		turns, set = append(turns, weakest), slices.Clone(s.space.Clue(weakest).Filter(buffer, set))
	}
	return turns
}

func TestALongWeakGameBoundsTheWorkAndStillNoticesHints(t *testing.T) {
	longArithmetic(t)
	s := open(t, game.Animals, game.High)
	const secret, weak = "MPRS", 12
	turns := finish(s, secret, dawdle(s, secret, weak))
	r := reviewer{replay: s.replay(s.borrow())}
	for i, turn := range turns {
		step := r.step(turn)
		if i >= weak && (step.Skill != 100 || step.Best != (step.Before > 2)) {
			t.Errorf("guess %d: %+v", i+1, step)
		}
	}
	if r.work < reviewWork || r.work > 2*reviewWork {
		t.Errorf("the review did %d work, want it to reach %d and then stop searching", r.work, reviewWork)
	}
}
