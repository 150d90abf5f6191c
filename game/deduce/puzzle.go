package deduce

import (
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"

	"mastermind/game"
)

// Puzzle is a few clues that exactly one code fits. Explain gives the reasoning.
type Puzzle struct {
	Turns    []game.Turn // at most 8, and none of them wins
	Solution game.Code
	Rating   int // its difficulty on a Glicko scale, by a model that no people have calibrated
}

// The scale of ratings. Each doubling of the effort adds the same number of points.
const (
	glanceRating  = 600
	glanceSeconds = 20
	paperRating   = 2400
	paperSeconds  = 600
	clueSeconds   = 2 // to read one
)

const (
	maxPuzzleClues = 8
	puzzleWork     = 1_500_000 // in the deducer's units
	workOfDraft    = 400       // to change a draft and check its neighbours
	nearEnough     = 25        // rating points; it triples as the work runs out, since low ratings lie far apart
	setback        = 60        // how much worse a draft may get, so that the search does not stick
	leastCase      = 1200      // no puzzle that needs a case rates lower
)

// NewPuzzle makes a puzzle as near to a rating as it can: 600 takes a glance,
// and 2400 ten minutes with paper. Marks tell so much that their puzzles end
// near 1300. Real puzzles pass crypto/rand.Reader.
// It fails for rules that Explain does not take, or that have only one code.
func NewPuzzle(rules game.Rules, rating int, random io.Reader) (Puzzle, error) {
	if !supports(rules) {
		return Puzzle{}, errors.New("these rules have no puzzles")
	}
	// The secret is drawn first and never again, so the search cannot favour any.
	secret, err := rules.Draw(random)
	if err != nil {
		return Puzzle{}, err
	}
	var seed [32]byte
	if _, err := io.ReadFull(random, seed[:]); err != nil {
		return Puzzle{}, fmt.Errorf("drawing a puzzle: %w", err)
	}
	s := puzzleSetter{rules: rules, secret: secret, wanted: min(max(rating, 0), 2*paperRating), random: rand.New(rand.NewChaCha8(seed))}
	if puzzle := s.search(); puzzle.Solution != "" {
		return puzzle, nil
	}
	return Puzzle{}, errors.New("found no puzzle for these rules")
}

// puzzleSetter changes the clues for one secret until they have the wanted rating.
type puzzleSetter struct {
	rules  game.Rules
	secret game.Code
	wanted int
	random *rand.Rand
	work   int
}

func (s *puzzleSetter) search() Puzzle {
	var best, current Puzzle
	for s.work < puzzleWork && s.miss(best) > nearEnough+nearEnough*2*s.work/puzzleWork {
		s.work += workOfDraft
		draft, ok := s.rate(s.vary(current.Turns), max(s.wanted, current.Rating) >= leastCase)
		if ok && s.miss(draft)-setback <= s.miss(current) {
			current = draft
		}
		if s.miss(current) < s.miss(best) {
			best = current
		}
	}
	return best
}

func (s *puzzleSetter) miss(p Puzzle) int {
	if p.Solution == "" {
		return math.MaxInt
	}
	return max(p.Rating-s.wanted, s.wanted-p.Rating)
}

// rate makes a puzzle of the clues that the deducer needs, if it can solve them.
func (s *puzzleSetter) rate(turns []game.Turn, cases bool) (Puzzle, bool) {
	for !s.neighbourFits(turns) {
		limit := 0
		if cases {
			limit = min(maxWork, puzzleWork-s.work)
		}
		proof := prove(s.rules, turns, limit)
		if s.work += proof.work; proof.solution == "" {
			break
		}
		used := cited(proof.moves)
		if len(used) == len(turns) {
			return Puzzle{Turns: turns, Solution: proof.solution, Rating: ratingOf(totalEffort(proof.moves) + clueSeconds*len(turns))}, true
		}
		// With fewer clues the steps may differ, so they are proved again.
		fewer := make([]game.Turn, len(used))
		for i, turn := range used {
			fewer[i] = turns[turn]
		}
		turns = fewer
	}
	return Puzzle{}, false
}

func ratingOf(seconds int) int {
	share := math.Log(float64(seconds)/glanceSeconds) / math.Log(paperSeconds/glanceSeconds)
	return glanceRating + int(math.Round(share*(paperRating-glanceRating)))
}

// neighbourFits reports whether one change or swap in the secret gives a second
// answer. That rejects most bad drafts for far less than a failed proof costs.
func (s *puzzleSetter) neighbourFits(turns []game.Turn) bool {
	fits := func(code []byte) bool {
		other := game.Code(code)
		return s.rules.Fits(other, turns) && !s.rules.Wins(s.rules.Score(s.secret, other))
	}
	code := []byte(s.secret)
	for spot := range code {
		for _, letter := range []byte(s.rules.Letters) {
			copy(code, s.secret)
			if s.put(code, spot, letter); fits(code) {
				return true
			}
		}
	}
	return false
}
