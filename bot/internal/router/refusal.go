package handler

import (
	"errors"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

// wordedRefusal is a refusal that comes from reading the request or asking Discord, and not from a use case.
type wordedRefusal string

func (w wordedRefusal) Error() string { return string(w) }

// explain is where every error becomes a private message.
func (r *Router) explain(c *call, err error) chat.Reply {
	reply := chat.Reply{Private: true, Outcome: chat.Refused}
	var (
		refusal app.Refusal
		worded  wordedRefusal
		teams   app.TeamRefusal
		which   app.WhichEvent
	)
	if errors.Is(err, app.ErrBotAbsent) {
		err = r.botAbsent(c)
	}
	switch {
	case errors.Is(err, app.ErrRepeated):
		return chat.Reply{Silent: true}
	case errors.As(err, &worded):
		reply.Content = string(worded)
	case errors.As(err, &which):
		reply.Message = c.own().WhichEvent(which)
	case errors.As(err, &teams):
		reply.Message = c.own().TeamRefusal(teams)
	case errors.As(err, &refusal) || errors.As(err, &refusal.Reason):
		reply.Message = c.own().Refusal(refusal)
	default:
		r.log.Error("a request failed", "command", c.Command, "button", string(c.button.Action), "server", c.Guild, "error", err)
		reply.Outcome, reply.Message = chat.Failed, c.own().Failure(err)
	}
	if c.event != nil {
		reply.Content = c.own().AboutEvent(*c.event, reply.Content)
	}
	return reply
}
