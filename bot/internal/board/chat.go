package board

import (
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/rights"
	"mastermind/bot/internal/ui"
)

// TakesBareCodes reports whether a moderator has ticked Guess by chat for a channel, or for the one that its thread is in.
func TakesBareCodes(t *core.Tx, channel, parent uint64) bool {
	own, _ := t.Channels().Get(channel)
	if own.GuessByChat || parent == 0 {
		return own.GuessByChat
	}
	above, _ := t.Channels().Get(parent)
	return above.GuessByChat
}

// QuickestWay is how the caller can guess with the least effort, on a private board or on a channel's game.
func QuickestWay(t *core.Tx, channel uint64, private bool) ui.Way {
	c, hearing := t.Caller, t.App.Platform.Hearing()
	var parent uint64
	heard := hearing.Messages
	if c != nil && c.Server == 0 && heard {
		return ui.Way{By: ui.DirectMessage}
	}
	if c != nil && !c.ByChat {
		permissions := c.BotPermissions
		if c.Parent != 0 {
			permissions = permissions.InThread()
		}
		heard = heard && !c.NoBot && permissions.Has(rights.ViewChannel|rights.SendMessages)
	}
	if c != nil {
		parent = c.Parent
	}
	var bare bool
	switch {
	case private:
		return ui.Way{By: ui.Tapping}
	case !heard:
		return ui.Way{By: ui.Typing}
	case hearing.Content && t.Try(func() { bare = TakesBareCodes(t, channel, parent) }) && bare:
		return ui.Way{By: ui.BareCode}
	}
	return ui.Way{By: ui.Mentioning, Bot: hearing.Bot}
}
