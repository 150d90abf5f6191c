package tui

import (
	"fmt"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"mastermind/bot/internal/ui"
)

// rows is the board itself: a line for each guess, and then the entry or the solution in boxes.
type rows struct {
	*ui.BoardFigure
	number int  // columns for a row's number
	roomy  bool // a clue's pegs have room between them
	width  int
}

const boxHeight = 3

func (m *Model) rowsOf(b *ui.BoardFigure) rows {
	r := rows{BoardFigure: b, number: max(2, len(strconv.Itoa(len(b.Turns)+1)))}
	r.width = r.number + 1 + (boxWidth+2)*b.Rules.Length + 2
	if r.roomy = r.width <= m.frame.width; b.WordsOnly {
		r.width = m.frame.width
	}
	return r
}

// height is what the board needs with a line to a guess.
func (r rows) height() int {
	if r.Won() {
		return len(r.Turns)
	}
	return len(r.Turns) + boxHeight
}

// drawRows shows the latest guesses that fit, and spaces them out while all of them do.
func (m *Model) drawRows(r rows, y, height int) {
	f, bottom, played := &m.frame, y+height, len(r.Turns)
	room := height - (r.height() - played)
	var lines []string
	if played <= room { // a game can have a thousand, and each key draws the board anew
		lines = m.guessLines(r, 0, played)
	}
	pitch := 1
	switch {
	case max(played, len(lines)) > room:
		lines = m.someGuessLines(r, room)
	case 2*len(lines)-1 <= room && !r.WordsOnly:
		pitch, m.rowsBack = 2, 0
	default:
		m.rowsBack = 0
	}
	if len(lines) > 0 {
		y += f.put(0, y, strings.Join(lines, strings.Repeat("\n", pitch)))
	}
	if r.Won() {
		return
	}
	m.drawBoxes(r, y)
	if r.Over() || r.WordsOnly {
		return
	}
	for turn, y := played+2, y+boxHeight; turn <= r.Rules.Turns && y < bottom; turn, y = turn+1, y+pitch {
		f.put(0, y, faint.Render(fmt.Sprintf("%*d %s", r.number, turn, strings.Repeat("  ·  ", r.Rules.Length))))
	}
}

// someGuessLines are those that a long board is scrolled to, below a line that says which they are.
func (m *Model) someGuessLines(r rows, room int) []string {
	if room < 2 {
		return nil
	}
	played, shown := len(r.Turns), room-1
	for shown > 1 && len(m.guessLines(r, max(0, played-shown), played)) > room-1 { // a sentence may take several lines
		shown--
	}
	shown = min(shown, played)
	m.rowsShown, m.rowsBack = shown, min(m.rowsBack, played-shown)
	from, to := played-m.rowsBack-shown, played-m.rowsBack
	lines := m.guessLines(r, from, to)
	return append([]string{m.scrollKeys(from > 0, to < played)}, lines[:min(len(lines), room-1)]...)
}

func (m *Model) guessLines(r rows, from, to int) (lines []string) {
	for i := from; i < to; i++ {
		if r.WordsOnly {
			words := m.r
			words.WordsOnly = true
			lines = append(lines, strings.Split(wrap(m.paint(ui.BoardRow(words, &r.Board, i, to)), r.width), "\n")...)
			continue
		}
		var line strings.Builder
		line.WriteString(faint.Render(fmt.Sprintf("%*d ", r.number, i+1)))
		for _, letter := range []byte(r.Turns[i].Guess) {
			line.WriteString(" " + peg(r.Rules, letter) + " ")
		}
		if r.roomy {
			line.WriteString(" ")
		}
		lines = append(lines, line.String()+cluePegs(r.Rules, r.Turns[i].Clue, r.roomy))
	}
	return lines
}

// drawBoxes shows the entry, with a thick border at the cursor and a double one round a held peg. A lost game has its solution there.
func (m *Model) drawBoxes(r rows, y int) {
	f, e := &m.frame, &m.entry
	x := func(slot int) int { return r.number + 1 + slot*boxWidth }
	if r.Over() {
		for i, letter := range []byte(r.Solution) {
			f.put(x(i), y, boxed(lipgloss.RoundedBorder(), faint, peg(r.Rules, letter)))
		}
		return
	}
	f.put(0, y+1, strong.Render(fmt.Sprintf("%*d", r.number, len(r.Turns)+1)))
	editing := r.Open && !m.noting
	for i, s := range e.slots {
		border, ink, inside := lipgloss.RoundedBorder(), faint, "   "
		if s.letter != 0 {
			inside = peg(r.Rules, s.letter)
		}
		if editing && i == e.cursor {
			border, ink = lipgloss.ThickBorder(), accent
		}
		if s.held {
			double := lipgloss.DoubleBorder()
			if border.Top, border.Bottom = double.Top, double.Bottom; !editing || i != e.cursor {
				border, ink = double, plain
			}
		}
		f.putControl(x(i), y, boxed(border, ink, inside), func(right bool) {
			if right {
				e.hold(i)
			} else {
				e.moveTo(i)
			}
		})
	}
	if editing && len(e.code()) == len(e.slots) {
		face := focused.Render(" " + m.word("enter") + " ")
		f.putControl(min(x(len(e.slots))+1, f.width-lipgloss.Width(face)), y+1, face, func(bool) { m.guess() })
	}
}
