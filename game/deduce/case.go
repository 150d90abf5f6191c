package deduce

import "slices"

const (
	// maxCaseSteps keeps a case short enough to read. It counts the contradiction, and not the supposition.
	maxCaseSteps = 5
	// weakCase is added to the effort of a case that would only rule out one
	// spot or one more copy, so that a case which settles more goes first.
	weakCase = 30
)

// bestCase supposes each open claim and its opposite, and returns the one that is easiest to refute.
func (d *deducer) bestCase() (best move, found bool) {
	least := 0
	var harmless facts // what follows from a supposition that met no contradiction meets none either
	for c := range d.known.open(d.claims).all() {
		for _, supposed := range [...]facts{{yes: c.alone()}, {no: c.alone()}} {
			if !supposed.and(harmless).empty() {
				continue
			}
			if !d.refutes(supposed) {
				harmless = harmless.or(d.trial.known.facts)
				continue
			}
			m := d.asCase(supposed)
			if len(m.inner) > 1+maxCaseSteps {
				continue
			}
			effort := m.effort()
			if !supposed.yes.empty() && (c.isSpot() || c.times() > 1) {
				effort += weakCase
			}
			if !found || effort < least {
				best, least, found = m, effort, true
				best.inner = slices.Clone(m.inner)
			}
		}
	}
	return best, found
}

// A trial follows one supposition.
type trial struct {
	known  knowledge
	moves  []move
	before []knowledge // what was known at each move
}

func (t *trial) take(m *move) {
	t.moves, t.before = append(t.moves, *m), append(t.before, t.known)
	t.known.learn(m.proves)
}

func (t *trial) contradicted() bool { return t.moves[len(t.moves)-1].proves.empty() }

func (d *deducer) refutes(supposed facts) bool {
	t := &d.trial
	t.known, t.moves, t.before = d.known, t.moves[:0], t.before[:0]
	t.take(&move{rule: &d.supposing, proves: supposed})
	for !t.contradicted() {
		if !d.sweep(d.plain[d.recent:], false) && !d.sweep(d.combined, true) {
			return false
		}
	}
	return true
}

// asCase cuts a refuted trial down to what its contradiction rests on. The next trial overwrites the result's inner moves.
func (d *deducer) asCase(supposed facts) move {
	t := &d.trial
	var used facts
	from := len(t.moves)
	for i, m := range slices.Backward(t.moves) {
		if m.proves = m.proves.and(used); m.proves.empty() && i < len(t.moves)-1 {
			continue
		}
		// What was known outside the case needs no step inside it.
		m.given = d.known.sources(m.given.and(d.known.facts)).or(t.before[i].sources(m.given.except(d.known.facts)))
		used = used.or(m.given)
		d.work += workOfMove
		from--
		t.moves[from] = m
	}
	return move{rule: &d.splitting, given: used.and(d.known.stated), proves: supposed.opposite(), inner: t.moves[from:]}
}

// sweep takes the moves that these rules offer in a trial, or only the first, and reports whether there were any.
func (d *deducer) sweep(rules []rule, once bool) (moved bool) {
	t := &d.trial
	var m move
	changed := t.known.except(d.known.facts).claims()
	for i := range rules {
		d.work++
		// Outside the case no rule has anything left to say.
		if r := &rules[i]; !r.terms.claims().or(r.shared).meets(changed) && r.reason != BySymbol || !r.apply(&t.known, &m) {
			continue
		}
		d.work += workOfMove
		if t.take(&m); once || t.contradicted() {
			return true
		}
		moved, changed = true, t.known.except(d.known.facts).claims()
	}
	return moved
}
