package deduce

// A rule is one place to look for a step. Most are tallies: exactly total of
// the terms hold. Where two clues are compared, what only the first has counts
// when it is false, which turns their difference into a sum.
type rule struct {
	reason Reason
	clues  []int
	terms  facts
	total  int
	shared set // what two clues both have; they add up only if all of it is false
	about  int // the spot of BySpot, or the symbol of BySymbol
	effort int
}

// A move is a step in the making. One that proves nothing is a contradiction.
type move struct {
	rule   *rule
	given  facts
	proves facts
	inner  []move // of a case, from its supposition to its contradiction
}

// apply reports whether the rule has something to say, and if so puts it in m.
func (r *rule) apply(k *knowledge, m *move) (found bool) {
	switch r.reason {
	case ByMarks:
		found = r.read(k, m)
	case ByMisplaced:
		found = r.misplaced(k, m)
	case BySymbol:
		found = r.place(k, m)
	default:
		found = r.shared.except(k.no).empty() && r.tally(k, m)
	}
	if found {
		m.rule, m.proves, m.given.no = r, m.proves.strongest(), m.given.no.or(r.shared)
	}
	return found
}

func (m *move) says(given, proves facts) bool {
	m.given, m.proves = given, proves
	return true
}

// read takes a clue's marks at their word.
func (r *rule) read(k *knowledge, m *move) bool {
	if clash := k.and(r.terms.opposite()); !clash.empty() {
		return m.says(clash, facts{})
	}
	news := r.terms.except(k.facts)
	return !news.empty() && m.says(facts{}, news)
}

func (r *rule) tally(k *knowledge, m *move) bool {
	open := k.open(r.terms.claims())
	missing := r.total - r.terms.yes.and(k.yes).or(r.terms.no.and(k.no)).size()
	spare := open.size() - missing
	switch {
	case missing < 0:
		return m.says(k.and(r.terms), facts{})
	case spare < 0:
		return m.says(k.and(r.terms.opposite()), facts{})
	case open.empty():
		return false
	case missing == 0:
		return m.says(k.and(r.terms), r.terms.and(facts{open, open}).opposite())
	case spare == 0:
		return m.says(k.and(r.terms.opposite()), r.terms.and(facts{open, open}))
	}
	return k.repeats && r.terms.no.empty() && r.bound(k, m, open.copies(), missing, spare)
}

// bound limits one symbol that stands in a tally several times, since its
// second copy cannot be there without its first.
func (r *rule) bound(k *knowledge, m *move, open set, missing, spare int) bool {
	for !open.empty() {
		next := open.first()
		own := copiesOf(next.symbol())
		count, others := open.and(own).size(), r.terms.yes.except(own)
		switch {
		case count > spare:
			return m.says(facts{no: others.and(k.no)}, facts{yes: (next + claim(count-spare-1)).alone()})
		case count > missing && r.reason == ByRight: // elsewhere this is true of most symbols, and dull
			return m.says(facts{yes: others.and(k.yes)}, facts{no: (next + claim(missing)).alone()})
		}
		open = open.except(own)
	}
	return false
}

// misplaced applies once all of a clue's misplaced symbols are known: each of
// its other symbols is then either in place or no match at all.
func (r *rule) misplaced(k *knowledge, m *move) bool {
	var known, placed, limited, whyPlaced, whyLimited facts
	missing := r.total
	for rest := r.terms.yes; !rest.empty(); {
		symbol := rest.first().symbol()
		own := rest.and(inLane(symbol, copyLane|spotLane))
		rest = rest.except(own)
		seen := facts{own.copies().and(k.yes), own.spots().and(k.no)}
		matched, room := seen.yes.size(), own.spots().except(k.no).size()
		switch open := k.open(own); {
		case matched > room:
			missing -= matched - room
			known = known.or(seen)
		case matched == room && !open.spots().empty():
			placed.yes, whyPlaced = placed.yes.or(open.spots()), whyPlaced.or(seen)
		case room < maxLength && open.has(atLeast(symbol, room+1)):
			limited.no, whyLimited.no = limited.no.or(atLeast(symbol, room+1).alone()), whyLimited.no.or(seen.no)
		}
	}
	switch {
	case missing < 0:
		return m.says(known, facts{})
	case missing > 0:
		return false
	case !placed.empty():
		return m.says(known.or(whyPlaced), placed)
	}
	return !limited.empty() && m.says(known.or(whyLimited), limited)
}

// place weighs how often a symbol appears against the spots that are left for
// it. The terms are its spots, and those of its copies that are worth ruling out.
func (r *rule) place(k *knowledge, m *move) bool {
	spots, copies := r.terms.yes.spots(), copiesOf(r.about)
	least, most := copies.and(k.yes).size(), copies.except(k.no).size()
	placed, open := spots.and(k.yes).size(), k.open(spots)
	room := placed + open.size()
	switch {
	case placed > most:
		return m.says(facts{spots.and(k.yes), copies.and(k.no)}, facts{})
	case room < least:
		return m.says(facts{copies.and(k.yes), spots.and(k.no)}, facts{})
	case placed == most && room > placed:
		return m.says(facts{spots.and(k.yes), copies.and(k.no)}, facts{no: open})
	case room == least && room > placed:
		return m.says(facts{copies.and(k.yes), spots.and(k.no)}, facts{yes: open})
	case room < most && r.terms.yes.has(atLeast(r.about, room+1)):
		return m.says(facts{no: spots.and(k.no)}, facts{no: atLeast(r.about, room+1).alone()})
	}
	return false
}
