package tui

import (
	"fmt"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"mastermind/bot/internal/ui"
)

const (
	leastSide = 28 // columns for what stands beside a board. With fewer, it stands below
	sideGap   = 3
	leastRows = 5 // lines that a board keeps, however long the text below it is
)

// drawBoard shows the latest clue in words, and below it the board with the symbols and the page's text.
func (m *Model) drawBoard(b *ui.BoardFigure, height int) {
	f, progress := &m.frame, ui.Progress(m.r, &b.Board)
	if b.Over() {
		progress = ""
	}
	y := m.drawTitle(ui.BoardTitle(m.r, &b.Board), progress)
	y += max(2, f.put(0, y, m.headline(b)))
	height -= y

	rows := m.rowsOf(b)
	if x := rows.width + sideGap; f.width-x >= leastSide {
		m.drawRows(rows, y, height)
		if b.Open {
			symbols := m.symbols(b, f.width-x, true)
			if 4*symbols.height < height {
				symbols = symbols.spaced()
			}
			used := f.putFlow(x, y, symbols) + 1
			y, height = y+used, height-used
		}
		m.drawPane(m.boardPane(b, f.width-x, height), x, y, height)
		return
	}
	var symbols flow
	if b.Open {
		symbols = m.symbols(b, f.width, true)
	}
	side := m.boardPane(b, f.width, height-rows.height()-symbols.height)
	if b.Open && rows.height()+symbols.height+side.height() > height {
		symbols = m.symbols(b, f.width, false)
	}
	room := min(max(height-symbols.height-side.height(), min(leastRows, rows.height())), height-symbols.height)
	if !b.Open {
		room = min(room, rows.height())
	}
	m.drawRows(rows, y, room)
	room += f.putFlow(0, y+room, symbols)
	if room < height {
		m.drawPane(side, 0, y+room, height-room)
	}
}

// headline has the whole width, so that a solution fits on one line.
func (m *Model) headline(b *ui.BoardFigure) string {
	var latest, solution string
	if played := len(b.Turns); played > b.Given {
		turn := b.Turns[played-1]
		latest = ui.Bold(m.r.Verdict(b.Rules, turn.Clue))
		if full := ui.PegMarkup(b.Rules, turn.Guess) + " → " + latest; lipgloss.Width(m.paint(full)) <= m.frame.width {
			latest = full
		}
	} else if !b.Over() {
		latest = m.r.Task(b.Rules)
	}
	if b.Over() {
		solution = ui.Solution(m.r, &b.Board) + "\n"
	}
	said := wrap(m.paint(ui.Lines(latest, solution)), m.frame.width)
	if m.notice != "" {
		return said + "\n" + m.noticeText()
	}
	return said
}

// boardPane ends with the key to the clues, if there is room to spare for it.
func (m *Model) boardPane(b *ui.BoardFigure, width, height int) pane {
	r, text := m.r, m.page.text
	if r.WordsOnly = b.WordsOnly; m.noting {
		text = r.Say("notes.how")
	}
	if b.Over() {
		return m.paneOf(m.paint(ui.Paragraphs(text, ui.Small(ui.Occasion(r, &b.Board)))), width)
	}
	text = ui.Paragraphs(ui.Occasion(r, &b.Board), text)
	key := strings.NewReplacer("  ", "\n", ". ", ".\n").Replace(r.ClueKey(b.Rules))
	if keyed := m.paneOf(m.paint(ui.Paragraphs(text, r.HardRule(b.Rules), key)), width); b.Open && keyed.height() <= height {
		return keyed
	}
	return m.paneOf(m.paint(text), width)
}

// symbols lists them with the player's notes. The right button of the mouse changes a note.
func (m *Model) symbols(b *ui.BoardFigure, width int, named bool) flow {
	var texts []string
	for _, letter := range []byte(b.Rules.Letters) {
		face, mark, name := peg(b.Rules, letter), " ", plain
		switch b.Notes.On(letter) {
		case ui.StruckOut, ui.RuledOut:
			face, mark, name = faint.Render(" "+string(rune(letter))+" "), "✗", faint.Strikethrough(true)
		case ui.Certain:
			mark, name = lucky.Bold(true).Render("✓"), strong
		}
		if face += mark; named && ui.FamilyOf(b.Rules) != ui.Digits {
			face += name.Render(m.r.SymbolName(b.Rules, letter)) + " "
		}
		texts = append(texts, face)
	}
	items := make([]item, len(texts))
	for i, letter := range []byte(b.Rules.Letters) {
		items[i] = item{text: lipgloss.PlaceHorizontal(widest(texts), lipgloss.Left, texts[i]), do: func(right bool) {
			if right {
				m.note(letter)
			} else {
				m.chooseSymbol(letter)
			}
		}}
	}
	const gap = 1
	size := widest(texts) + gap
	lines := max(1, flowed(items, width, gap).height)
	return flowed(items, (len(items)+lines-1)/lines*size, gap) // in lines of even length
}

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
	lines := m.guessLines(r, 0, played)
	pitch := 1
	switch {
	case len(lines) > room:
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
