package deduce

// The effort of a step is a guess at the seconds that a person needs to find
// it. It orders the steps, and it rates puzzles. No people have calibrated it.
const (
	effortGlance    = 2 // a clue that says all or nothing
	effortLength    = 2
	effortNoneExact = 3
	effortMarks     = 5
	effortRight     = 5
	effortExact     = 6
	effortSymbol    = 6
	effortSpot      = 8
	effortMisplaced = 12
	effortPerChange = 12 // for each difference between two clues that are compared
	effortRest      = 16
	effortRestOfTwo = 25
	effortCase      = 40 // to find what is worth supposing
	caseFactor      = 2  // a step inside a case has to be kept in mind
)

func (m *move) effort() int {
	r := m.rule
	switch {
	case r.reason == ByCase:
		return effortCase + caseFactor*totalEffort(m.inner)
	case r.reason == ByRight && len(r.clues) == 1 && (r.total == 0 || r.total == r.terms.yes.size()):
		return effortGlance
	case r.reason == ByExact && len(r.clues) == 1 && r.total == 0:
		return effortNoneExact
	case r.reason == ByLength && !m.proves.yes.empty():
		return effortSpot // every other symbol has to be checked, as for a spot
	}
	return r.effort
}

func totalEffort(moves []move) (effort int) {
	for i := range moves {
		effort += moves[i].effort()
	}
	return effort
}
