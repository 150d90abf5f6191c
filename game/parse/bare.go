package parse

import (
	"strings"
	"unicode/utf8"

	"mastermind/game"
)

// The sizes of a code that stands alone in a chat.
const (
	shortestBare = 3
	longestBare  = 6
	maxBareBytes = 200
)

// IsBare reports whether a chat message is a code and nothing else: one word of its letters, or its symbols one by one.
// Guess also finds a code in "as me", "try CDAT" and "12:30?", which among people's talk are none.
func IsBare(rules game.Rules, typed string, names map[string]byte) bool {
	return mayBeBare(typed) && rules.Check(game.Code(newLexicon(rules, names).bare(typed))) == nil
}

// Sieve tells most talk from codes without knowing the game. It lets through all that IsBare could.
type Sieve struct{ modes []lexicon }

// Add has the sieve let through a mode's codes, of any size, with these names for its symbols.
func (s *Sieve) Add(rules game.Rules, names map[string]byte) {
	s.modes = append(s.modes, newLexicon(rules, names))
}

// Passes reports whether a message could be a bare code.
func (s *Sieve) Passes(typed string) bool {
	if !mayBeBare(typed) {
		return false
	}
	for _, l := range s.modes {
		if letters := l.bare(typed); len(letters) >= shortestBare && len(letters) <= longestBare && l.isAllLetters(letters) {
			return true
		}
	}
	return false
}

// mayBeBare is a quick look: a question, a mention, a link, a price or a long sentence is talk.
func mayBeBare(typed string) bool {
	if len(typed) > maxBareBytes || strings.ContainsAny(typed, "?¿？@#$€£%&/:<>='’") || !utf8.ValidString(typed) {
		return false
	}
	words := 0
	for word := range strings.FieldsSeq(typed) {
		if strings.Trim(word, "[](),-") != "" {
			words++
		}
	}
	return words <= longestBare
}

// bare returns the letters that a text spells, or "".
func (l lexicon) bare(typed string) string {
	tokens := l.scan(typed)
	if len(tokens) == 1 {
		return tokens[0].normalized()
	}
	letters := make([]byte, len(tokens))
	for i, t := range tokens {
		if letters[i] = t.letter; t.letter == 0 {
			return ""
		}
	}
	return string(letters)
}
