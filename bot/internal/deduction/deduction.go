package deduction

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/game/deduce"
)

// Explain words one step that deduce.Explain gave for these turns. A case takes several lines.
func Explain(r ui.Renderer, rules game.Rules, turns []game.Turn, step deduce.Deduction) string {
	return explainer{r: r, rules: rules, turns: turns}.explain(step)
}

// Briefly is Explain for one of many steps. Where the rows show the symbols' letters, it names them by those.
func Briefly(r ui.Renderer, rules game.Rules, turns []game.Turn, step deduce.Deduction) string {
	return explainer{r: r, rules: rules, turns: turns, byLetter: !r.WordsOnly}.explain(step)
}

func (e explainer) explain(step deduce.Deduction) string {
	if step.Reason == deduce.ByCase {
		return e.byCase(step)
	}
	return e.step(step)
}

// explainer words the reasoning about one board.
type explainer struct {
	r        ui.Renderer
	rules    game.Rules
	turns    []game.Turn
	byLetter bool
}

func (e explainer) say(id string, pairs ...string) string { return e.r.Say("deduction."+id, pairs...) }

func (e explainer) count(id string, n int, pairs ...string) string {
	return e.r.Count("deduction."+id, n, pairs...)
}

func (e explainer) step(step deduce.Deduction) string {
	order := e.order(step)
	proves := e.facts(withExactCounts(step), order)
	switch {
	case step.Reason == deduce.ByLength && isLimit(step.Proves[0]):
		return e.after(e.facts(step.Given, order), e.say("full", "facts", e.surplus(step)))
	case step.Reason == deduce.ByLength:
		return e.so(e.say("nothing_else"), proves)
	case step.Reason == deduce.BySpot:
		return e.so(e.say("last_symbol", "spot", strconv.Itoa(step.Place+1)), proves)
	case step.Reason == deduce.BySymbol:
		return e.bySymbol(step, proves)
	}
	var opening string
	if step.Reason == deduce.ByRest && len(step.Clues) == 2 {
		opening, step.Given = e.apart(step)
	}
	if len(step.Given) == 0 {
		return opening + e.so(e.reading(step), proves)
	}
	return opening + e.after(e.reading(step), e.so(e.facts(step.Given, order), proves))
}

// bySymbol names the spots that other symbols have taken, but not those symbols, which do not matter.
func (e explainer) bySymbol(step deduce.Deduction, proves string) string {
	var because, taken []string
	if own := e.facts(step.Given, string(step.Letter)); own != "" {
		because = append(because, own)
	}
	for _, fact := range step.Given {
		if fact.Letter != step.Letter {
			taken = append(taken, strconv.Itoa(fact.Place+1))
		}
	}
	if slices.Sort(taken); len(taken) > 0 {
		because = append(because, e.count("taken", len(taken), "spots", e.list("and", taken)))
	}
	given := e.list("and_also", because)
	switch kind := step.Proves[0].Kind; {
	case kind == deduce.Absent:
		return e.after(given, e.so(e.say("no_spot", "symbol", e.symbol(step.Letter)), proves))
	case given != "":
		return e.so(given, proves)
	case kind == deduce.At:
		return e.so(e.say("last_spot", "symbol", e.symbol(step.Letter)), proves)
	}
	return e.say("then", "facts", proves)
}

// withExactCounts returns what a step proves, with the given limits that make
// a count exact. "At most twice, so at least twice" would sound like a mistake.
func withExactCounts(step deduce.Deduction) []deduce.Fact {
	facts := slices.Clone(step.Proves)
	for _, fact := range step.Given {
		given, proved := factsAbout(fact.Letter, []deduce.Fact{fact}), factsAbout(fact.Letter, step.Proves)
		if given.most > 0 && given.most == proved.least || given.least > 0 && given.least == proved.most {
			facts = append(facts, fact)
		}
	}
	return facts
}

func (e explainer) so(because, facts string) string {
	return capitalized(e.say("so", "because", because, "facts", facts))
}

// after puts a statement, if there is one, before a sentence.
func (e explainer) after(statement, sentence string) string {
	if statement == "" {
		return sentence
	}
	return capitalized(statement) + ". " + sentence
}

// surplus words what a full code rules out. A long list would hide the point.
func (e explainer) surplus(step deduce.Deduction) string {
	if len(step.Proves) > 3 {
		return e.say("no_more")
	}
	return e.facts(step.Proves, e.rules.Letters)
}

// order lists the letters as the step's clues show them, so that the eye can follow along.
func (e explainer) order(step deduce.Deduction) string {
	var order strings.Builder
	for _, clue := range step.Clues {
		order.WriteString(string(e.turns[clue].Guess))
	}
	return order.String() + e.rules.Letters
}

// capitalized starts a sentence. Markdown or an emoji at its start stays as it is.
func capitalized(sentence string) string {
	first, size := utf8.DecodeRuneInString(sentence)
	return string(unicode.ToUpper(first)) + sentence[size:]
}
