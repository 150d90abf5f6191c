package parse

import "slices"

// rowDigits is the most digits in the number of a row that is pasted while its game runs.
const rowDigits = 3

// withoutChatter drops the words around a code: the command before it, an "and"
// within it, the rest of its row on a board, and a second paste of it.
func (l lexicon) withoutChatter(tokens []token) []token {
	for len(tokens) > 1 && slices.Contains([]string{"GUESS", "CODE", "TRY"}, tokens[0].normalized()) {
		tokens = tokens[1:]
	}
	tokens = l.withoutRowText(tokens)
	if len(tokens) == 2 && l.isCodeWord(tokens[0]) && tokens[0].normalized() == tokens[1].normalized() {
		return tokens[:1]
	}
	if len(tokens) > 1 && l.isCodeWord(tokens[0]) && tokens[0].form == asName && tokens[0].normalized() == reading(tokens[1:]).letters() {
		return tokens[1:] // in "CAT (Cat, Ant, Tiger)" the first word is the code, and no cat
	}
	var kept []token
	for i, t := range tokens {
		if i > 0 && tokens[i-1].form == asName && slices.Contains([]string{"FACE", "CIRCLE", "SQUARE", "HEART"}, t.normalized()) {
			continue // an emoji's name, as dictation gives it
		}
		if i == 0 || i == len(tokens)-1 || !l.isConjunction(t, tokens[i+1], len(tokens)) {
			kept = append(kept, t)
		}
	}
	return kept
}

func (l lexicon) isConjunction(t, next token, tokens int) bool {
	switch t.normalized() {
	case "AND", "THEN", "UND":
		return true
	case "ET", "Y": // these could be letters too
		return next.form == asName && tokens > l.rules.Length && !l.rules.Has(t.letter)
	}
	return false
}

// withoutRowText cuts a board's row down to its code, which stands there as
// emoji and then as letters, between the row's number and its clue.
func (l lexicon) withoutRowText(tokens []token) []token {
	row, length := tokens, l.rules.Length
	if len(row) > 0 && isNumber(row[0].normalized()) && len(row[0].chars) <= rowDigits {
		row = row[1:]
		if len(row) == 1 && l.isCodeWord(row[0]) && !isNumber(row[0].normalized()) {
			return row
		}
	}
	if len(row) <= length || len(row[length].chars) != length ||
		slices.ContainsFunc(row[:length], func(t token) bool { return t.form != asEmoji }) {
		return tokens
	}
	// These words of a clue, in English and French, happen to be spelled in animals' letters.
	rest := slices.DeleteFunc(slices.Clone(row[length+1:]), func(t token) bool {
		return t.typed == "place" || t.typed == "placés"
	})
	hasMore := len(row) > length+1
	hasProse := slices.ContainsFunc(rest, func(t token) bool { return t.form == asWord && !l.isAllLetters(t.normalized()) })
	if hasMore && (!hasProse || slices.ContainsFunc(rest, l.isCodeWord)) {
		return tokens // the rest does not look like a clue, and may be the guess that was meant
	}
	return row[:length+1]
}

func (l lexicon) isCodeWord(t token) bool {
	return len(t.chars) == l.rules.Length && l.isAllLetters(t.normalized())
}

// withoutEchoes makes one token of a symbol that stands beside itself in other forms: "Bear 🐻", or "🐻 B Bear".
func withoutEchoes(tokens []token) []token {
	var kept []token
	var forms []form // in which the last symbol has been given
	for i, t := range tokens {
		if i == 0 || t.letter == 0 || t.letter != tokens[i-1].letter || slices.Contains(forms, t.form) {
			kept, forms = append(kept, t), nil
		} else {
			kept[len(kept)-1].chars = nil // so that it is not spelled out as B, E, A, R
		}
		forms = append(forms, t.form)
	}
	return kept
}
