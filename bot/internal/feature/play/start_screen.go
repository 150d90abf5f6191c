package render

import (
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

func channelKind() kind { return kind{title: "kind.channel", stopQuestion: askToStop, next: playAgain} }

// Started tells a channel of its new game.
func (r Renderer) Started(o *app.Opened) chat.Message {
	if o.Direct {
		return collapsible(r.Opened(o), &o.Board, r.boardTitle(&o.Board))
	}
	m := r.begun(&o.Board, "start.shared")
	m.Content = lines(m.Content, r.elsewhere(o, o.OwnerName))
	return m
}

// AlreadyRunning shows a player the game that their channel has.
func (r Renderer) AlreadyRunning(o *app.Opened, player string) chat.Message {
	return r.boardMessage(&o.Board, lines(r.Say("start.running"), r.elsewhere(o, player)))
}

// elsewhere warns a player that typed guesses will not reach the board before them.
func (r Renderer) elsewhere(o *app.Opened, name string) string {
	if !o.Elsewhere {
		return ""
	}
	return small(r.Say("start.elsewhere", "name", r.name(name)))
}

// begun tells a channel of its new game.
func (r Renderer) begun(b *app.Board, id string) chat.Message {
	line := r.Say(id, "name", r.name(b.OwnerName))
	return collapsible(r.boardMessage(b, line), b, line)
}
