package discord

import (
	"mastermind/bot/internal/chat"
)

// fit adapts a reply to where it goes. Afterwards Private is the truth about who sees it.
func fit(r chat.Reply, in *interaction) chat.Reply {
	if r.Update {
		r.Private = r.Private || in.FromPrivate
		// A private answer must not land on a public message.
		r.Update = in.Source != 0 && r.Private == in.FromPrivate
	}
	return r
}
