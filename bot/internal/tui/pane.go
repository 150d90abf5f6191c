package tui

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// pane is the page's text, which scrolls, above its buttons.
type pane struct {
	lines   []string
	buttons flow
	width   int
}

func (m *Model) paneOf(text string, width int) pane {
	var items []item
	for i, b := range m.page.buttons {
		label, style := ansi.Truncate(m.paint(b.Label), width-4, "…"), plain
		if b.Disabled {
			style = faint
		}
		face := faint.Render("[ ") + style.Render(label) + faint.Render(" ]")
		if i == m.page.focus {
			face = focused.Render("› ") + focused.Inherit(style).Render(label) + focused.Render(" ‹")
		}
		items = append(items, item{text: face, do: m.buttonClick(i)})
	}
	p := pane{buttons: flowed(items, width, 1), width: width}
	if text != "" {
		p.lines = strings.Split(wrap(text, width), "\n")
	}
	return p
}

// height is what a pane needs in order not to scroll.
func (p pane) height() int {
	return len(p.lines) + p.buttons.height + min(1, len(p.lines), p.buttons.height)
}

func (m *Model) drawPane(p pane, x, y, height int) {
	room := len(p.lines)
	if p.height() > height {
		room = max(1, height-p.buttons.height-1)
	}
	m.text.SetWidth(p.width)
	m.text.SetHeight(room)
	m.text.SetContentLines(p.lines)
	m.text.SetYOffset(m.text.YOffset()) // a larger window may have made it too large
	if len(p.lines) > 0 {
		y += m.frame.put(x, y, m.text.View()) + 1
	}
	if room < len(p.lines) {
		m.frame.put(x, y-1, m.scrollKeys(!m.text.AtTop(), !m.text.AtBottom()))
	}
	m.frame.putFlow(x, y, p.buttons)
}

// scrollKeys says that there is more above or below.
func (m *Model) scrollKeys(above, below bool) string {
	var keys []string
	if above {
		keys = append(keys, "↑ "+m.word("page_up"))
	}
	if below {
		keys = append(keys, "↓ "+m.word("page_down"))
	}
	return accent.Render(strings.Join(keys, "  "))
}
