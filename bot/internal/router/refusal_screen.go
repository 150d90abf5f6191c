package render

import (
	"errors"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

// Refusal says why a request was refused, and offers what can be done instead.
func (r Renderer) Refusal(refusal app.Refusal) chat.Message {
	return chat.Message{
		Content: r.Say("refusal."+string(refusal.Reason), "when", relative(refusal.Until), "limit", r.Number(refusal.Limit),
			"role", roleMention(refusal.Subject), "channel", channelMention(refusal.Subject)),
		Rows: rows(r.remedies(refusal.Reason)),
	}
}

func (r Renderer) remedies(reason app.Reason) []chat.Button {
	switch reason {
	case app.NoGame, app.BoardLost, app.NothingToSee:
		return row(r.button("start", chat.Success, action.Start), r.menuButton())
	case app.GameRunning, app.NotFinished:
		return row(r.button("board", chat.Primary, action.Board))
	case app.ModeratorsOnly:
		return row(r.button("practice", chat.Primary, action.Start, "", "", action.FlagArg(true)))
	case app.Outdated:
		return row(r.menuButton())
	}
	return nil
}

// Failure apologises for a fault of the bot's own, and says what became of the request.
func (r Renderer) Failure(err error) chat.Message {
	id := "notice.failed"
	switch {
	case errors.Is(err, app.ErrNotErased):
		id = "notice.not_erased"
	case errors.Is(err, app.ErrUnconfirmed):
		id = "notice.unconfirmed"
	case errors.Is(err, app.ErrDamaged):
		id = "notice.damaged"
	case errors.Is(err, app.ErrNotSaved):
		id = "notice.not_saved"
	}
	return chat.Message{Content: r.Say(id)}
}
