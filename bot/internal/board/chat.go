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
	switch {
	case hearing.Messages && c != nil && c.Server == 0:
		return ui.Way{By: ui.DirectMessage}
	case private, c != nil && c.FullScreen:
		return ui.Way{By: ui.Tapping}
	case !hearing.Messages || c != nil && !botMayAnswer(c):
		return ui.Way{By: ui.Typing}
	}
	var parent uint64
	if c != nil {
		parent = c.Parent
	}
	var bare bool
	if hearing.Content && t.Try(func() { bare = TakesBareCodes(t, channel, parent) }) && bare {
		return ui.Way{By: ui.BareCode}
	}
	return ui.Way{By: ui.Mentioning, Bot: hearing.Bot}
}

// botMayAnswer reports whether the bot could answer a message where the caller is. Only an interaction tells its permissions.
func botMayAnswer(c *core.Caller) bool {
	permissions := c.BotPermissions
	if c.Parent != 0 {
		permissions = permissions.InThread()
	}
	return c.ByChat || !c.NoBot && permissions.Has(rights.ViewChannel|rights.SendMessages)
}
