package render

import (
	"errors"
	"strconv"
	"strings"

	"mastermind/bot/internal/action"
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
	if b.Solo() {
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

// GuessedOnKeypad answers the latest guess of a board that has one player.
func (r Renderer) GuessedOnKeypad(b *app.Board) chat.Message {
	line := r.guessLine(b)
	var remark string
	if afterGuess := kindOf(b.Kind).afterGuess; afterGuess != nil && !b.Won() {
		remark = afterGuess(r, b)
	}
	return collapsible(r.keypadMessage(b, lines(line, r.cheer(b), remark), ""), b, line)
}

// GuessReceipt is what is left of the private message from which a shared guess was made. The board follows below it.
func (r Renderer) GuessReceipt(b *app.Board) chat.Message {
	if b.Over() {
		return chat.Message{Content: lines(r.guessLine(b), r.cheer(b), r.solution(b))}
	}
	return chat.Message{Content: r.guessLine(b)}
}

// TooLate answers a guess on a game that was over.
func (r Renderer) TooLate(b *app.Board) chat.Message {
	return r.keypadMessage(b, r.Say("ending.too_late"), "")
}

// PlayedTwice answers a second tap on the latest guess.
func (r Renderer) PlayedTwice(b *app.Board) string {
	return r.Say("guess.again", "code", string(b.Turns[len(b.Turns)-1].Guess), "turn", r.Number(len(b.Turns)))
}

// BadDraft redraws a keypad whose guess was refused, with any clue that it had not seen. A draft that can be corrected stays.
func (r Renderer) BadDraft(b *app.Board, pressed string, fault *game.GuessError) chat.Message {
	said := r.fault(b, game.Code(pressed), fault)
	if fault.Fault == game.AlreadyGuessed {
		pressed = ""
	}
	return r.keypadMessage(b, said, draftOf(b.Rules, pressed))
}

const longestQuote = 20

// BadGuess says why a guess did not count, and offers to correct it. letters is the
// reading that takes the board's letters as they stand, if the player's own initials give others.
func (r Renderer) BadGuess(bad app.BadGuess, typed string, letters game.Code) chat.Message {
	id := action.IDArg(bad.Board.ID)
	m := r.badCode(bad, func(code game.Code) string { return action.Guess.ID(id, string(code)) })
	last := row(r.editButton(bad.Board.ID, typed))
	if letters != "" {
		last = append(last, r.button("always_letters", chat.Plain, action.Guess, id, string(letters), action.FlagArg(false), action.FlagArg(true)))
	}
	m.Rows = append(m.Rows, last)
	return m
}

// badCode says what is wrong with a code. Where it has several readings, each gets the button that play names.
func (r Renderer) badCode(bad app.BadGuess, play func(game.Code) string) chat.Message {
	fault, b := &game.GuessError{Fault: game.UnknownSymbol}, &bad.Board
	errors.As(bad.Err, &fault)
	return chat.Message{Content: lines(r.fault(b, bad.Code, fault), r.legend(b.Rules), small(r.boardTitle(b))), Rows: r.readingButtons(b.Rules, fault.Readings, play)}
}

func (r Renderer) fault(b *app.Board, code game.Code, fault *game.GuessError) (said string) {
	rules, family := b.Rules, familyOf(b.Rules)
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
	case game.DoesNotFit:
		said = r.brokenClue(b, code)
	case game.Ambiguous:
		var readings []string
		for _, reading := range fault.Readings[:min(len(fault.Readings), mostReadings)] {
			readings = append(readings, "`"+string(reading)+"`")
		}
		if len(fault.Readings) > mostReadings {
			readings = append(readings, "…")
		}
		said = r.Say("guess.ambiguous", "readings", strings.Join(readings, " / "))
	}
	return said
}

// brokenClue shows why a code cannot be the secret.
func (r Renderer) brokenClue(b *app.Board, code game.Code) string {
	i := b.BrokenClue(code)
	turn := b.Turns[i]
	return r.Say("guess.does_not_fit", "turn", r.Number(i+1), "code", string(code), "guess", string(turn.Guess),
		"would", r.verdict(b.Rules, b.Rules.Score(code, turn.Guess)), "verdict", r.verdict(b.Rules, turn.Clue))
}
