package router

import (
	"errors"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/ui"
)

// WordedRefusal is a refusal that comes from reading the request or asking Discord, and not from a use case.
type WordedRefusal string

func (w WordedRefusal) Error() string { return string(w) }

// explain is where every error becomes a private message.
func (r *Router) explain(c *Call, err error) chat.Reply {
	reply := chat.Reply{Private: true, Outcome: chat.Refused}
	var (
		refusal core.Refusal
		worded  WordedRefusal
	)
	if errors.Is(err, core.ErrBotAbsent) {
		err = WordedRefusal(InviteText(c))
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
