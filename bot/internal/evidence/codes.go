package evidence

import (
	"bytes"
	"math/bits"
	"strings"

	"mastermind/game"
)

// mostCodes is the size of the largest game whose guesses are judged, since judging tries every code.
const mostCodes = 300_000

// Judges reports whether guesses under some rules can be judged.
func Judges(rules game.Rules) bool { return rules.CodeCount() <= mostCodes }

// code is a game.Code in a form that is quick to compare. It has a bit for each symbol at each peg, and one for each
// symbol's first use, its second and so on. Up to mostCodes, those fit a word wherever clues count pegs in place.
type code struct {
	game.Code
	pegs, uses uint64
}

func pack(rules game.Rules, plain game.Code) code {
	c := code{Code: plain}
	for peg := range len(plain) {
		first := strings.IndexByte(rules.Letters, plain[peg]) * rules.Length
		c.pegs |= 1 << (first + peg)
		c.uses |= 1 << (first + strings.Count(string(plain[:peg]), string(plain[peg:peg+1])))
	}
	return c
}

// partSizes counts the secrets that would give each clue.
func partSizes(rules game.Rules, secrets []code, guess code) (sizes []int) {
	if rules.Feedback == game.Counts {
		const values = 7 // that a count can have
		sizes = make([]int, values*values)
		for _, secret := range secrets {
			sizes[values*bits.OnesCount64(secret.pegs&guess.pegs)+bits.OnesCount64(secret.uses&guess.uses)]++
		}
		return sizes
	}
	parts := map[game.Clue]int{}
	for _, secret := range secrets {
		clue := rules.Score(secret.Code, guess.Code)
		if _, known := parts[clue]; !known {
			parts[clue], sizes = len(sizes), append(sizes, 0)
		}
		sizes[parts[clue]]++
	}
	return sizes
}

// codesThatFit lists the codes that fit a turn.
func codesThatFit(rules game.Rules, turn game.Turn) (fitting []code) {
	eachCode(rules, make([]byte, 0, rules.Length), 0, func(letters []byte) {
		if rules.Score(game.Code(letters), turn.Guess) == turn.Clue {
			fitting = append(fitting, pack(rules, game.Code(letters)))
		}
	})
	return fitting
}

// eachCode visits the codes that begin with start and go on with symbols from an index. Where order does not count,
// it visits one order of each.
func eachCode(rules game.Rules, start []byte, from int, visit func([]byte)) {
	if len(start) == rules.Length {
		visit(start)
		return
	}
	for i := from; i < len(rules.Letters); i++ {
		next := 0
		if rules.Feedback == game.Presence {
			next = i
		}
		if letter := rules.Letters[i]; rules.Repeats || bytes.IndexByte(start, letter) < 0 {
			eachCode(rules, append(start, letter), next, visit)
		}
	}
}
