package solver

import (
	"slices"

	"mastermind/game"
	"mastermind/game/solver/internal/search"
)

const (
	nearlyBest = 95 // the skill from which no better guess is named

	// After a review has done reviewWork, it searches each position only briefly. A guess whose skill is then
	// promising still gets the full search, since it may be the one that Suggest gives.
	reviewWork = 40_000_000
	quickScan  = 500_000
	promising  = search.HintLeast - 5
)

// Step is the verdict on one guess.
type Step struct {
	Before, After int // the codes that fit

	// Skill is the progress that the guess could expect, from 0 for none to 100
	// for as much as the best guess. The clue that came plays no part in it.
	Skill int
	// Luck is the guesses that the clue saved, against an average clue.
	Luck Score
	// Better is the best guess, or "" if this one was as good, or nearly. In hard mode it fits the earlier clues.
	Better game.Code
	// Overlooked is the first earlier guess, counted from 1, whose clue rules
	// this one out. It is 0 if there is none, and for a Probe.
	Overlooked int
	// Probe is set for a guess that could not be the secret but was Best or Sound all the same.
	Probe bool
	// Best is set for the very guess that Suggest gives, where there was a real
	// choice: after the first turn, with more than two codes left.
	Best bool
}

// Review judges each turn of a game. For a game that was won, the number of
// guesses plus their Luck is the Adjusted score.
func (s *Solver) Review(turns []game.Turn) []Step {
	r := reviewer{replay: s.replay(s.borrow())}
	defer s.scratches.Put(r.w)
	steps := make([]Step, len(turns))
	for i, turn := range turns {
		if len(r.set) == 0 {
			break
		}
		steps[i] = r.step(turn)
	}
	return steps
}

// reviewer walks through one game.
type reviewer struct {
	replay
	clues []search.Clue
	work  int

	// The best guess and the doubt that it leaves are kept for as long as the set stays the same.
	bestDoubt               int64
	bestGuess               search.Code
	quickSearched, searched bool
}

func (r *reviewer) step(turn game.Turn) Step {
	clue := r.space.Clue(turn)
	sizes := r.sizes(clue.Guess)
	expectedLeft, doubt := r.left.Sum(sizes), r.space.Doubt(sizes)
	step := Step{Before: len(r.set), Skill: r.judge(doubt)}
	step.Best = r.searched && clue.Guess == r.bestGuess && len(r.clues) > 0 && len(r.set) > 2
	if step.Skill < nearlyBest {
		step.Better = r.space.Spell(r.bestGuess)
	}
	against := slices.IndexFunc(r.clues, func(earlier search.Clue) bool { return !earlier.Fits(clue.Guess) })
	step.Probe = against >= 0 && step.Skill > 0 && (step.Best || r.goodTest(r.w, r.set, clue.Guess))
	if !step.Probe {
		step.Overlooked = against + 1
	}
	r.apply(clue)
	r.clues = append(r.clues, clue)
	step.After = len(r.set)
	step.Luck = r.luck(turn, expectedLeft, step.Before, step.After)
	if step.After != step.Before {
		r.quickSearched, r.searched = false, false
	}
	return step
}

// judge finds the best guess of the position, and returns the skill of a guess that leaves this doubt.
func (r *reviewer) judge(doubt int64) int {
	if !r.searched && r.work >= reviewWork {
		if !r.quickSearched {
			r.keepBest(r.w.planner.Choose(r.set, search.Effort{Width: 1, Scan: quickScan}))
			r.quickSearched = true
		}
		if skill := r.skill(doubt); skill < promising {
			return skill
		}
	}
	if !r.searched {
		bestGuess, work := r.best(r.w, r.set)
		r.keepBest(bestGuess)
		r.searched = true
		r.work += work
	}
	return r.skill(doubt)
}

func (r *reviewer) keepBest(guess search.Code) {
	r.bestGuess, r.bestDoubt = guess, r.space.Doubt(r.sizes(guess))
}

func (r *reviewer) skill(doubt int64) int {
	idle := r.space.Doubt([]int32{int32(len(r.set))})
	progress, best := idle-doubt, idle-r.bestDoubt
	if progress >= best {
		return 100
	}
	return int(100 * progress / best)
}
