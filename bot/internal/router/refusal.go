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

// Refusal words an error, unless it is a fault of the bot's own.
func Refusal(c *Call, err error) (_ chat.Message, refused bool) {
	var (
		refusal core.Refusal
		worded  WordedRefusal
	)
	switch {
	case errors.Is(err, core.ErrBotAbsent):
		return chat.Message{Content: InviteText(c)}, true
	case errors.As(err, &worded):
		return chat.Message{Content: string(worded)}, true
	case errors.As(err, &refusal) || errors.As(err, &refusal.Reason):
		return RefusalMessage(c.Own(), refusal), true
	}
	return chat.Message{}, false
}

// Explain is where every error becomes a private message.
func (c *Call) Explain(err error) chat.Reply {
	if errors.Is(err, core.ErrRepeated) {
		return chat.Reply{Silent: true}
	}
	m, refused := Refusal(c, err)
	reply := chat.Reply{Message: m, Private: true, Outcome: chat.Refused}
	if !refused {
		c.App.Log.Error("a request failed", "command", c.Command, "button", string(c.Button.Action), "server", c.Guild, "error", err)
		reply.Outcome, reply.Message = chat.Failed, failure(c.Own(), err)
	}
	reply.Content = ui.Lines(c.About, reply.Content)
	return reply
}
