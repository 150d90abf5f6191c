package discord

import (
	"context"
	"errors"
	"net/http"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/rights"
)

const presenceTimeout = 5 * time.Second

// Absent implements chat.Platform. It asks once, because a user is waiting.
func (c *Client) Absent(ctx context.Context, guildID uint64) bool {
	_, err := c.do(ctx, time.Now().Add(presenceTimeout), call{method: http.MethodGet, path: "/guilds/" + formatID(guildID), once: true})
	return outside(err)
}

// JoinThread implements chat.Platform. Like Absent, it makes each call once.
func (c *Client) JoinThread(ctx context.Context, thread uint64) bool {
	deadline, path := time.Now().Add(presenceTimeout), "/channels/"+formatID(thread)
	_, err := c.do(ctx, deadline, call{method: http.MethodPut, path: path + "/thread-members/@me", once: true})
	if refused(err) { // so it is in an archived thread too, where a member can still post
		_, err = c.do(ctx, deadline, call{method: http.MethodGet, path: path, once: true})
	}
	return !errors.Is(err, chat.ErrForbidden)
}

// outside reads an error from asking about a server as a whole, which every member may do.
func outside(err error) bool { return hasCode(err, codeUnknownGuild) || hasCode(err, codeNoAccess) }

// Diagnose implements chat.Platform.
func (c *Client) Diagnose(ctx context.Context, guildID, channelID uint64, refusal error) chat.Cause {
	switch {
	case errors.Is(refusal, chat.ErrBlocked):
		return chat.AutoMod
	case hasCode(refusal, codeTwoFactor):
		return chat.TwoFactor
	case hasCode(refusal, codeLocked):
		return chat.ThreadLocked
	}
	// Discord gives most causes one code, so the rest have to be looked up.
	if guildID != 0 {
		if cause := c.lookUpCause(ctx, guildID, channelID); cause != chat.OtherCause {
			return cause
		}
	}
	if hasCode(refusal, codeArchived) {
		return chat.ThreadArchived
	}
	return chat.OtherCause
}

func (c *Client) lookUpCause(ctx context.Context, guildID, channelID uint64) chat.Cause {
	g, timedOutUntil, err := c.standing(ctx, guildID)
	switch {
	case outside(err):
		return chat.BotAbsent
	case err == nil && time.Now().Before(timedOutUntil):
		return chat.TimedOut
	case err != nil || channelID == 0:
		return chat.OtherCause
	}
	ch, err := get[channel](ctx, c, "/channels/"+formatID(channelID))
	if err != nil {
		return chat.OtherCause
	}
	switch p := g.PermissionsIn(rights.Channel{Overwrites: ch.Overwrites}, g.Bot); {
	case ch.Thread.Locked:
		return chat.ThreadLocked
	case isVoice(ch.Type) && p.Has(rights.ViewChannel) && !p.Has(rights.Connect):
		return chat.VoiceConnect
	}
	return chat.OtherCause
}
