package render

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

// StopQuestion asks before a board is given up.
func (r Renderer) StopQuestion(b *app.Board) chat.Message {
	if b.Over() {
		return r.keypadMessage(b, "", "")
	}
	id := action.IDArg(b.ID)
	return chat.Message{Content: kindOf(b.Kind).stopQuestion(r, b), Embeds: r.boardEmbed(b, len(b.Turns), ""), Rows: rows(row(
		r.button("keep_playing", chat.Primary, action.Keypad, id), r.button("really_stop", chat.Danger, action.Stop, id),
	))}
}

// StopWhich is StopQuestion for a command, which may have meant another of the player's boards.
func (r Renderer) StopWhich(open app.OpenBoards) chat.Message {
	m := r.StopQuestion(&open.Current)
	var others []chat.Button
	for _, b := range open.Others[:min(len(open.Others), mostSwitches)] {
		id := action.IDArg(b.ID)
		if b.Private || b.Ranked {
			others = append(others, chat.Button{ID: action.AskStop.ID(id), Label: r.Say("button.stop_other", "board", r.boardLabel(&b))})
		} else if b.CanStop {
			others = append(others, r.button("stop_channel", chat.Plain, action.Stop, id))
		}
	}
	m.Rows = append(m.Rows, rows(others)...)
	return m
}

// Stopped shows a stopped board to the player who stopped it.
func (r Renderer) Stopped(b *app.Board) chat.Message {
	return collapsible(r.keypadMessage(b, "", ""), b, r.ending(b))
}

// StoppedBy tells a channel that its game was stopped.
func (r Renderer) StoppedBy(b *app.Board, player string) chat.Message {
	m := r.boardMessage(b, "")
	m.Content = lines(r.Say("ending.stopped_by", "name", r.name(player)), r.solution(b))
	return collapsible(m, b, m.Content)
}

// BoardOnKeypad shows a board to one player, with nothing to add.
func (r Renderer) BoardOnKeypad(b *app.Board) chat.Message { return r.keypadMessage(b, "", "") }
