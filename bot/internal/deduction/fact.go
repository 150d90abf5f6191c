package deduction

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"mastermind/bot/internal/ui"
	"mastermind/game/deduce"
)

// isLimit reports whether a fact rules something out.
func isLimit(fact deduce.Fact) bool {
	return fact.Kind == deduce.Absent || fact.Kind == deduce.AtMost || fact.Kind == deduce.NotAt
}

// symbolFacts gathers what is said of one symbol, to say it in one breath.
type symbolFacts struct {
	least, most int // most is 0 where no limit is named
	out         bool
	at, notAt   []string
}

func factsAbout(letter byte, facts []deduce.Fact) (s symbolFacts) {
	for _, fact := range facts {
		if fact.Letter != letter {
			continue
		}
		switch fact.Kind {
		case deduce.Absent:
			s.out = true
		case deduce.Present, deduce.AtLeast:
			s.least = max(s.least, fact.Count, 1)
		case deduce.AtMost:
			s.most = fact.Count
		case deduce.At:
			s.at = append(s.at, strconv.Itoa(fact.Place+1))
		case deduce.NotAt:
			s.notAt = append(s.notAt, strconv.Itoa(fact.Place+1))
		}
	}
	return s
}

// facts words facts as part of a sentence, for the symbols that order lists, and in that order.
func (e explainer) facts(facts []deduce.Fact, order string) string {
	var in, out []byte
	var clauses []string
	limited := map[int][]byte{} // by how often they may appear
	compound := false
	for i, letter := range []byte(order) {
		if strings.IndexByte(order, letter) < i {
			continue
		}
		switch s := factsAbout(letter, facts); {
		case s.out:
			out = append(out, letter)
		case s.least == 1 && s.most == 0 && s.at == nil && s.notAt == nil:
			in = append(in, letter)
		case s.least == 0 && s.most > 0 && s.at == nil && s.notAt == nil:
			limited[s.most] = append(limited[s.most], letter)
		default:
			if said := e.predicates(s); said != "" {
				clauses = append(clauses, e.symbol(letter)+" "+said)
				compound = compound || len(s.at)+len(s.notAt)+min(s.least+s.most, 1) > 1
			}
		}
	}
	for _, most := range slices.Sorted(maps.Keys(limited)) {
		if letters := limited[most]; len(letters) == 1 {
			clauses = append(clauses, e.symbol(letters[0])+" "+e.predicates(symbolFacts{most: most}))
		} else {
			clauses, compound = append(clauses, e.say("fact.each_at_most", "symbols", e.symbols(letters), "times", e.times(most))), true
		}
	}
	if len(in) > 0 {
		clauses = slices.Insert(clauses, 0, e.count("fact.in", len(in), "symbols", e.symbols(in)))
	}
	if len(out) > 0 {
		clauses = append(clauses, e.count("fact.out", len(out), "symbols", e.symbols(out)))
	}
	if compound || len(in) > 1 || len(out) > 1 || len(clauses) > 2 {
		return e.list("and_also", clauses)
	}
	return e.list("and", clauses)
}

// predicates words what is said of a symbol, to follow its name.
func (e explainer) predicates(s symbolFacts) string {
	var said []string
	switch {
	case s.least > 0 && s.least == s.most:
		said = append(said, e.say("fact.exactly", "times", e.times(s.least)))
	case s.least > 0 && s.most > 0:
		said = append(said, e.say("fact.between", "least", strconv.Itoa(s.least), "most", strconv.Itoa(s.most)))
	case s.least == 1 && s.at == nil:
		said = append(said, e.say("fact.present"))
	case s.least > 1:
		said = append(said, e.say("fact.at_least", "times", e.times(s.least)))
	case s.most > 0:
		said = append(said, e.say("fact.at_most", "times", e.times(s.most)))
	}
	if s.at != nil {
		said = append(said, e.count("fact.at", len(s.at), "spots", e.list("and", s.at)))
	}
	switch spots := e.list("nor", s.notAt); {
	case s.notAt == nil:
		return e.list("and", said)
	case said == nil:
		return e.say("fact.not_at", "spots", spots)
	default:
		return e.say("fact.but_not_at", "said", e.list("and", said), "spots", spots)
	}
}

func (e explainer) times(n int) string {
	switch n {
	case 1:
		return e.say("times.once")
	case 2:
		return e.say("times.twice")
	}
	return e.say("times.often", "times", strconv.Itoa(n))
}

// symbol is briefer than Renderer.symbol, since a sentence may hold many.
func (e explainer) symbol(letter byte) string {
	if e.byLetter || ui.FamilyOf(e.rules) == ui.Digits {
		return "`" + string(letter) + "`"
	}
	name := e.r.Say("symbol.listed", "letter", string(letter), "name", e.r.SymbolName(e.rules, letter))
	if e.r.WordsOnly {
		return name
	} else if e.r.FullScreen {
		return e.r.Symbol(e.rules, letter)
	}
	return e.rules.Symbol(letter).Emoji + ui.NoBreak + name
}

func (e explainer) names(letters []byte) []string {
	names := make([]string, len(letters))
	for i, letter := range letters {
		names[i] = e.symbol(letter)
	}
	return names
}

func (e explainer) symbols(letters []byte) string { return e.list("and", e.names(letters)) }

// list joins items with commas, and the last with a conjunction.
func (e explainer) list(conjunction string, items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return e.say("list."+conjunction, "items", strings.Join(items[:last], ", "), "last", items[last])
}
