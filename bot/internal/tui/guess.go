package tui

import (
	"errors"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/game/parse"
)

// guess plays the entry, on the board that the menu will then resume.
func (m *Model) guess() {
	e := &m.entry
	e.refused = true // unless it counts, which empties the entry
	if e.extra > 0 {
		m.warnOfExtra()
		return
	}
	m.press(action.Guess.ID(action.IDArg(e.board), e.code(), action.FlagArg(true)))
}

func (m *Model) warnOfExtra() {
	if e := &m.entry; e.extra > 0 {
		m.refuse(&game.GuessError{Fault: game.WrongLength, Count: len(e.slots) + e.extra})
	}
}

// symbolFor takes a symbol's letter, with or without an accent, or its place on the row of digits.
func symbolFor(rules game.Rules, typed rune) (letter byte, found bool) {
	typed, _ = utf8.DecodeRuneInString(norm.NFD.String(string(typed)))
	at := strings.IndexRune(rules.Letters, typed)
	if at < 0 && ui.FamilyOf(rules) != ui.Digits {
		at = strings.IndexRune("1234567890", typed)
	}
	if at < 0 || at >= len(rules.Letters) {
		return 0, false
	}
	return rules.Letters[at], true
}

// typeSymbol lets separators pass. Beside a question, a symbol is part of a guess, and the Enter after it must not answer.
func (m *Model) typeSymbol(typed rune) {
	letter, found := symbolFor(m.page.board().Rules, typed)
	if found && m.page.asking() {
		m.goBack()
	}
	switch {
	case !m.page.playing():
	case found:
		m.chooseSymbol(letter)
	case unicode.In(typed, unicode.L, unicode.N):
		m.refuse(&game.GuessError{Fault: game.UnknownSymbol, Text: string(typed)})
	}
}

func (m *Model) chooseSymbol(letter byte) {
	if m.noting {
		m.note(letter)
		return
	}
	m.entry.enter(letter)
	m.warnOfExtra()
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
	if m.page.asking() {
		m.goBack()
	}
	if !m.page.playing() {
		return
	}
	rules := m.page.board().Rules
	code, err := parse.Guess(rules, pasted, m.r.LettersByName(rules))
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
