package render

import (
	"errors"
	"strconv"
	"strings"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/game"
)

// Guessed answers the latest guess of a shared board.
func (r Renderer) Guessed(b *app.Board) chat.Message {
	line := r.guessLine(b)
	return collapsible(r.boardMessage(b, lines(line, r.cheer(b))), b, line)
}

// guessLine has the verdict before the name, which may look like one.
func (r Renderer) guessLine(b *app.Board) string {
	rules, last := b.Rules, len(b.Turns)-1
	turn := b.Turns[last]
	code, verdict := r.code(rules, turn.Guess), r.verdict(rules, turn.Clue)
	line := code + " → " + bold(verdict)
	if r.WordsOnly {
		line = r.Say("board.row_in_words", "turn", strconv.Itoa(last+1), "code", code, "verdict", verdict)
	}
	if b.Private {
		return line
	}
	return line + dot + r.name(b.Guesser(last).Name)
}

// cheer goes only with the winning guess itself, so that a game has one.
func (r Renderer) cheer(b *app.Board) string {
	if !b.Won() {
		return ""
	}
	return r.emoji("🎉") + bold(r.Say("ending.cheer"))
}

// GuessedOnKeypad answers the latest guess to its player, with their keypad.
func (r Renderer) GuessedOnKeypad(b *app.Board) chat.Message {
	line := r.guessLine(b)
	m := r.keypadMessage(b, lines(line, r.cheer(b)), "")
	if !b.Private {
		return m
	}
	return collapsible(m, b, line)
}

// TooLate answers a guess on a game that was over.
func (r Renderer) TooLate(b *app.Board) chat.Message {
	return r.keypadMessage(b, r.Say("ending.too_late"), "")
}

// PlayedTwice answers a second tap on a guess that ended its game.
func (r Renderer) PlayedTwice(b *app.Board) string {
	return r.Say("guess.again", "code", string(b.Turns[len(b.Turns)-1].Guess), "turn", r.Number(len(b.Turns)))
}

// GuessedBefore shows a keypad the clue to a guess that it may not have seen.
func (r Renderer) GuessedBefore(b *app.Board, fault *game.GuessError) chat.Message {
	return r.keypadMessage(b, r.fault(b.Rules, fault), "")
}

const longestQuote = 20

// BadGuess says why a guess did not count.
func (r Renderer) BadGuess(bad app.BadGuess) chat.Message {
	fault := &game.GuessError{Fault: game.UnknownSymbol}
	errors.As(bad.Err, &fault)
	return chat.Message{Content: lines(r.fault(bad.Rules, fault), r.legend(bad.Rules), small(r.boardTitle(bad.Kind, bad.Rules)))}
}

func (r Renderer) fault(rules game.Rules, fault *game.GuessError) (said string) {
	family := familyOf(rules)
	switch fault.Fault {
	case game.WrongLength:
		said = r.Say("guess.length."+family, "length", r.Number(rules.Length)) + " " + r.Count("guess.counted", fault.Count)
	case game.UnknownSymbol:
		said = r.Say("guess.invalid."+family, "typed", escapeMarkdown(shorten(fault.Text, longestQuote)))
	case game.RepeatedSymbol:
		said = r.Say("guess.repeated."+family, "symbol", r.symbol(rules, fault.Text[0]))
	case game.AlreadyGuessed:
		id := "guess.again"
		if rules.Feedback == game.Presence {
			id = "guess.again_any_order"
		}
		said = r.Say(id, "code", fault.Text, "turn", r.Number(fault.Count))
	case game.Ambiguous:
		readings := make([]string, len(fault.Readings))
		for i, reading := range fault.Readings {
			readings[i] = "`" + string(reading) + "`"
		}
		said = r.Say("guess.ambiguous", "readings", strings.Join(readings, " / "))
	}
	return said
}
