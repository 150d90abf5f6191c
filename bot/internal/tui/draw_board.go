package tui

import (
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
	items, size := make([]item, len(texts)), widest(texts)
	for i, letter := range []byte(b.Rules.Letters) {
		items[i] = item{text: lipgloss.PlaceHorizontal(size, lipgloss.Left, texts[i]), do: func(right bool) {
			if right {
				m.note(letter)
			} else {
				m.chooseSymbol(letter)
			}
		}}
	}
	const gap = 1
	lines := max(1, flowed(items, width, gap).height)
	return flowed(items, (len(items)+lines-1)/lines*(size+gap), gap) // in lines of even length
}
