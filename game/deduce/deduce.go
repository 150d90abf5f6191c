// Package deduce reasons from clues as people do: a step at a time, the
// easiest first, and by cases only when nothing simpler works. It never lists
// the codes, so its work hardly grows with their number. It explains clues, and
// sets puzzles that such reasoning solves.
package deduce

import (
	"slices"

	"mastermind/game"
)

// maxWork is the work after which no more cases are tried. A unit is one look at one rule.
const maxWork = 300_000

// workOfMove is what it costs to take a move, in looks.
const workOfMove = 8

// proof is all that was deduced.
type proof struct {
	solution game.Code // empty unless the steps reach it
	work     int
	moves    []move
}

type deducer struct {
	rules   game.Rules
	turns   []game.Turn
	guesses []set // the claims of each turn's guess
	claims  set

	plain     []rule
	recent    int // where the plain rules that a case may use begin
	combined  []rule
	supposing rule
	splitting rule

	known knowledge
	trial trial
	work  int
}

// supports reports whether the deducer can reason under these rules.
func supports(rules game.Rules) bool {
	return rules.Length >= 1 && rules.Length <= maxLength && len(rules.Letters) >= 2 && len(rules.Letters) <= maxSymbols &&
		(rules.Repeats || len(rules.Letters) >= rules.Length) && rules.Feedback >= game.Presence && rules.Feedback <= game.Marks
}

// prove deduces what it can, and begins no case once it has done so much work.
// A proof that reaches the solution is the same under any higher limit. Turns
// that are malformed, or found to contradict each other, give no steps.
func prove(rules game.Rules, turns []game.Turn, limit int) proof {
	d, ok := newDeducer(rules, turns)
	if !ok {
		return proof{}
	}
	moves := make([]move, 0, 16)
	for d.goal().size() < rules.Length {
		m, found := d.easiest()
		if !found && d.work < limit {
			m, found = d.bestCase()
		}
		switch {
		case !found:
			return proof{work: d.work, moves: moves}
		case m.proves.empty():
			return proof{work: d.work}
		}
		moves = append(moves, m)
		d.known.learn(m.proves)
	}
	solution := d.solution()
	if len(solution) != rules.Length || !rules.Fits(solution, turns) {
		return proof{work: d.work}
	}
	return proof{solution: solution, work: d.work, moves: needed(moves, d.known.sources(facts{yes: d.goal()}))}
}

func newDeducer(rules game.Rules, turns []game.Turn) (*deducer, bool) {
	if !supports(rules) || len(turns) == 0 {
		return nil, false
	}
	d := &deducer{rules: rules, turns: turns, claims: everyClaim(rules), supposing: rule{reason: Supposed}, splitting: rule{reason: ByCase}}
	d.known = knowledge{facts: facts{no: inEveryLane(copyLane).except(d.claims)}, repeats: rules.Repeats}
	d.plain = make([]rule, 0, 3*len(turns)+1+maxSymbols+maxLength)
	for i, turn := range turns {
		guess, ok := claimsOf(rules, turn.Guess)
		if !ok {
			return nil, false
		}
		d.guesses = append(d.guesses, guess)
		d.addClue(i)
		if i < len(turns)-recentTurns || rules.Feedback == game.Marks { // marks are used up before any case begins
			d.recent = len(d.plain)
		}
	}
	d.addShape()
	d.addCombinations()
	d.work = workOfMove * (len(d.plain) + len(d.combined))
	return d, true
}

// goal returns the part of the solution that is known.
func (d *deducer) goal() set {
	if d.rules.Feedback == game.Presence {
		return d.known.yes
	}
	return d.known.yes.spots()
}

func (d *deducer) solution() game.Code {
	code := make([]byte, 0, d.rules.Length)
	if d.rules.Feedback == game.Presence {
		for c := range d.goal().all() {
			code = append(code, d.rules.Letters[c.symbol()])
		}
		return game.Code(code)
	}
	for spot := range d.rules.Length {
		code = append(code, d.rules.Letters[d.goal().and(inSpot(spot)).first().symbol()])
	}
	return game.Code(code)
}

// easiest returns the move of least effort that needs no case. Of equals, it takes the one that settles most.
func (d *deducer) easiest() (best move, found bool) {
	var m move
	least := 0
	for _, rules := range [...][]rule{d.plain, d.combined} {
		for i := range rules {
			if d.work++; !rules[i].apply(&d.known, &m) {
				continue
			}
			if m.proves.empty() {
				return m, true
			}
			if effort := m.effort(); !found || effort < least || effort == least && m.proves.claims().size() > best.proves.claims().size() {
				best, least, found = m, effort, true
			}
		}
		if found && least < effortPerChange { // no combination is as easy
			break
		}
	}
	d.work += workOfMove
	best.given = d.known.sources(best.given)
	return best, found
}

// needed keeps the moves that lead to a goal. It also drops the ruled-out spots
// and copies that nothing uses: those take long to say, while a reader would miss any other fact.
func needed(moves []move, goal facts) []move {
	from := len(moves)
	for _, m := range slices.Backward(moves) {
		if m.proves.and(goal).empty() {
			continue
		}
		m.proves.no = m.proves.no.and(goal.no.or(inEveryLane(1)))
		goal = goal.or(m.given)
		from--
		moves[from] = m
	}
	return moves[from:]
}
