package router

import (
	"errors"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/ui"
)

// Refusal is a refusal that comes from reading the request or asking Discord, and not from a use case.
type Refusal string

func (w Refusal) Error() string { return string(w) }

// explain is where every error becomes a private message.
func (r *Router) explain(c *Call, err error) chat.Reply {
	reply := chat.Reply{Private: true, Outcome: chat.Refused}
	var (
		refusal core.Refusal
		worded  Refusal
	)
	if errors.Is(err, core.ErrBotAbsent) {
		err = Refusal(Invitation(c))
	}
	switch {
	case errors.Is(err, core.ErrRepeated):
		return chat.Reply{Silent: true}
	case errors.As(err, &worded):
		reply.Content = string(worded)
	case errors.As(err, &refusal) || errors.As(err, &refusal.Reason):
		reply.Message = RefusalMessage(c.Own(), refusal)
	default:
		r.app.Log.Error("a request failed", "command", c.Command, "button", string(c.Button.Action), "server", c.Guild, "error", err)
		reply.Outcome, reply.Message = chat.Failed, failure(c.Own(), err)
	}
	reply.Content = ui.Lines(c.About, reply.Content)
	return reply
}
