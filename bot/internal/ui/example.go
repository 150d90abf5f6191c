package ui

import (
	"strings"

	"mastermind/game"
)

// Example returns a guess with its first symbol in place, its second misplaced, and the rest wrong.
// A size with too few symbols for that gets a guess that is merely close.
func Example(rules game.Rules) (secret, guess game.Code) {
	l, n := rules.Letters, rules.Length
	if HasWrongToSpare(rules) {
		return game.Code(l[:n]), game.Code(l[:1] + l[2:3] + l[n:2*n-2])
	}
	l = strings.Repeat(l, n)
	if len(rules.Letters) == n { // every symbol is in the code, so only their order can be wrong
		return game.Code(l[:n]), game.Code(l[:1] + l[2:3] + l[1:2] + l[3:n])
	}
	return game.Code(l[:n]), game.Code(l[:1] + l[2:n+1])
}

// HasWrongToSpare reports whether there are enough symbols for the usual Example.
func HasWrongToSpare(rules game.Rules) bool { return len(rules.Letters) >= 2*rules.Length-2 }

// ExampleCodes shows the Example's secret and guess.
func ExampleCodes(r Renderer, rules game.Rules) string {
	secret, guess := Example(rules)
	return r.Say("help.codes", "secret", r.Code(rules, secret), "guess", r.Code(rules, guess))
}
