package search

import (
	"math"
	"slices"
)

// Effort limits a search. It counts work and not time, so that a search gives
// the same answer on any machine.
type Effort struct {
	Width int // guesses that are played out in the first position
	Inner int // and in each later one
	Least int // the progress that they must make, in percent of the first-ranked guess's
	Scan  int // work for ranking the guesses of one position
	Work  int // work for the whole search, which the last scan may exceed
}

// HintLeast is the Effort.Least of a hint.
const HintLeast = 80

// Planner looks for the guess that needs the fewest guesses, summed over every
// secret, by branch and bound among the guesses that leave least Doubt.
// It is not safe for concurrent use.
type Planner struct {
	Work int // done by the last search

	space   *Space
	tally   *Tally
	effort  Effort
	plans   map[uint64]plan
	guesses []Code
	ranks   []int64
}

// plan is what is known of a set. Without a guess, total is only a lower bound.
type plan struct {
	guess Code
	total int
}

// NewPlanner returns a planner with empty buffers.
func (s *Space) NewPlanner() *Planner {
	return &Planner{space: s, tally: s.NewTally(), plans: map[uint64]plan{}}
}

// Choose returns the best guess that it finds for a set that is not empty.
// The answer depends on nothing but the set and the effort.
func (p *Planner) Choose(set []Code, effort Effort) Code {
	clear(p.plans)
	p.effort, p.Work = effort, 0
	return p.solve(set, effort.Width, math.MaxInt32).guess
}

// Hint is Choose with the effort of the coach. Its work is roughly in nanoseconds.
func (p *Planner) Hint(set []Code) Code {
	return p.Choose(set, Effort{Width: 12, Inner: 2, Least: HintLeast, Scan: 10_000_000, Work: 12_000_000})
}

// solve returns a plan whose total is below limit, or else a total of limit or more.
func (p *Planner) solve(set []Code, width, limit int) plan {
	if guess, ok := p.tally.Perfect(set); ok {
		return plan{guess, 2*len(set) - 1}
	}
	key := p.space.fingerprint(set)
	known := p.plans[key]
	floor := max(p.floor(len(set)), 2*len(set), known.total)
	if known.guess != (Code{}) || floor >= limit {
		return plan{known.guess, floor}
	}
	ranked := p.rank(set, width*candidatesPerPlace)
	best := plan{total: limit}
	shapes := make([]uint64, 0, width)
	for _, guess := range ranked {
		if len(shapes) == width || best.total <= floor || p.outOfWork() {
			break
		}
		p.Work += 500 + 100*len(set)
		if p.outOfWork() && len(set) > codeSample {
			break // so large a set is slow to split, and could not be played out
		}
		parts, _ := p.space.Parts(set, guess)
		if shape := shape(parts); !slices.Contains(shapes, shape) {
			shapes = append(shapes, shape)
			if total := p.playOut(len(set), parts, best.total); total < best.total {
				best = plan{guess, total}
			}
		}
	}
	if p.outOfWork() && best.guess == (Code{}) {
		return plan{ranked[0], limit}
	}
	p.plans[key] = best
	return best
}

// playOut returns the total after a guess that split so many codes into parts, or limit if it is no lower.
func (p *Planner) playOut(codes int, parts [][]Code, limit int) int {
	total := codes
	for _, part := range parts {
		total += p.floor(len(part))
	}
	for _, part := range parts {
		if total >= limit || len(part) <= 2 {
			break
		}
		if p.outOfWork() {
			return limit
		}
		total -= p.floor(len(part))
		total += p.solve(part, p.effort.Inner, limit-total).total
	}
	return min(total, limit)
}

func (p *Planner) outOfWork() bool { return p.Work >= p.effort.Work }

// floor is a lower bound on the total: what it would be if every guess could win and got every possible
// answer.
func (p *Planner) floor(codes int) (total int) {
	branches := p.space.answers() - 1
	for found := 1; codes > 0; found *= branches {
		total += codes
		codes -= found
	}
	return total
}
