package deduce

import (
	"strings"

	"mastermind/game"
)

// recentTurns is how many of the latest clues are compared, or used inside a
// case. Every clue is used by itself.
const recentTurns = 12

// Two guesses that differ in more than this are not alike to the eye.
const (
	maxSwapped = 3
	maxMoved   = 2
)

// claimsOf returns all that would be true if a guess were the secret, or false if it is no code.
func claimsOf(rules game.Rules, guess game.Code) (claims set, ok bool) {
	if len(guess) != rules.Length {
		return set{}, false
	}
	for spot := range len(guess) {
		symbol := strings.IndexByte(rules.Letters, guess[spot])
		times := strings.Count(string(guess[:spot+1]), string(guess[spot:spot+1]))
		if symbol < 0 || times > 1 && !rules.Repeats {
			return set{}, false
		}
		claims = claims.or(atLeast(symbol, times).alone()).or(at(symbol, spot).alone())
	}
	return claims, true
}

// everyClaim returns the claims that the rules leave open.
func everyClaim(rules game.Rules) set {
	lane := uint16(1)
	if rules.Repeats {
		lane = 1<<rules.Length - 1
	}
	if rules.Feedback != game.Presence {
		lane |= (1<<rules.Length - 1) << firstSpot
	}
	var claims set
	for symbol := range len(rules.Letters) {
		claims = claims.or(inLane(symbol, lane))
	}
	return claims
}

// addClue adds the rules that use one clue by itself.
func (d *deducer) addClue(i int) {
	clue, guess, cited := d.turns[i].Clue, d.guesses[i], []int{i}
	if d.rules.Feedback == game.Marks {
		d.addMarks(cited)
		return
	}
	d.plain = append(d.plain, rule{reason: ByRight, clues: cited, terms: facts{yes: guess.copies()}, total: clue.Right, effort: effortRight})
	if d.rules.Feedback == game.Presence || clue.Right == 0 {
		return
	}
	d.plain = append(d.plain, rule{reason: ByExact, clues: cited, terms: facts{yes: guess.spots()}, total: clue.Exact, effort: effortExact})
	if clue.Exact > 0 {
		effort := effortMisplaced
		if clue.Right == clue.Exact {
			effort = effortExact
		}
		d.plain = append(d.plain, rule{reason: ByMisplaced, clues: cited, terms: facts{yes: guess}, total: clue.Right - clue.Exact, effort: effort})
	}
}

// addMarks reads a clue in parts: its black pegs, its symbols without any mark, and each other symbol.
func (d *deducer) addMarks(cited []int) {
	clue, guess := d.turns[cited[0]].Clue, d.guesses[cited[0]]
	var black, unmarked facts
	for symbol := range len(d.rules.Letters) {
		var shown facts
		pegs, marked := guess.and(spotsOf(symbol)), 0
		for c := range pegs.all() {
			mark := clue.Mark(c.spot())
			if mark == game.Black {
				black.yes = black.yes.or(c.alone())
			} else {
				shown.no = shown.no.or(c.alone())
			}
			if mark != game.Empty {
				marked++
			}
		}
		if marked < pegs.size() {
			shown.no = shown.no.or(atLeast(symbol, marked+1).alone())
		}
		switch {
		case marked == 0:
			unmarked.no = unmarked.no.or(shown.no.copies())
		case !shown.empty():
			shown.yes = atLeast(symbol, marked).alone()
			d.plain = append(d.plain, rule{reason: ByMarks, clues: cited, terms: shown, effort: effortMarks})
		}
	}
	d.plain = append(d.plain,
		rule{reason: ByMarks, clues: cited, terms: black, effort: effortGlance},
		rule{reason: ByMarks, clues: cited, terms: unmarked, effort: effortGlance})
}

// addShape adds the rules that need no clue.
func (d *deducer) addShape() {
	d.plain = append(d.plain, rule{reason: ByLength, terms: facts{yes: d.claims.copies()}, total: d.rules.Length, effort: effortLength})
	if d.rules.Feedback == game.Presence {
		return
	}
	telling := inEveryLane(1 | spotLane)
	for _, guess := range d.guesses {
		telling = telling.or(guess)
	}
	for symbol := range len(d.rules.Letters) {
		own := d.claims.and(telling).and(inLane(symbol, copyLane|spotLane))
		d.plain = append(d.plain, rule{reason: BySymbol, terms: facts{yes: own}, about: symbol, effort: effortSymbol})
	}
	for spot := range d.rules.Length {
		d.plain = append(d.plain, rule{reason: BySpot, terms: facts{yes: d.claims.and(inSpot(spot))}, total: 1, about: spot, effort: effortSpot})
	}
}

// addCombinations adds the rules that set a clue against the whole code, or against another clue.
func (d *deducer) addCombinations() {
	if d.rules.Feedback == game.Marks {
		return // marks have already said all that their counts could
	}
	from := max(len(d.turns)-recentTurns, 0)
	count := len(d.turns) - from
	d.combined = make([]rule, 0, count*count) // which is usually enough
	for j := from; j < len(d.turns); j++ {
		rest, left := d.claims.copies().except(d.guesses[j]), d.rules.Length-d.turns[j].Clue.Right
		d.combined = append(d.combined, rule{reason: ByRest, clues: []int{j}, terms: facts{yes: rest}, total: left, effort: effortRest})
		for i := from; i < j; i++ {
			cited, a, b := []int{i, j}, d.turns[i].Clue, d.turns[j].Clue
			shared := d.guesses[i].and(d.guesses[j]).copies()
			d.combined = append(d.combined, rule{
				reason: ByRest, clues: cited, terms: facts{yes: rest.except(d.guesses[i])}, total: left - a.Right, shared: shared, effort: effortRestOfTwo,
			})
			d.addComparison(ByRight, cited, d.guesses[i].copies(), d.guesses[j].copies(), b.Right-a.Right, maxSwapped)
			if d.rules.Feedback == game.Counts {
				d.addComparison(ByExact, cited, d.guesses[i].spots(), d.guesses[j].spots(), b.Exact-a.Exact, maxMoved)
			}
		}
	}
}

func (d *deducer) addComparison(reason Reason, cited []int, before, after set, gain, limit int) {
	terms := facts{yes: after.except(before), no: before.except(after)}
	if changed := terms.no.size(); changed > 0 && changed <= limit && changed < d.rules.Length {
		d.combined = append(d.combined, rule{reason: reason, clues: cited, terms: terms, total: gain + changed, effort: changed * effortPerChange})
	}
}
