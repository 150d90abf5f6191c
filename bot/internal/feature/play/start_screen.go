package play

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/ui"
)

func channelLook() ui.Look {
	return ui.Look{Title: "kind.channel", Next: playAgain, Resizes: true}
}

// startedScreen tells a channel of its new game.
func startedScreen(r ui.Renderer, o *ui.Opened) chat.Message {
	if o.Direct {
		return ui.Collapsible(ui.OpenedMessage(r, o), &o.Board, ui.BoardTitle(r, &o.Board))
	}
	return begun(r, &o.Board, "start.shared", elsewhereNote(r, o, o.OwnerName))
}

// alreadyRunningScreen shows a player the game that their channel has.
func alreadyRunningScreen(r ui.Renderer, o *ui.Opened, player string) chat.Message {
	return ui.BoardMessage(r, &o.Board, ui.Lines(r.Say("start.running"), elsewhereNote(r, o, player)))
}

// elsewhereNote warns a player that typed guesses will not reach the board before them.
func elsewhereNote(r ui.Renderer, o *ui.Opened, name string) string {
	if !o.Elsewhere {
		return ""
	}
	return ui.Small(r.Say("start.elsewhere", "name", r.Name(name)))
}

// begun tells a channel of its new game.
func begun(r ui.Renderer, b *ui.Board, id, note string) chat.Message {
	line := r.Say(id, "name", r.Name(b.OwnerName))
	return ui.Collapsible(ui.BoardMessage(r, b, ui.Lines(line, note)), b, line)
}

func practiceLook() ui.Look {
	return ui.Look{Title: "kind.practice", Next: playAgain, Resizes: true}
}

func playAgain(r ui.Renderer, b *ui.Board) []chat.Button {
	if b.Custom {
		return ui.Row(ui.StartSizedButton(r, "again", chat.Success, b.Rules, b.Private))
	}
	return ui.Row(r.Button("again", chat.Success, action.Start,
		string(b.Rules.Mode), string(b.Rules.Level), action.FlagArg(b.Private), action.IDArg(uint64(b.Started.UnixMilli()))))
}
