package handler

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"mastermind/bot/internal/app"
	"mastermind/game"
)

func exactly(code game.Code) app.CodeReader {
	return func(game.Rules) (game.Code, error) { return code, nil }
}

// initialsError is a guess that could be the board's letters, or the initials of the player's own language.
type initialsError struct {
	*game.GuessError
	letters game.Code // the reading by the board's letters; "" if they give none
}

func (e initialsError) Unwrap() error { return e.GuessError }

// reader reads a code with the names of the player's language or, failing that, of the shared board's.
// Bare letters may also be the initials of the player's own names.
func (r *Router) reader(c *call, typed string) app.CodeReader {
	return func(rules game.Rules) (game.Code, error) {
		names := r.names.In(c.own(), rules)
		code, err := rules.Parse(typed, names)
		if err != nil {
			if shared, sharedErr := rules.Parse(typed, r.names.In(c.shared(), rules)); sharedErr == nil {
				code, err = shared, nil
			}
		}
		if c.own().Tag == "en" || err == nil && c.caller.Profile.BoardLetters { // the board's letters are English initials
			return code, err
		}
		if err != nil {
			code = ""
		}
		var readings []game.Code
		if err == nil {
			readings = append(readings, code)
		}
		for _, reading := range byInitials(rules, typed, names) {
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
		return "", initialsError{&game.GuessError{Fault: game.Ambiguous, Readings: readings}, code}
	}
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
	letters, err := alphabet.Parse(typed, nil)
	if err != nil {
		return ""
	}
	return letters
}

func distinct(code game.Code) int {
	return len(slices.Compact(slices.Sorted(slices.Values([]byte(code)))))
}
