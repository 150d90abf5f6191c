package router

import (
	"errors"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/board"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// RefusalMessage says why a request was refused, and offers what can be done instead.
func RefusalMessage(r ui.Renderer, refusal core.Refusal) chat.Message {
	return chat.Message{
		Content: r.Say("refusal."+string(refusal.Reason), "when", ui.Relative(refusal.Until), "limit", r.Number(refusal.Limit),
			"role", ui.RoleMention(refusal.Subject), "channel", ui.ChannelMention(refusal.Subject)),
		Rows: ui.Rows(remedies(r, refusal.Reason)),
	}
}

func remedies(r ui.Renderer, reason core.Reason) []chat.Button {
	switch reason {
	case board.NoGame, board.NotFound, board.NothingToReview:
		return ui.Row(r.Button("start", chat.Success, action.Start), ui.LearnButton(r, chat.Plain), r.MenuButton())
	case board.GameRunning, board.NotFinished:
		return ui.Row(r.Button("board", chat.Primary, action.Board))
	case board.ModeratorsOnly:
		return ui.Row(r.Button("practice", chat.Primary, action.Start, "", "", action.FlagArg(true)))
	case core.Outdated:
		return ui.Row(r.MenuButton())
	}
	return nil
}

// failure apologises for a fault of the bot's own, and says what became of the request.
func failure(r ui.Renderer, err error) chat.Message {
	id := "notice.failed"
	switch {
	case errors.Is(err, core.ErrNotErased):
		id = "notice.not_erased"
	case errors.Is(err, storage.ErrUnconfirmed):
		id = "notice.unconfirmed"
	case errors.Is(err, storage.ErrDamaged):
		id = "notice.damaged"
	case errors.Is(err, storage.ErrNotSaved):
		id = "notice.not_saved"
	}
	return chat.Message{Content: r.Say(id)}
}
