package ui

import (
	"strconv"

	"mastermind/game"
)

// BrokenClueText says which is the first clue that rules a code out, and how it does.
func BrokenClueText(r Renderer, b *Board, code game.Code) string {
	return brokenText(r, b, b.BrokenClue(code), code)
}

// MisfitText is for a guess that is a Misfit. Of the clues before it, it names the one that rules it out most plainly.
func MisfitText(r Renderer, b *Board, turn int) string {
	code := b.Turns[turn].Guess
	plainest, most := b.BrokenClue(code), 0
	for i, earlier := range b.Turns[:turn] {
		off := b.Rules.Score(code, earlier.Guess).Right - earlier.Clue.Right
		if off = max(off, -off); off > 0 && earlier.Clue.Right == 0 {
			off += b.Rules.Length // nothing is plainer than a symbol that is out
		}
		if off > most {
			plainest, most = i, off
		}
	}
	return brokenText(r, b, plainest, code)
}

func brokenText(r Renderer, b *Board, i int, code game.Code) string {
	turn := b.Turns[i]
	would := b.Rules.Score(code, turn.Guess)
	say := func(id, wanted, has string, more ...string) string {
		return r.Say(id, append(more, "turn", r.Number(i+1), "code", string(code), "guess", string(turn.Guess), "wanted", wanted, "has", has)...)
	}
	right, exact := "misfit.right", "misfit.exact"
	if FamilyOf(b.Rules) == Colors { // their clues speak of pegs, and a color that repeats is not simply reused
		right, exact = "misfit.pegs", "misfit.black"
	}
	switch {
	case b.Rules.Feedback == game.Marks: // a spot says more than a count
	case would.Right != turn.Clue.Right:
		return say(right, strconv.Itoa(turn.Clue.Right), strconv.Itoa(would.Right))
	case would.Exact != turn.Clue.Exact:
		return say(exact, strconv.Itoa(turn.Clue.Exact), strconv.Itoa(would.Exact))
	}
	spot := 0
	for would.Mark(spot) == turn.Clue.Mark(spot) {
		spot++
	}
	return say("misfit.mark", r.MarkName(turn.Clue.Mark(spot)), r.MarkName(would.Mark(spot)), "spot", strconv.Itoa(spot+1))
}
