package tui

import (
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/ui"
)

// openMenu puts on one page what the bot has on three, since a terminal has the room.
func (m *Model) openMenu() {
	lobby, _ := m.ask(action.Menu.ID())
	settings, _ := m.ask(action.Settings.ID())
	m.page = page{menu: true, text: strings.ReplaceAll(lobby.text, "\n\n", "\n"), buttons: slices.Concat(
		only(lobby.buttons, action.Board, action.Start, action.Daily, action.Puzzle, action.Opponents),
		only(settings.buttons, action.Modes, action.Levels, action.Size, action.Display),
		ui.Row(ui.LearnButton(m.r, chat.Plain), m.r.Button("help", chat.Plain, action.Help), m.r.Button("stats", chat.Plain, action.Stats)),
	)}
	m.page.focus = max(0, slices.IndexFunc(m.page.buttons, func(b chat.Button) bool { return does(b.ID, m.menuChoice) }))
	m.back = nil
}

func only(buttons []chat.Button, actions ...action.Action) []chat.Button {
	return slices.DeleteFunc(buttons, func(b chat.Button) bool { return !does(b.ID, actions...) })
}

// drawMenu fills so many lines. Where they are few, it gives up its ornaments and then scrolls.
func (m *Model) drawMenu(height int) {
	f, buttons := &m.frame, m.page.buttons
	about := lipgloss.JoinVertical(lipgloss.Center, wrap(m.paint(m.page.text), f.width), m.noticeText())
	head := logo(f.width, height >= len(buttons)+lipgloss.Height(about)+4)
	if height > len(buttons)+lipgloss.Height(about)+lipgloss.Height(head) {
		head += "\n"
	}
	head = lipgloss.JoinVertical(lipgloss.Center, head, about)
	y := max(0, height-lipgloss.Height(head)-len(buttons)) / 2
	y += f.put((f.width-lipgloss.Width(head))/2, y, head)

	var labels, meanings []string
	for _, b := range buttons {
		labels = append(labels, b.Label)
		meanings = append(meanings, m.r.SayOr("fullscreen.about."+string(action.Parse(b.ID).Action), ""))
	}
	label, meaning := widest(labels)+2, widest(meanings)+2
	if label+2+meaning > f.width {
		meaning = 0
	}
	room := max(1, height-y)
	first := max(0, m.page.focus-room+1)
	for i := first; i < min(len(buttons), first+room); i++ {
		line := "  " + plain.Width(label).Render(" "+labels[i])
		if i == m.page.focus {
			line = accent.Render("› ") + focused.Width(label).Render(" "+labels[i])
		}
		if meaning > 0 {
			line += faint.Render("  " + meanings[i])
		}
		f.putControl((f.width-label-2-meaning)/2, y+i-first, line, m.buttonClick(i))
	}
}

// logo spells the game's name in pegs.
func logo(width int, large bool) string {
	const name, colors = "MASTERMIND", "ROYGBVROYG"
	var pegs []string
	for i, letter := range name {
		style := pegStyle(ui.Colors, colors[i])
		if large && width >= boxWidth*len(name) {
			pegs = append(pegs, boxed(lipgloss.RoundedBorder(), faint, style.Render(" "+string(letter)+" ")))
		} else {
			pegs = append(pegs, style.Render(" "+string(letter)+" "))
		}
	}
	return lipgloss.JoinHorizontal(lipgloss.Top, pegs...)
}
