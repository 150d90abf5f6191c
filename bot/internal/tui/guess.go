package tui

import (
	"errors"
	"strconv"
	"strings"
	"unicode"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/game/parse"
)

// guess plays the entry, on the board that the menu will then resume.
func (m *Model) guess() {
	m.press(action.Guess.ID(action.IDArg(m.entry.board), m.entry.code(), action.FlagArg(true)))
}

// typeSymbol takes a symbol by its letter, or by its place on the row of digits. It lets separators pass.
func (m *Model) typeSymbol(typed rune) {
	b := m.page.board()
	at := strings.IndexRune(b.Rules.Letters, typed)
	if at < 0 && ui.FamilyOf(b.Rules) != ui.Digits {
		at = strings.IndexRune("1234567890", typed)
	}
	if at >= 0 && at < len(b.Rules.Letters) {
		m.chooseSymbol(b.Rules.Letters[at])
	} else if unicode.In(typed, unicode.L, unicode.N) {
		m.refuse(&game.GuessError{Fault: game.UnknownSymbol, Text: string(typed)})
	}
}

func (m *Model) chooseSymbol(letter byte) {
	if m.noting {
		m.note(letter)
	} else {
		m.entry.enter(letter)
	}
}

// note changes only the board, so that a hint stays beside it.
func (m *Model) note(letter byte) {
	b := m.page.board()
	note := b.Notes.On(letter)
	if note == ui.RuledOut {
		return
	}
	switch noted, done := m.ask(action.Note.ID(action.IDArg(b.ID), "", string(rune(letter)), strconv.Itoa(int(note.Next())))); {
	case !done:
	case noted.board().Over(): // its time has run out
		m.show(noted)
	default:
		b.Notes = noted.board().Notes
	}
}

// paste enters a whole code, in any form that the bot reads. It is played only by Enter.
func (m *Model) paste(pasted string) {
	if !m.page.playing() {
		return
	}
	rules, names := m.page.board().Rules, map[string]byte{}
	for _, letter := range []byte(rules.Letters) {
		names[m.r.SymbolName(rules, letter)] = letter
	}
	code, err := parse.Guess(rules, pasted, names)
	if fault, refused := errors.AsType[*game.GuessError](err); refused {
		m.refuse(fault)
		return
	}
	m.noting = false
	m.entry.fill(code)
}

func (m *Model) refuse(fault *game.GuessError) {
	m.notice = ui.FaultText(m.r, &m.page.board().Board, "", fault)
}
