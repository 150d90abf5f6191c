package deduction

import (
	"slices"
	"strconv"
	"strings"

	"mastermind/game"
	"mastermind/game/deduce"
)

// reading says what a step takes from its clue or clues.
func (e explainer) reading(step deduce.Deduction) string {
	if len(step.Clues) == 2 {
		return e.readingOfTwo(step)
	}
	clue, number := e.turns[step.Clues[0]].Clue, strconv.Itoa(step.Clues[0]+1)
	switch {
	case step.Reason == deduce.ByMarks:
		return e.readingOfMarks(step)
	case step.Reason == deduce.ByExact && clue.Exact == 0:
		return e.say("clue.none_exact", "clue", number)
	case step.Reason == deduce.ByExact:
		return e.count("clue.exact", clue.Exact, "clue", number)
	case step.Reason == deduce.ByMisplaced && clue.Right == clue.Exact:
		return e.count("clue.none_misplaced", clue.Right, "clue", number)
	case step.Reason == deduce.ByMisplaced:
		return e.count("clue.misplaced", clue.Right-clue.Exact, "clue", number)
	case clue.Right == e.rules.Length:
		return e.say("clue.all_right", "clue", number)
	case step.Reason == deduce.ByRest:
		return e.count("clue.rest", e.rules.Length-clue.Right, "clue", number, "right", strconv.Itoa(clue.Right), "length", strconv.Itoa(e.rules.Length))
	case clue.Right == 0:
		return e.say("clue.none_right", "clue", number)
	}
	// Where the step counts one symbol, it turns on how often the guess has it.
	letter := step.Proves[0].Letter
	if tries := copiesIn(e.turns[step.Clues[0]].Guess, letter); tries > 1 && len(step.Proves) == 1 && step.Proves[0].Kind != deduce.Absent {
		return e.count("clue.repeating", clue.Right, "clue", number, "symbol", e.symbol(letter), "times", e.times(tries))
	}
	return e.count("clue.right", clue.Right, "clue", number)
}

func (e explainer) readingOfMarks(step deduce.Deduction) string {
	turn, number := e.turns[step.Clues[0]], strconv.Itoa(step.Clues[0]+1)
	var letters []byte
	for _, letter := range []byte(turn.Guess) {
		if !slices.Contains(letters, letter) && slices.ContainsFunc(step.Proves, func(fact deduce.Fact) bool { return fact.Letter == letter }) {
			letters = append(letters, letter)
		}
	}
	switch step.Proves[0].Kind {
	case deduce.At:
		return e.count("clue.black", len(step.Proves), "clue", number, "symbols", e.symbols(letters))
	case deduce.Absent:
		return e.say("clue.unmarked", "clue", number, "symbols", e.list("nor", e.names(letters)))
	}
	var shown []string
	for peg, letter := range []byte(turn.Guess) {
		if letter == letters[0] {
			shown = append(shown, e.r.MarkName(turn.Clue.Mark(peg)))
		}
	}
	if len(shown) > 1 && !slices.ContainsFunc(shown, func(mark string) bool { return mark != e.r.MarkName(game.White) }) {
		return e.say("clue.whites", "clue", number, "whites", strconv.Itoa(len(shown)), "symbol", e.symbol(letters[0]))
	}
	return e.count("clue.marks", len(shown), "clue", number, "symbol", e.symbol(letters[0]), "marks", e.list("and", shown))
}

func (e explainer) readingOfTwo(step deduce.Deduction) string {
	a, b := e.turns[step.Clues[0]], e.turns[step.Clues[1]]
	clues := bothClues(step)
	switch right := a.Clue.Right + b.Clue.Right; {
	case step.Reason == deduce.ByRight:
		return e.say("two.swapped", append(clues, "change", e.change("right", b.Clue.Right-a.Clue.Right),
			"old", e.beyond(a.Guess, b.Guess), "new", e.beyond(b.Guess, a.Guess))...)
	case step.Reason == deduce.ByExact:
		var spots []string
		for spot := range e.rules.Length {
			if a.Guess[spot] != b.Guess[spot] {
				spots = append(spots, strconv.Itoa(spot+1))
			}
		}
		return e.count("two.moved", len(spots), append(clues, "change", e.change("exact", b.Clue.Exact-a.Clue.Exact), "spots", e.list("and", spots))...)
	case right == e.rules.Length:
		return e.say("two.whole", "length", strconv.Itoa(right))
	default:
		return e.count("two.rest", e.rules.Length-right, "right", strconv.Itoa(right), "length", strconv.Itoa(e.rules.Length))
	}
}

// bothClues fills the placeholders that number a step's two clues.
func bothClues(step deduce.Deduction) []string {
	return []string{"first", strconv.Itoa(step.Clues[0] + 1), "second", strconv.Itoa(step.Clues[1] + 1)}
}

// apart says why two clues can be added up, and returns the given facts that this has not used.
func (e explainer) apart(step deduce.Deduction) (sentence string, unused []deduce.Fact) {
	var shared []deduce.Fact
	for _, fact := range step.Given {
		if fact.Kind == deduce.Absent && copiesIn(e.turns[step.Clues[0]].Guess, fact.Letter) > 0 && copiesIn(e.turns[step.Clues[1]].Guess, fact.Letter) > 0 {
			shared = append(shared, fact)
		} else {
			unused = append(unused, fact)
		}
	}
	apart := e.say("two.apart", bothClues(step)...)
	if len(shared) == 0 {
		return capitalized(apart) + ". ", unused
	}
	return e.so(e.facts(shared, e.order(step)), apart) + " ", unused
}

func (e explainer) change(of string, gain int) string {
	switch {
	case gain > 0:
		return e.count("two.more_"+of, gain)
	case gain < 0:
		return e.count("two.fewer_"+of, -gain)
	}
	return e.say("two.same_" + of)
}

// beyond names the pegs of a guess that another does not match.
func (e explainer) beyond(guess, other game.Code) string {
	var names []string
	for peg, letter := range []byte(guess) {
		name, extra := e.symbol(letter), copiesIn(guess, letter)-copiesIn(other, letter)
		if extra < 1 || copiesIn(guess[:peg], letter) > 0 {
			continue
		}
		if copiesIn(other, letter) > 0 {
			name = e.say("two.extra", "symbol", name)
		}
		if extra > 1 {
			name += " (" + e.times(extra) + ")"
		}
		names = append(names, name)
	}
	return e.list("and", names)
}

func copiesIn(code game.Code, letter byte) int { return strings.Count(string(code), string(letter)) }
