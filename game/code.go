package game

import (
	"crypto/rand"
	"fmt"
	"io"
	"math/big"
	"slices"
	"strings"
)

// Code is a secret or a guess, as its symbols' letters: "CDAT".
type Code string

// Codes lists the secrets that can be told apart, ordered by Letters. Where
// order does not count, each set of symbols stands once.
func (r Rules) Codes() []Code {
	var codes []Code
	var extend func(prefix string, from int)
	extend = func(prefix string, from int) {
		if len(prefix) == r.Length {
			codes = append(codes, Code(prefix))
			return
		}
		for i := from; i < len(r.Letters); i++ {
			letter := r.Letters[i : i+1]
			switch {
			case !r.Repeats && strings.Contains(prefix, letter):
			case r.Feedback == Presence:
				extend(prefix+letter, i)
			default:
				extend(prefix+letter, 0)
			}
		}
	}
	extend("", 0)
	return codes
}

// CodeCount returns how many codes Codes would list, without listing them.
func (r Rules) CodeCount() int {
	count, symbols := 1, len(r.Letters)
	for peg := range r.Length {
		switch {
		case r.Feedback == Presence && r.Repeats:
			count = count * (symbols + peg) / (peg + 1)
		case r.Feedback == Presence:
			count = count * (symbols - peg) / (peg + 1)
		case r.Repeats:
			count *= symbols
		default:
			count *= symbols - peg
		}
	}
	return count
}

// Draw picks a secret uniformly from those that can be told apart. Real games pass crypto/rand.Reader.
func (r Rules) Draw(random io.Reader) (Code, error) {
	if !r.playable() {
		return "", errUnplayable
	}
	pool, code := []byte(r.Letters), make([]byte, r.Length)
	for i := range code {
		drawn, err := rand.Int(random, big.NewInt(int64(len(pool))))
		if err != nil {
			return "", fmt.Errorf("drawing a secret: %w", err)
		}
		at := int(drawn.Int64())
		code[i] = pool[at]
		switch {
		case !r.Repeats:
			pool = slices.Delete(pool, at, at+1)
		case r.Feedback == Presence:
			// ABC has six orders and AAA has one. Adding a copy of each drawn symbol (Pólya's urn) makes up for that exactly.
			pool = append(pool, code[i])
		}
	}
	return Code(code), nil
}

// Check returns a *GuessError unless the code is one of these rules'.
func (r Rules) Check(code Code) error {
	if len(code) != r.Length {
		return &GuessError{Fault: WrongLength, Count: len(code)}
	}
	for i := range len(code) {
		if !r.Has(code[i]) {
			return &GuessError{Fault: UnknownSymbol, Text: string(code[i : i+1])}
		}
	}
	for i := range len(code) {
		if !r.Repeats && strings.IndexByte(string(code[:i]), code[i]) >= 0 {
			return &GuessError{Fault: RepeatedSymbol, Text: string(code[i : i+1])}
		}
	}
	return nil
}
