package play

import (
	"errors"
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/board"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/ui"
	"mastermind/game"
)

// guessedScreen answers the latest guess of a shared board.
func guessedScreen(r ui.Renderer, b *ui.Board) chat.Message {
	line := guessLine(r, b)
	return ui.Collapsible(ui.BoardMessage(r, b, ui.Lines(line, cheer(r, b))), b, line)
}

// guessLine has the verdict before the name, which may look like one.
func guessLine(r ui.Renderer, b *ui.Board) string {
	if r.FullScreen { // the latest clue is part of its figure
		return ""
	}
	rules, last := b.Rules, len(b.Turns)-1
	turn := b.Turns[last]
	code, verdict := r.Code(rules, turn.Guess), r.Verdict(rules, turn.Clue)
	line := code + " → " + ui.Bold(verdict)
	if r.WordsOnly {
		line = r.Say("board.row_in_words", "turn", strconv.Itoa(last+1), "code", code, "verdict", verdict)
	}
	if b.Solo() {
		return line
	}
	return line + ui.Dot + r.Name(b.Guesser(last).Name)
}

// cheer goes only with the winning guess itself, so that a game has one.
func cheer(r ui.Renderer, b *ui.Board) string {
	if !b.Won() {
		return ""
	} else if b.Look.Beaten {
		return r.Say("ending.cheer_beaten")
	}
	return r.Emoji("🎉") + ui.Bold(r.Say("ending.cheer"))
}

// guessedOnKeypadScreen answers the latest guess of a board that has one player.
func guessedOnKeypadScreen(r ui.Renderer, b *ui.Board) chat.Message {
	line := guessLine(r, b)
	var remark string
	if !b.Won() {
		remark = b.Look.Remark.Say(r, b)
	}
	return ui.Collapsible(ui.KeypadMessage(r, b, ui.Lines(line, cheer(r, b), remark), ""), b, line)
}

// guessReceiptScreen is what is left of the private message from which a shared guess was made. The channel's board follows below it.
func guessReceiptScreen(r ui.Renderer, b *ui.Board) chat.Message {
	if b.Over() {
		return chat.Message{Content: ui.Lines(guessLine(r, b), cheer(r, b), ui.Solution(r, b))}
	}
	return chat.Message{Content: guessLine(r, b)}
}

// tooLateScreen answers a guess on a game that was over.
func tooLateScreen(r ui.Renderer, b *ui.Board) chat.Message {
	return ui.KeypadMessage(r, b, r.Say("ending.too_late"), "")
}

// playedTwice answers a second tap on the latest guess.
func playedTwice(r ui.Renderer, b *ui.Board) string {
	return r.Say("guess.again", "code", string(b.Turns[len(b.Turns)-1].Guess), "turn", r.Number(len(b.Turns)))
}

// badDraftScreen redraws a keypad whose guess was refused, with any clue that it had not seen. A draft that can be corrected stays.
func badDraftScreen(r ui.Renderer, b *ui.Board, draft game.Code, fault *game.GuessError) chat.Message {
	said := ui.FaultText(r, b, draft, fault)
	if fault.Fault == game.AlreadyGuessed {
		draft = ""
	}
	return ui.KeypadMessage(r, b, said, draft)
}

// badGuessScreen says why a guess did not count, and offers to correct it. letters is the
// reading that takes the board's letters as they stand, if the player's own initials give others.
func badGuessScreen(r ui.Renderer, bad board.BadGuess, typed string, letters game.Code) chat.Message {
	id := action.IDArg(bad.Board.ID)
	m := badCode(r, bad, func(code game.Code) string { return action.Guess.ID(id, string(code)) })
	last := ui.Row(editButton(r, bad.Board.ID, typed))
	if letters != "" {
		last = append(last, r.Button("always_letters", chat.Plain, action.Guess, id, string(letters), action.FlagArg(false), action.FlagArg(true)))
	}
	m.Rows = append(m.Rows, last)
	return m
}

// badCode says what is wrong with a code. Where it has several readings, each gets the button that play names.
func badCode(r ui.Renderer, bad board.BadGuess, play func(game.Code) string) chat.Message {
	fault, b := faultOf(bad), &bad.Board
	if r.FullScreen { // the board and its symbols stay in sight
		return chat.Message{Content: ui.FaultText(r, b, bad.Code, fault)}
	}
	return chat.Message{Content: ui.Lines(ui.FaultText(r, b, bad.Code, fault), r.Legend(b.Rules), ui.Small(ui.BoardTitle(r, b))), Rows: readingButtons(r, b.Rules, fault.Readings, play)}
}

func faultOf(bad board.BadGuess) *game.GuessError {
	fault := &game.GuessError{Fault: game.UnknownSymbol}
	errors.As(bad.Err, &fault)
	return fault
}
