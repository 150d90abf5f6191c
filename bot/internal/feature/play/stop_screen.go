package play

import (
	"cmp"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/ui"
)

// stopQuestionScreen asks before a board is given up.
func stopQuestionScreen(r ui.Renderer, b *ui.Board) chat.Message {
	if b.Over() {
		return ui.KeypadMessage(r, b, "", "")
	}
	id := action.IDArg(b.ID)
	question := cmp.Or(b.Look.StopQuestion.Say(r, b), r.Say("stop.ask"))
	return chat.Message{Content: ui.BoardText(r, b, "", question), Figure: ui.FigureOf(r, b), Rows: ui.Rows(ui.Row(
		r.Button("keep_playing", chat.Primary, action.Keypad, id), r.Button("really_stop", chat.Danger, action.Stop, id),
	))}
}

// stopWhichScreen is stopQuestionScreen for a command, which may have meant another of the player's boards.
func stopWhichScreen(r ui.Renderer, open Boards) chat.Message {
	m := stopQuestionScreen(r, &open.Current)
	var others []chat.Button
	for _, b := range open.Others[:min(len(open.Others), mostSwitches)] {
		id := action.IDArg(b.ID)
		if b.Private || b.Ranked && b.CanStop {
			others = append(others, chat.Button{ID: action.AskStop.ID(id), Label: r.Say("button.stop_other", "board", ui.BoardLabel(r, &b))})
		} else if b.CanStop {
			others = append(others, r.Button("stop_channel", chat.Plain, action.Stop, id))
		}
	}
	m.Rows = append(m.Rows, ui.Rows(others)...)
	return m
}

// stoppedScreen shows a stopped board to the player who stopped it.
func stoppedScreen(r ui.Renderer, b *ui.Board) chat.Message {
	return ui.Collapsible(ui.KeypadMessage(r, b, "", ""), b, ui.EndingText(r, b))
}

// stoppedByScreen tells a channel that its game was stopped.
func stoppedByScreen(r ui.Renderer, b *ui.Board, by chat.User) chat.Message {
	b.StoppedBy = ui.Player{ID: by.ID, Name: by.Name}
	return ui.Collapsible(ui.BoardMessage(r, b, ""), b, ui.EndingText(r, b))
}

// boardOnKeypadScreen shows a board to one player, with nothing to add.
func boardOnKeypadScreen(r ui.Renderer, b *ui.Board) chat.Message {
	return ui.KeypadMessage(r, b, "", "")
}
