package deduce

// FactKind is the form of a Fact.
type FactKind uint8

// The kinds of fact. At and NotAt are used only where order counts.
const (
	Absent  FactKind = iota // Letter is not in the code
	Present                 // Letter is in the code
	At                      // Letter is at Place
	NotAt                   // Letter is not at Place
	AtLeast                 // Letter is in the code Count times or more, and Count is 2 or more
	AtMost                  // Letter is in the code Count times or fewer, and Count is 1 or more
)

// Fact is something that is true of every code that fits the clues.
type Fact struct {
	Kind   FactKind
	Letter byte
	Place  int // from 0
	Count  int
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
