package tui

import (
	"slices"
	"strings"

	"mastermind/bot/internal/ui"
	"mastermind/game"
)

// entry is the guess that is being put together.
type entry struct {
	board   uint64
	turn    int // how many guesses the board had
	slots   []slot
	cursor  int  // len(slots) once the last has been passed
	extra   int  // symbols that were typed past the end. The guess is then too long, and is not played
	refused bool // it was just refused, so a symbol that has no room begins it anew
}

// slot is one peg of a guess. A held one is passed over by typing, and stays for the next guess.
type slot struct {
	letter byte // 0 while it is empty
	held   bool
}

// turnTo keeps what is entered for as long as a board has no new guess.
func (e *entry) turnTo(b *ui.BoardFigure) {
	if b.ID != e.board {
		*e = entry{board: b.ID, slots: make([]slot, b.Rules.Length)}
	}
	if len(b.Turns) != e.turn {
		e.turn = len(b.Turns)
		e.clear()
	}
	if b.Draft != "" {
		e.fill(b.Draft)
		b.Draft = "" // or a return to this page would undo what is typed over it
	}
}

// clear empties all that is not held.
func (e *entry) clear() {
	for i, s := range e.slots {
		if !s.held {
			e.slots[i] = slot{}
		}
	}
	e.moveTo(e.freeFrom(0))
}

// fill enters a whole code. A peg stays held if the code has it too.
func (e *entry) fill(code game.Code) {
	for i, s := range e.slots {
		e.slots[i] = slot{code[i], s.held && s.letter == code[i]}
	}
	e.moveTo(len(e.slots))
}

func (e *entry) freeFrom(i int) int {
	for i < len(e.slots) && e.slots[i].held {
		i++
	}
	return i
}

// enter puts a symbol at the cursor or, past the end, into the first gap.
func (e *entry) enter(letter byte) {
	if e.refused && e.cursor == len(e.slots) && len(e.code()) == len(e.slots) {
		e.clear()
	}
	at := e.cursor
	if at == len(e.slots) {
		if at = slices.Index(e.slots, slot{}); at < 0 {
			e.extra++
			return
		}
	}
	e.slots[at].letter = letter
	e.moveTo(e.freeFrom(at + 1))
}

// undo takes back a symbol that had no room, or else the nearest before the cursor that is not held.
func (e *entry) undo() {
	if e.extra > 0 {
		e.extra, e.refused = e.extra-1, false
		return
	}
	for at := e.cursor - 1; at >= 0; at-- {
		if !e.slots[at].held {
			e.moveTo(at)
			break
		}
	}
	if e.cursor < len(e.slots) && !e.slots[e.cursor].held {
		e.remove()
	}
}

func (e *entry) remove() {
	if e.cursor < len(e.slots) {
		e.slots[e.cursor] = slot{}
	}
}

func (e *entry) moveTo(at int) {
	e.cursor, e.extra, e.refused = max(0, min(at, len(e.slots))), 0, false
}

// cycle steps through the symbols at the cursor.
func (e *entry) cycle(letters string, step int) {
	e.moveTo(min(e.cursor, len(e.slots)-1))
	s := &e.slots[e.cursor]
	at := strings.IndexByte(letters, s.letter)
	if at < 0 && step < 0 {
		at = 0
	}
	s.letter = letters[(at+step+len(letters))%len(letters)]
}

// hold does nothing to an empty slot, so that a guess can be typed with spaces.
func (e *entry) hold(at int) {
	if at < len(e.slots) && e.slots[at].letter != 0 {
		e.slots[at].held = !e.slots[at].held
	}
}

// code leaves out the gaps, and the bot then says that it is too short.
func (e *entry) code() string {
	var code []byte
	for _, s := range e.slots {
		if s.letter != 0 {
			code = append(code, s.letter)
		}
	}
	return string(code)
}
