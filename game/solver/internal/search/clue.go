package search

import (
	"math/bits"
	"slices"
	"strings"

	"mastermind/game"
)

// Clue is a guess and its answer, as a test that codes pass or fail.
// The zero Clue is one that nothing fits.
type Clue struct {
	Guess Code

	space        *Space
	feedback     game.Feedback
	exact, right int
	shared       Code // under Marks, the very bits that the secret shares with the guess
}

// Clue packs a turn. No code fits a guess that the rules do not allow.
func (s *Space) Clue(turn game.Turn) Clue {
	guess, ok := s.Pack(turn.Guess)
	if !ok {
		return Clue{}
	}
	clue := Clue{Guess: guess, space: s, feedback: s.Rules.Feedback, exact: turn.Clue.Exact, right: turn.Clue.Right}
	switch s.Rules.Feedback {
	case game.Presence:
		clue.exact = 0
		if guess.places != 0 && clue.right == maxPegs { // the sixth of six like symbols is not in the bag
			clue.exact, clue.right = 1, maxPegs-1
		}
	case game.Marks:
		for peg := range s.Rules.Length {
			marked := s.with(clue.shared, peg, strings.IndexByte(s.Rules.Letters, turn.Guess[peg]))
			switch turn.Clue.Mark(peg) {
			case game.Black:
				clue.shared = marked
			case game.White:
				clue.shared.bag = marked.bag
			case game.Empty:
			}
		}
	case game.Counts:
	}
	return clue
}

// Fits reports whether a secret would have given this clue.
func (c Clue) Fits(secret Code) bool {
	one := []Code{secret}
	return len(c.Filter(one, one)) == 1
}

// Filter returns the codes of set that fit, written over the start of buffer,
// which is at least as long as set and may be set itself.
func (c Clue) Filter(buffer, set []Code) []Code {
	if c.space != nil && len(set) == len(c.space.All) {
		return c.filterAll(buffer)
	}
	// Every code is written, and only those that fit are kept: a branch here would often be mispredicted.
	guess, kept := c.Guess, 0
	switch c.feedback {
	case game.Marks:
		for _, code := range set {
			buffer[kept] = code
			kept += oneIf((code.places&guess.places^c.shared.places)|(code.bag&guess.bag^c.shared.bag) == 0)
		}
	case game.Counts, game.Presence:
		for _, code := range set {
			exact, right := bits.OnesCount64(code.places&guess.places), bits.OnesCount64(code.bag&guess.bag)
			buffer[kept] = code
			kept += oneIf((exact^c.exact)|(right^c.right) == 0)
		}
	}
	return buffer[:kept]
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// A class is a small number for each answer that one guess can get.
const (
	countClasses = (maxPegs + 1) * (maxPegs + 2) / 2
	markClasses  = 1 << (2 * maxPegs)
)

func countClass(exact, right int) int { return right*(right+1)>>1 + exact }

func winningClass(guess Code) int {
	return countClass(bits.OnesCount64(guess.places), bits.OnesCount64(guess.bag))
}

// classify writes the class of each code of set, and returns the class that wins.
func (s *Space) classify(classes []uint16, set []Code, guess Code) (win int) {
	classes = classes[:len(set)]
	if s.Rules.Feedback != game.Marks {
		for i, code := range set {
			classes[i] = uint16(countClass(bits.OnesCount64(code.places&guess.places), bits.OnesCount64(code.bag&guess.bag)))
		}
		return winningClass(guess)
	}
	var bag [maxPegs]uint64
	for i, rest := 0, guess.bag; rest != 0; i, rest = i+1, rest&(rest-1) {
		bag[i] = rest & -rest
	}
	// Adding carry moves any bit to the top of its lane, and multiplying gathers the tops.
	carry, tops, gather := s.everyLane*(s.firstLane()>>1), s.everyLane<<(s.laneBits-1), s.gather>>(s.laneBits-1)
	for i, code := range set {
		black := (code.places&guess.places + carry) & tops * gather >> (64 - maxPegs)
		found := oneIf(code.bag&bag[0] != 0) | oneIf(code.bag&bag[1] != 0)<<1 | oneIf(code.bag&bag[2] != 0)<<2 |
			oneIf(code.bag&bag[3] != 0)<<3 | oneIf(code.bag&bag[4] != 0)<<4 | oneIf(code.bag&bag[5] != 0)<<5
		classes[i] = uint16(found<<maxPegs) | uint16(black)
	}
	all := 1<<s.Rules.Length - 1
	return all<<maxPegs | all
}

// Parts groups the codes of set by their answer to a guess, the largest group
// first. The guess itself is left out; wins reports whether it was there.
func (s *Space) Parts(set []Code, guess Code) (parts [][]Code, wins bool) {
	classes := make([]uint16, len(set))
	win := s.classify(classes, set, guess)
	var part [markClasses]uint16 // numbered from 1; a guess has at most 3^maxPegs answers
	sizes := make([]int, 0, countClasses)
	for _, class := range classes {
		if int(class) == win {
			wins = true
			continue
		}
		if part[class] == 0 {
			sizes = append(sizes, 0)
			part[class] = uint16(len(sizes))
		}
		sizes[part[class]-1]++
	}
	buffer := make([]Code, len(set))
	parts = make([][]Code, len(sizes))
	for i, size := range sizes {
		parts[i], buffer = buffer[:0:size], buffer[size:]
	}
	for i, class := range classes {
		if at := part[class]; at != 0 {
			parts[at-1] = append(parts[at-1], set[i])
		}
	}
	slices.SortStableFunc(parts, func(a, b []Code) int { return len(b) - len(a) })
	return parts, wins
}
