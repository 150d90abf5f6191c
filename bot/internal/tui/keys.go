package tui

import (
	"slices"
	"strings"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"mastermind/bot/internal/action"
)

// command is a key that works now. The same list takes the keys, fills the key line and takes its clicks.
type command struct {
	key.Binding
	do func()
}

func on(do func(), keys ...string) command { return command{key.NewBinding(key.WithKeys(keys...)), do} }

// shown puts a command on the key line.
func (c command) shown(name, meaning string) command {
	c.SetHelp(name, meaning)
	return c
}

func (m *Model) word(id string) string { return m.r.Say("fullscreen.key." + id) }

func (m *Model) commands() []command {
	quit := on(func() { m.next = tea.Quit }, "ctrl+c", "ctrl+d").shown(m.word("ctrl")+"+C", m.r.Say("console.exit"))
	always := []command{
		quit, on(func() { m.next = tea.Suspend }, "ctrl+z"), on(func() { m.next = tea.ClearScreen }, "ctrl+l"),
		on(func() { m.scroll(-m.height) }, "pgup"), on(func() { m.scroll(m.height) }, "pgdown"),
	}
	switch {
	case m.noting:
		return append([]command{on(func() { m.noting = false }, "tab", "esc", "enter").shown("Tab", m.r.Say("button.done"))}, always...)
	case m.page.playing():
		return append(m.boardCommands(), always...)
	}
	return slices.Concat(m.buttonCommands(), []command{on(quit.do, "q")}, always)
}

// boardCommands has no letter, or a slip of the finger in a guess would set one off.
func (m *Model) boardCommands() []command {
	b, e := m.page.board(), &m.entry
	press := func(a action.Action) func() { return func() { m.press(a.ID(action.IDArg(b.ID))) } }
	hint := on(press(action.Hints), "!")
	if b.CanHint { // otherwise the bot says why not
		hint = hint.shown("!", m.r.Say("button.hint"))
	}
	return []command{
		on(m.guess, "enter").shown(m.word("enter"), m.word("guess")),
		on(func() { e.undo(); m.warnOfExtra() }, "backspace", "ctrl+h").shown(m.word("backspace"), m.r.Say("button.undo")),
		on(func() { e.moveTo(e.cursor - 1) }, "left").shown("←↑↓→", m.word("edit")),
		on(func() { e.moveTo(e.cursor + 1) }, "right"),
		on(func() { e.cycle(b.Rules.Letters, -1) }, "up"),
		on(func() { e.cycle(b.Rules.Letters, 1) }, "down"),
		on(func() { e.moveTo(0) }, "home", "ctrl+a"),
		on(func() { e.moveTo(len(e.slots)) }, "end", "ctrl+e"),
		on(e.remove, "delete"),
		on(e.clear, "ctrl+u"),
		on(func() { e.hold(e.cursor) }, "space").shown(m.word("space"), m.word("hold")),
		on(func() { m.noting = true }, "tab").shown("Tab", m.r.Say("button.notes")),
		hint,
		on(press(action.Help), "?", "f1").shown("?", m.word("rules")),
		on(press(action.AskStop), "ctrl+x").shown(m.word("ctrl")+"+X", m.r.Say("button.stop")),
		on(m.openMenu, "esc").shown("Esc", m.r.Say("button.menu")),
	}
}

func (m *Model) buttonCommands() []command {
	p := &m.page
	step := func(by int) func() {
		return func() {
			if n := len(p.buttons); n > 0 {
				p.focus = (p.focus + by + n) % n
			}
		}
	}
	arrows, back, up, down := "←→", m.r.Say("button.menu"), step(-1), step(1)
	if m.back != nil {
		back = m.r.Say("button.back")
	}
	if p.menu {
		arrows = "↑↓"
	} else if m.text.TotalLineCount() > m.text.Height() {
		up, down = func() { m.scroll(-1) }, func() { m.scroll(1) }
	}
	commands := []command{on(up, "up"), on(down, "down"), on(step(-1), "left", "shift+tab")}
	if len(p.buttons) > 0 {
		commands = append(commands,
			on(step(1), "right", "tab").shown(arrows, m.word("move")),
			on(func() { m.pressButton(p.focus) }, "enter").shown(m.word("enter"), m.word("choose")))
	}
	if !p.menu {
		commands = append(commands, on(m.goBack, "esc").shown("Esc", back))
	}
	return commands
}

// enterPause keeps an Enter that was pressed twice from wiping an ending away unread, or playing a hint's move unseen.
const enterPause = 600 * time.Millisecond

func (m *Model) pressKey(pressed tea.KeyPressMsg) {
	if pressed.Code == tea.KeyEnter && m.bot.Now().Sub(m.paused) < enterPause {
		return
	}
	for _, c := range m.commands() {
		if key.Matches(pressed, c.Binding) {
			c.do()
			return
		}
	}
	for _, typed := range strings.ToUpper(pressed.Text) {
		if m.page.playing() || m.page.asking() {
			m.typeSymbol(typed)
		} else {
			m.focusOn(typed)
		}
	}
}

// focusOn moves to the next button that begins with a character. It presses nothing, since the key may have been meant for a board.
func (m *Model) focusOn(initial rune) {
	p := &m.page
	for step := range p.buttons {
		at := (p.focus + 1 + step) % len(p.buttons)
		if strings.HasPrefix(strings.ToUpper(strings.TrimSpace(m.label(p.buttons[at]))), string(initial)) {
			p.focus = at
			return
		}
	}
}

func (m *Model) pressButton(i int) {
	if m.page.menu {
		m.menuChoice = action.Parse(m.page.buttons[i].ID).Action
	}
	if m.page.focus = i; !m.page.buttons[i].Disabled {
		m.press(m.page.buttons[i].ID)
	}
}

// scroll goes up through a text and then back through the guesses, and down the same way. It skips no line.
func (m *Model) scroll(lines int) {
	within := func(most int) int { return max(-most, min(lines, most)) }
	if m.rowsBack > 0 || lines < 0 && m.text.AtTop() && m.page.board() != nil {
		m.rowsBack = max(0, m.rowsBack-within(m.rowsShown))
	} else {
		m.text.SetYOffset(m.text.YOffset() + within(m.text.Height()))
	}
}
