package board

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"mastermind/bot/internal/core"
	"mastermind/game"
	"mastermind/game/parse"
)

// Input is a code as a player gave it.
type Input struct {
	text  string
	exact bool
}

// Typed is whatever a player has written.
func Typed(text string) Input { return Input{text: text} }

// Exactly is a code that a button carries.
func Exactly(code game.Code) Input { return Input{string(code), true} }

// InitialsError is a guess that could be the board's letters, or the initials of the player's own language.
type InitialsError struct {
	*game.GuessError
	Letters game.Code // the reading by the board's letters; "" if they give none
}

func (e InitialsError) Unwrap() error { return e.GuessError }

// Read reads a code with the names of the player's language or, failing that, of the shared board's.
// Bare letters may also be the initials of the player's own names.
func (in Input) Read(t *core.Tx, rules game.Rules) (game.Code, error) {
	if in.exact {
		return game.Code(in.text), nil
	}
	a, c := t.App, t.Caller
	own := a.Texts.For(c.Locale)
	names := a.Names.In(own, rules)
	code, err := parse.Guess(rules, in.text, names)
	if err != nil {
		if shared, sharedErr := parse.Guess(rules, in.text, a.Names.In(a.Texts.For(c.SharedLocale()), rules)); sharedErr == nil {
			code, err = shared, nil
		}
	}
	if own.Tag == "en" || err == nil && c.Profile.BoardLetters { // the board's letters are English initials
		return code, err
	}
	if err != nil {
		code = ""
	}
	var readings []game.Code
	if err == nil {
		readings = append(readings, code)
	}
	for _, reading := range byInitials(rules, in.text, names) {
		// Where order does not count, two readings can be one move.
		if !slices.ContainsFunc(readings, func(other game.Code) bool { return rules.Wins(rules.Score(other, reading)) }) {
			readings = append(readings, reading)
		}
	}
	switch len(readings) {
	case 0:
		return "", err
	case 1:
		return readings[0], nil
	}
	return "", InitialsError{&game.GuessError{Fault: game.Ambiguous, Readings: readings}, code}
}

// byInitials lists the codes whose symbols' names begin with the typed letters. Those
// that take each letter the same way throughout come first, as the likeliest.
func byInitials(rules game.Rules, typed string, names map[string]byte) []game.Code {
	letters := bareLetters(typed, rules.Length)
	if letters == "" {
		return nil
	}
	meanings := map[game.Code][]byte{}
	for name, symbol := range names {
		first, _ := utf8.DecodeRuneInString(name)
		initial := bareLetters(string(first), 1)
		meanings[initial] = append(meanings[initial], symbol)
	}
	codes := []game.Code{""}
	for i := range len(letters) {
		var longer []game.Code
		for _, code := range codes {
			for _, symbol := range meanings[letters[i:i+1]] {
				longer = append(longer, code+game.Code(rune(symbol)))
			}
		}
		codes = longer
	}
	codes = slices.DeleteFunc(codes, func(code game.Code) bool {
		_, err := game.New(rules, code)
		return err != nil
	})
	slices.SortFunc(codes, func(a, b game.Code) int { return cmp.Or(distinct(a)-distinct(b), cmp.Compare(a, b)) })
	return codes
}

// bareLetters returns a text as capitals if it is so many letters, however they are set apart or decorated, and otherwise "".
func bareLetters(typed string, length int) game.Code {
	if strings.Contains(typed, "→") { // a row of the board, whose letters are the board's
		return ""
	}
	alphabet := game.Rules{Letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZ", Length: length, Repeats: true}
	letters, err := parse.Guess(alphabet, typed, nil)
	if err != nil {
		return ""
	}
	return letters
}

func distinct(code game.Code) int {
	return len(slices.Compact(slices.Sorted(slices.Values([]byte(code)))))
}
