package router

import (
	"context"
	"errors"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/rights"
)

// InviteText says how the bot gets into a server.
func InviteText(c *Call) string {
	switch {
	case c.App.Platform.Private():
		return onlyOwnerInvites(c.Own())
	case c.GroupChat:
		return needsServer(c.Own(), c.Application)
	}
	return botAbsentText(c.Own(), c.Application, c.Guild)
}

// MissingPermissions returns what the bot needs to post in a channel, and does not have. It
// needs the history to see whether a doubtful post went through.
func MissingPermissions(ctx context.Context, c *Call, channel uint64) (missing rights.Permissions, err error) {
	if c.NoBot {
		return rights.ViewChannel, nil
	}
	has, send := c.BotPermissions, rights.SendMessages
	if channel != c.Channel {
		switch has, err = c.App.Platform.Access(ctx, c.Guild, channel); {
		case errors.Is(err, chat.ErrForbidden): // Discord will not tell, so the first post has to
			return 0, nil
		case err != nil:
			return 0, err
		}
	} else if c.Parent != 0 {
		send = rights.SendMessagesInThreads
	}
	for _, need := range []rights.Permissions{rights.ViewChannel, send, rights.ReadMessageHistory} {
		if !has.Has(need) {
			missing |= need
		}
	}
	return missing, nil
}

// ShutOut reports whether a channel is a private thread that the bot cannot enter. Its permissions there do not show that.
func ShutOut(ctx context.Context, c *Call, channel uint64) bool {
	private := channel == c.Channel && c.Private || c.Named[channel].Private
	return private && !c.App.Platform.JoinThread(ctx, channel)
}

// ChannelDeleted refuses a channel that was chosen earlier.
const ChannelDeleted core.Reason = "channel_deleted"

// CheckAccess refuses a channel that the bot could not post in.
func CheckAccess(ctx context.Context, c *Call, channel uint64) error {
	if c.NoBot || c.App.Platform.Absent(ctx, c.Guild) {
		return core.ErrBotAbsent
	}
	if ShutOut(ctx, c, channel) {
		return WordedRefusal(NotInThread(c.Own(), channel))
	}
	missing, err := MissingPermissions(ctx, c, channel)
	switch {
	case errors.Is(err, chat.ErrGone):
		return ChannelDeleted
	case missing == 0:
		return err
	case c.App.Platform.Diagnose(ctx, c.Guild, 0, nil) == chat.TimedOut: // it takes permissions away, and no setting gives them back
		return WordedRefusal(CauseText(c.Own(), chat.TimedOut, channel))
	}
	return WordedRefusal(MissingPermissionsText(c.Own(), channel, missing))
}
