package parse

import (
	"slices"
	"strings"
)

// reading is one way to take a typed guess, with a token for each peg.
type reading []token

func (r reading) letters() string {
	letters := make([]byte, len(r))
	for i, peg := range r {
		letters[i] = peg.letter
	}
	return string(letters)
}

// copies takes apart a reading that gives its code more than once, each time
// in another form, as a board does: "🐱🐶🐜🐯 CDAT" or "C Cat, D Dog, …".
func (r reading) copies(length int) []reading {
	if len(r) <= length {
		return []reading{r}
	}
	var byForm [formCount]reading
	for _, peg := range r {
		if peg.form == asWord {
			peg.form = asName // an unknown word counts as a name
		}
		byForm[peg.form] = append(byForm[peg.form], peg)
	}
	copies := slices.DeleteFunc(byForm[:], func(one reading) bool { return one == nil })
	for _, one := range copies {
		if len(one) != len(copies[0]) || len(one) != length && one.letters() != copies[0].letters() {
			return []reading{r}
		}
	}
	return copies
}

// readings lists the ways to take some tokens, since a word can be a name, several names or a run of letters.
// If no reading is a code, the player is told what is wrong with the likeliest.
func (l lexicon) readings(tokens []token) (likeliest reading, others []reading) {
	if len(tokens) == 1 && len(tokens[0].chars) > 1 {
		return l.wordReadings(tokens[0])
	}
	tokens = l.regrouped(tokens)
	named := slices.ContainsFunc(tokens, func(t token) bool { return t.form == asName })
	wordy := named || slices.ContainsFunc(tokens, func(t token) bool { return t.form == asWord && !l.isRun(t, false) })

	likeliest = l.spell(tokens, func(t token) bool { return t.form == asWord && l.isRun(t, wordy) })
	runs := l.spell(tokens, func(t token) bool { return t.form == asWord })
	letters := l.spell(tokens, func(token) bool { return true })
	if len(likeliest) != l.rules.Length && len(runs.copies(l.rules.Length)[0]) == l.rules.Length && !named {
		likeliest = runs
	}
	return likeliest, []reading{runs, letters}
}

// wordReadings is readings for a guess of a single word.
func (l lexicon) wordReadings(word token) (likeliest reading, others []reading) {
	letters := l.spell([]token{word}, func(token) bool { return true })
	if len(letters) == l.rules.Length {
		return letters, nil // BEAR is B, E, A, R, and not one bear
	}
	pieces, names := l.split(word, true)
	if l.isAllLetters(word.normalized()) && (names < 2 || names < len(pieces)) {
		return letters, nil // CATDE is one letter too many, and not Cat, D, E
	}
	likeliest = letters
	if names > 1 || word.form == asName {
		likeliest = l.spell(pieces, func(t token) bool { return t.form == asWord && l.isRun(t, true) })
	}
	isWord := func(t token) bool { return t.form == asWord }
	others = []reading{l.spell(pieces, isWord)}
	if singular, names := l.split(word, false); names > 1 {
		others = append(others, l.spell(singular, isWord)) // the S of CatSDogAnt may be a snake
	}
	return likeliest, others
}

// isRun reports whether a word that is no name looks more like a run of
// letters than like the name of something unknown: "AT", but not "Fox".
func (l lexicon) isRun(word token, amongWords bool) bool {
	normalized := word.normalized()
	return isNumber(normalized) || l.isAllLetters(normalized) && (!amongWords || len(normalized) <= 2 || word.typed == strings.ToUpper(word.typed))
}

func isNumber(word string) bool { return word != "" && strings.Trim(word, "0123456789") == "" }

// spell replaces the chosen words by their letters.
func (l lexicon) spell(tokens []token, chosen func(token) bool) reading {
	var pegs reading
	for _, t := range tokens {
		if len(t.chars) < 2 || !chosen(t) {
			pegs = append(pegs, t)
			continue
		}
		for i, c := range t.chars {
			if c.typed == "" && i > 0 { // the second half of ß, which is one character and no symbol
				pegs[len(pegs)-1] = token{form: asLetter, typed: t.chars[i-1].typed}
				continue
			}
			pegs = append(pegs, l.word(t.chars[i:i+1]))
		}
	}
	return pegs
}

// split finds the names that cover most of a word. What lies between them is left as words.
func (l lexicon) split(word token, plurals bool) (pieces []token, names int) {
	normalized := word.normalized()
	// covered[i] is how many characters from i on can be covered by names, and size[i] is the length of the name
	// to take at i.
	covered, size := make([]int, len(normalized)+1), make([]int, len(normalized))
	for at := len(normalized) - 1; at >= 0; at-- {
		covered[at] = covered[at+1]
		for end := at + 2; end <= min(len(normalized), at+l.longest); end++ {
			if _, ok := l.name(normalized[at:end], plurals); ok && end-at+covered[end] >= covered[at] {
				covered[at], size[at] = end-at+covered[end], end-at
			}
		}
	}
	for at := 0; at < len(normalized); {
		end := at + size[at]
		if end > at {
			names++
		} else {
			for end < len(normalized) && size[end] == 0 {
				end++
			}
		}
		pieces, at = append(pieces, l.word(word.chars[at:end])), end
	}
	return pieces, names
}

// regrouped joins a name of two words, and separates names that were run together.
func (l lexicon) regrouped(tokens []token) []token {
	var regrouped []token
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		if i+1 < len(tokens) && len(t.chars) > 2 && len(tokens[i+1].chars) > 2 {
			if letter, ok := l.name(t.normalized()+tokens[i+1].normalized(), true); ok {
				i++
				regrouped = append(regrouped, token{asName, letter, t.typed + " " + tokens[i].typed, slices.Concat(t.chars, tokens[i].chars)})
				continue
			}
		}
		if pieces, names := l.split(t, true); names > 1 && names == len(pieces) {
			regrouped = append(regrouped, pieces...)
			continue
		}
		regrouped = append(regrouped, t)
	}
	return regrouped
}
