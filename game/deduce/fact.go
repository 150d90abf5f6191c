package deduce

import (
	"strings"

	"mastermind/game"
)

// FactKind is the form of a Fact.
type FactKind uint8

// The kinds of fact. Their numbers never change, since a board stores which facts its nudges have told.
// At and NotAt are used only where order counts.
const (
	Absent  FactKind = 1 // Letter is not in the code
	Present FactKind = 2 // Letter is in the code
	At      FactKind = 3 // Letter is at Place
	NotAt   FactKind = 4 // Letter is not at Place
	AtLeast FactKind = 5 // Letter is in the code Count times or more, and Count is 2 or more
	AtMost  FactKind = 7 // Letter is in the code Count times or fewer, and Count is 1 or more
)

// Fact is something that is true of every code that fits the clues.
type Fact struct {
	Kind   FactKind
	Letter byte
	Place  int // from 0
	Count  int
}

// Holds reports whether a fact is true of a code.
func (f Fact) Holds(code game.Code) bool {
	switch copies := strings.Count(string(code), string(f.Letter)); f.Kind {
	case Absent:
		return copies == 0
	case Present:
		return copies > 0
	case AtLeast:
		return copies >= f.Count
	case AtMost:
		return copies <= f.Count
	default:
		return (code[f.Place] == f.Letter) == (f.Kind == At)
	}
}

func (f facts) list(letters string) []Fact {
	var list []Fact
	for c := range f.claims().all() {
		fact := Fact{Letter: letters[c.symbol()]}
		switch holds := f.yes.has(c); {
		case c.isSpot() && holds:
			fact.Kind, fact.Place = At, c.spot()
		case c.isSpot():
			fact.Kind, fact.Place = NotAt, c.spot()
		case c.times() == 1 && holds:
			fact.Kind = Present
		case c.times() == 1:
			fact.Kind = Absent
		case holds:
			fact.Kind, fact.Count = AtLeast, c.times()
		default:
			fact.Kind, fact.Count = AtMost, c.times()-1
		}
		list = append(list, fact)
	}
	return list
}
