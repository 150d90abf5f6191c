package discord

import (
	"cmp"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/fair"
)

// interaction is a request, with what it takes to answer it.
type interaction struct {
	chat.Request
	webhook
	arrived    time.Time
	unreadable bool // it can be answered, but what it asks for is not known

	mayBeThread bool   // it is a message whose channel may have a parent
	origin      uint64 // the interaction which the Source answered; 0 if unknown

	// inline, if set, takes the first response for an HTTP request that waits. Closing
	// it instead says that the response went by the callback route, or that there is none.
	inline chan<- []byte
}

// webhook reaches an interaction's messages, for 15 minutes.
type webhook struct{ app, token string }

const original = "@original"

func (w webhook) path() string { return "/webhooks/" + w.app + "/" + w.token }

func (w webhook) messagePath(message string) string { return w.path() + "/messages/" + message }

// who is whose share of the work an interaction takes. A user's direct messages count as a server.
func (in *interaction) who() fair.Who {
	return fair.Who{Server: cmp.Or(in.Place(), in.User.ID), User: in.User.ID}
}

// onOwnMessage reports whether it comes from a message that nobody else sees.
func (in *interaction) onOwnMessage() bool {
	return in.Source != 0 && (in.FromPrivate || in.Place() == 0)
}

// line names the jobs among which it has to keep its order, or is 0.
func (in *interaction) line() uint64 {
	switch {
	case in.Kind == chat.Say:
		return in.Channel
	case in.onOwnMessage():
		return in.Source
	}
	return 0
}

// release lets a waiting HTTP request go, with the first response or with nothing.
func (in *interaction) release(response []byte) {
	if in.inline == nil {
		return
	}
	if response != nil {
		in.inline <- response
	}
	close(in.inline)
	in.inline = nil
}
