package tui

import (
	"slices"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/ui"
)

// page is a reply of the bot's, as it is on the screen.
type page struct {
	menu        bool
	home        bool   // Esc returns to it from the pages that it leads to
	title, text string // in Discord's markup
	figure      chat.Figure
	buttons     []chat.Button
	focus       int
}

// needsCompany reports whether a button is about other people, or about Discord.
func needsCompany(b chat.Button) bool {
	return does(b.ID, action.Share, action.SharePuzzle, action.Leaderboard, action.Scoring, action.Totals, action.NoChallenges,
		action.Letters, action.Privacy, action.Challenge, action.Rematch, action.Standings)
}

func does(button string, actions ...action.Action) bool {
	return slices.Contains(actions, action.Parse(button).Action)
}

func pageOf(m chat.Message) page {
	p := page{text: m.Content, figure: m.Figure, buttons: slices.DeleteFunc(slices.Concat(m.Rows...), needsCompany)}
	if titled, ok := strings.CutPrefix(m.Content, "### "); ok {
		p.title, p.text, _ = strings.Cut(titled, "\n")
	}
	if b := p.board(); b != nil && b.Open { // its keys are the keyboard's
		p.buttons = nil
	}
	p.focus = max(0, slices.IndexFunc(p.buttons, func(b chat.Button) bool { return b.Style == chat.Success || b.Style == chat.Primary }))
	return p
}

// board is nil unless the page has one.
func (p *page) board() *ui.BoardFigure {
	b, _ := p.figure.(*ui.BoardFigure)
	return b
}

// playing reports whether the page takes a guess.
func (p *page) playing() bool { return p.board() != nil && p.board().Open }

// asking reports whether the page has a question beside a running game.
func (p *page) asking() bool { return p.board() != nil && !p.board().Open && !p.board().Over() }

// ask returns the bot's answer to a button. A refusal becomes the notice, and leaves the page as it is.
func (m *Model) ask(button string) (_ page, done bool) {
	reply := m.bot.Press(button)
	if reply.Outcome != chat.Done {
		m.notice = reply.Content
		return page{}, false
	}
	p := pageOf(reply.Message)
	p.home = p.playing() || p.board() != nil && p.board().Over() || does(button, action.PastGames)
	return p, true
}

// press goes where a button leads.
func (m *Model) press(button string) {
	if does(button, action.Menu) {
		m.openMenu()
		return
	}
	switch p, done := m.ask(button); {
	case !done:
	case does(button, action.Choose, action.Display): // their answer is the settings, which are part of the menu here
		if does(button, action.Choose) {
			m.menuChoice = action.Start
		}
		m.openMenu()
	case p.board() != nil && p.board().Instead:
		m.show(p)
		m.wanted = wanted{button, p.board().ID}
		if question, done := m.ask(action.AskStop.ID(action.IDArg(p.board().ID))); done {
			question.text = ui.Paragraphs(p.text, question.text)
			m.show(question)
		}
	default:
		m.show(p)
	}
}

// wanted is a game that was asked for, and has to wait for the end of another.
type wanted struct {
	button string
	after  uint64
}

func (m *Model) show(p page) {
	if p.home {
		m.back = nil
	} else if m.page.home {
		m.back = new(m.page)
	}
	if b := p.board(); b != nil {
		if b.Draft != "" || b.Over() && (m.page.playing() || m.page.asking()) {
			m.paused = m.bot.Now()
		}
		m.entry.turnTo(b)
		m.menuChoice = ""                       // the menu's first item resumes it, or starts the next
		if b.Over() && b.ID == m.wanted.after { // in place of the button that would play the same again
			p.buttons, p.focus = append([]chat.Button{{ID: m.wanted.button, Label: m.r.Say("button.new_game")}}, p.buttons[min(1, len(p.buttons)):]...), 0
		}
	} else if p.title == m.page.title { // it is the same page, changed
		p.keepFocus(&m.page)
	}
	m.page, m.noting, m.rowsBack = p, false, 0
	m.text.GotoTop()
}

// keepFocus stays on the button that was pressed, so that it can be pressed again.
func (p *page) keepFocus(before *page) {
	if len(before.buttons) == 0 {
		return
	}
	pressed := before.buttons[before.focus]
	if i := slices.IndexFunc(p.buttons, func(b chat.Button) bool { return b.Label == pressed.Label }); i >= 0 {
		p.focus = i
	} else if does(pressed.ID, action.Size) { // a switch changes its label
		p.focus = before.focus
	}
}

// goBack returns to the board or the list that led here, or else to the menu.
func (m *Model) goBack() {
	if m.back == nil {
		m.openMenu()
		return
	}
	m.show(*m.back)
}
