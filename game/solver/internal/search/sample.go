package search

import (
	"iter"
	"slices"
)

// In a space of more than largeSpace codes, even listing the guesses takes too long, so the planner works on
// samples. A large set has many good guesses, and a small one has many that are equally good.
const (
	largeSpace   = 1 << 15
	codeSample   = 1 << 12 // codes that the guesses are ranked against
	ownGuesses   = 1 << 12 // guesses that are drawn from the set
	otherGuesses = 1 << 13 // and from all codes
)

// candidates yields the guesses that the planner ranks.
func (s *Space) candidates(set []Code) iter.Seq[Code] {
	if len(s.All) <= largeSpace || len(set) == len(s.All) || s.Rules.Hard {
		return s.guesses(set)
	}
	return func(yield func(Code) bool) {
		for _, guesses := range []iter.Seq[Code]{Sample(set, ownGuesses), Sample(s.All, otherGuesses)} {
			for guess := range guesses {
				if !yield(guess) {
					return
				}
			}
		}
	}
}

// rankedAgainst returns the codes that stand for a set while guesses are ranked.
func (s *Space) rankedAgainst(set []Code) []Code {
	if len(s.All) <= largeSpace || len(set) <= codeSample {
		return set
	}
	return slices.AppendSeq(make([]Code, 0, codeSample), Sample(set, codeSample))
}

// Sample cuts a set into up to size even runs, and yields one code of each. It varies the place in the run,
// because a fixed stride could meet the same last symbol every time.
func Sample(set []Code, size int) iter.Seq[Code] {
	if len(set) <= size {
		return slices.Values(set)
	}
	return func(yield func(Code) bool) {
		codes, runs := uint64(len(set)), uint64(size)
		for run := range runs {
			from, to := run*codes/runs, (run+1)*codes/runs
			if !yield(set[from+mix(run+codes<<32)%(to-from)]) {
				return
			}
		}
	}
}
