package tui

import (
	"cmp"
	"image"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/markup"
	"mastermind/bot/internal/ui"
)

// A larger window is left partly empty, and a narrow one has no margin.
const (
	mostColumns  = 88
	mostLines    = 36
	leastColumns = 40
)

// draw makes the frame: the key line at the bottom, and the page above it.
func (m *Model) draw() {
	width, height := min(max(m.width-2, leastColumns), m.width, mostColumns), min(m.height, mostLines)
	if m.frame = (frame{origin: image.Pt((m.width-width)/2, (m.height-height)/2), width: width}); width < 1 || height < 1 {
		return
	}
	keys := m.keyLine()
	keys.height = min(keys.height, height/4)
	height -= m.frame.putFlow(0, height-keys.height, keys) + 1
	switch b := m.page.board(); {
	case m.page.menu:
		m.drawMenu(height)
	case b != nil:
		m.drawBoard(b, height)
	default:
		m.drawPage(height)
	}
	m.frame.finish(m.width, m.height)
}

func (m *Model) keyLine() flow {
	var items []item
	for _, c := range m.commands() {
		if help := c.Help(); help.Key != "" {
			items = append(items, item{text: strong.Render(help.Key) + " " + faint.Render(help.Desc), do: func(bool) { c.do() }})
		}
	}
	return flowed(items, m.frame.width, 2)
}

// drawTitle returns its height. The game's name stands first where there is room.
func (m *Model) drawTitle(title, corner string) int {
	f, name := &m.frame, m.r.Say("menu.title")
	room := f.width - lipgloss.Width(corner) - 1
	line := accent.Render(cmp.Or(title, name))
	if title != "" && lipgloss.Width(name+ui.Dot+title) <= room {
		line = accent.Render(name) + faint.Render(ui.Dot) + title
	}
	f.put(0, 0, ansi.Truncate(line, room, "…"))
	f.put(room+1, 0, corner)
	return 1 + f.put(0, 1, faint.Render(strings.Repeat("─", f.width)))
}

// drawPage shows a reply that has no board.
func (m *Model) drawPage(height int) {
	width, text := m.frame.width, m.paint(m.page.text)
	y := m.drawTitle(ansi.Strip(m.paint(m.page.title)), "")
	if m.notice != "" {
		y += m.frame.put(0, y, m.noticeText())
	}
	switch figure := m.page.figure.(type) {
	case ui.ReviewFigure:
		text = ui.Paragraphs(reviewChart(figure, width), text)
	case ui.StatsFigure:
		text = ui.Paragraphs(text, statsCharts(figure, width))
	}
	m.drawPane(m.paneOf(text, width), 0, y, height-y)
}

func (m *Model) buttonClick(i int) click { return func(bool) { m.pressButton(i) } }

func (m *Model) label(b chat.Button) string { return ansi.Strip(m.paint(b.Label)) }

func (m *Model) noticeText() string {
	return wrap(warning.Render(ansi.Strip(m.paint(m.notice))), m.frame.width)
}

func (m *Model) paint(source string) string {
	return tinted(markup.Painter{Language: m.bot.Language, Now: m.bot.Now(), Mention: m.bot.Mention, Pegs: pegs}.Paint(source))
}

func wrap(text string, width int) string { return lipgloss.Wrap(text, max(width, 1), "") }
