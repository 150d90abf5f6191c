package search

import (
	"math/bits"
	"slices"
)

// A rank packs three things into one number that sorts: a guess's doubt, whether it cannot win, and its index.
const (
	indexBits = 18 // enough for MaxCodes
	indexMask = 1<<indexBits - 1
)

// candidatesPerPlace is how many guesses are ranked for each place on a shortlist, since many split the set
// alike.
const candidatesPerPlace = 24

// rank returns up to keep guesses against a set for which Perfect found
// nothing, the most promising first. Each of them tells something.
func (p *Planner) rank(set []Code, keep int) []Code {
	t, against := p.tally, p.space.rankedAgainst(set)
	t.LoadSliced(against)
	p.guesses = p.guesses[:0]
	if len(set) <= p.space.answers() {
		if guess, ok := p.nearlyPerfect(set); ok {
			return []Code{guess}
		}
	} else {
		p.guesses = slices.AppendSeq(p.guesses, p.space.candidates(set))
	}
	// When there is no time for every guess, an even sample will do: a large set has many good ones.
	tried := min(len(p.guesses), max(p.effort.Scan/t.work(), 1))
	p.Work += tried * t.work()
	ranks, bar := p.ranks[:0], int64(1)<<62
	for i := range tried {
		index := int64(i) * int64(len(p.guesses)) / int64(tried)
		sizes, wins := t.Split(p.guesses[index])
		rank := (2*p.space.Doubt(sizes)+int64(oneIf(!wins)))<<indexBits | index
		if rank > bar || slices.Contains(sizes, int32(len(against))) {
			continue
		}
		ranks = append(ranks, rank)
		if len(ranks) == 2*keep {
			slices.Sort(ranks)
			ranks, bar = ranks[:keep], ranks[keep-1]
		}
	}
	slices.Sort(ranks)
	p.ranks = ranks
	if len(ranks) == 0 {
		return set[:1]
	}
	progress := func(rank int64) int64 { return p.space.doubts[len(against)] - rank>>(indexBits+1) }
	ranked := make([]Code, 0, min(keep, len(ranks)))
	for _, rank := range ranks[:cap(ranked)] {
		if 100*progress(rank) >= int64(p.effort.Least)*progress(ranks[0]) {
			ranked = append(ranked, p.guesses[rank&indexMask])
		}
	}
	return ranked
}

// nearlyPerfect looks for a guess that takes one more in total than a perfect
// one would. If there is none, it has listed all of the guesses.
func (p *Planner) nearlyPerfect(set []Code) (Code, bool) {
	t := p.tally
	for _, guess := range set {
		p.Work += t.work()
		if MostParts(t.Split(guess)) == int64(1-len(set)) {
			return guess, true
		}
	}
	// Beyond this size, a guess that tells all codes apart is too rare to look for twice.
	small := len(set) <= 2*p.space.Rules.Length
	for guess := range p.space.candidates(set) {
		p.guesses = append(p.guesses, guess)
		if small {
			p.Work += t.work() / 2
			if !t.leavesPartOf(guess, 2) && MostParts(t.Split(guess)) == int64(-len(set)) {
				return guess, true
			}
		}
	}
	return Code{}, false
}

// shape is the same for splits that differ only in the names of symbols and
// the order of pegs, and seldom for others.
func shape(parts [][]Code) (sum uint64) {
	for _, part := range parts {
		var places, bag [64]uint64
		for _, code := range part {
			for rest := code.places; rest != 0; rest &= rest - 1 {
				places[bits.TrailingZeros64(rest)]++
			}
			for rest := code.bag; rest != 0; rest &= rest - 1 {
				bag[bits.TrailingZeros64(rest)]++
			}
		}
		var whole uint64
		for _, code := range part {
			var common uint64 // how common the code's traits are in its part
			for rest := code.places; rest != 0; rest &= rest - 1 {
				common += mix(places[bits.TrailingZeros64(rest)])
			}
			for rest := code.bag; rest != 0; rest &= rest - 1 {
				common += mix(^bag[bits.TrailingZeros64(rest)])
			}
			whole += mix(common)
		}
		sum += mix(whole)
	}
	return sum
}
