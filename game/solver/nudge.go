package solver

import (
	"math/bits"
	"slices"

	"mastermind/game"
	"mastermind/game/deduce"
	"mastermind/game/solver/internal/search"
)

// What a fact is worth to a player. A fact is always worth more than the
// weaker ones that follow from it, so those are never chosen in its place.
const (
	worthOneOf   = 0 // less the number of letters
	worthNotAt   = 20
	worthPair    = 22
	worthAbsent  = 26
	worthPresent = 28
	worthAtLeast = 28 // plus the count
	worthAt      = 34

	worthNew    = 5  // the last clue was needed to prove it
	worthHidden = 20 // no clue proves it alone
)

// obviousTurns is how many turns back a clue still makes a fact obvious.
const obviousTurns = 30

// claim is a fact that may be true: that the secret has a trait, or lacks it.
type claim struct {
	deduce.Fact
	trait search.Code
	has   bool
	worth int
}

func (c *claim) provenBy(set []search.Code) bool {
	return !slices.ContainsFunc(set, func(code search.Code) bool { return code.Has(c.trait) != c.has })
}

// Nudge returns one thing that the clues prove. It prefers what takes several
// clues to see, and then what says most and is newest.
func (s *Solver) Nudge(turns []game.Turn) deduce.Fact {
	w := s.borrow()
	defer s.scratches.Put(w)
	set := s.witnesses(w, turns)
	if len(turns) == 0 || len(set) == 0 {
		return deduce.Fact{}
	}
	claims := slices.DeleteFunc(s.claims(), func(c claim) bool { return !c.provenBy(set) })
	if len(claims) == 0 {
		return deduce.Fact{}
	}
	before := s.witnesses(w, turns[:len(turns)-1])
	var hidden []*claim
	for i := range claims {
		c := &claims[i]
		if !c.provenBy(before) {
			c.worth += worthNew
		}
		if len(c.Letters) <= 2 { // a longer list says too little to earn the bonus
			hidden = append(hidden, c)
		}
	}
	for i := max(len(turns)-obviousTurns, 0); i < len(turns) && len(hidden) > 0; i++ {
		alone := s.witnesses(w, turns[i:i+1])
		hidden = slices.DeleteFunc(hidden, func(c *claim) bool { return c.provenBy(alone) })
	}
	for _, c := range hidden {
		c.worth += worthHidden
	}
	return slices.MaxFunc(claims, func(a, b claim) int { return a.worth - b.worth }).Fact
}

// witnesses returns a few of the codes that fit. A claim is true of them exactly when it is true of all.
func (s *Solver) witnesses(w *scratch, turns []game.Turn) []search.Code {
	return s.space.Witnesses(s.fitting(w, turns))
}

// claims lists all that a nudge can say.
func (s *Solver) claims() []claim {
	rules := s.space.Rules
	var claims []claim
	for symbol, letter := range []byte(rules.Letters) {
		once := s.space.AtLeast(1, symbol)
		claims = append(claims,
			claim{deduce.Fact{Kind: deduce.Absent, Letter: letter}, once, false, worthAbsent},
			claim{deduce.Fact{Kind: deduce.Present, Letter: letter}, once, true, worthPresent})
		for count := 2; rules.Repeats && count <= rules.Length; count++ {
			fact := deduce.Fact{Kind: deduce.AtLeast, Letter: letter, Count: count}
			claims = append(claims, claim{fact, s.space.AtLeast(count, symbol), true, worthAtLeast + count})
		}
		for place := 0; rules.Feedback != game.Presence && place < rules.Length; place++ {
			there := s.space.At(place, symbol)
			claims = append(claims,
				claim{deduce.Fact{Kind: deduce.At, Letter: letter, Place: place}, there, true, worthAt},
				claim{deduce.Fact{Kind: deduce.NotAt, Letter: letter, Place: place}, there, false, worthNotAt})
		}
	}
	for symbols := range uint64(1) << len(rules.Letters) {
		size := bits.OnesCount64(symbols)
		if size < 2 || size > rules.Length {
			continue
		}
		letters := make([]byte, 0, size)
		for rest := symbols; rest != 0; rest &= rest - 1 {
			letters = append(letters, rules.Letters[bits.TrailingZeros64(rest)])
		}
		worth := worthOneOf - size
		if size == 2 {
			worth = worthPair
		}
		claims = append(claims, claim{deduce.Fact{Kind: deduce.OneOf, Letters: string(letters)}, search.AnyOf(symbols), true, worth})
	}
	return claims
}
