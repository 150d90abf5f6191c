package handler

import (
	"context"
	"errors"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/rights"
)

// mostRefused is how many refused posts a list explains.
const mostRefused = 5

// botAbsent refuses what needs the bot, in a place without it.
func (r *Router) botAbsent(c *call) error { return wordedRefusal(r.invitation(c)) }

// invitation says how the bot gets into a server.
func (r *Router) invitation(c *call) string {
	switch {
	case r.platform.Private():
		return c.own().OnlyOwnerInvites()
	case c.GroupChat:
		return c.own().NeedsServer(c.Application)
	}
	return c.own().BotAbsent(c.Application, c.Guild)
}

// aboutEvents reports whether a request leads to events, which live on posts. The moderators' log also has bans.
func (c *call) aboutEvents() bool {
	return c.button.Action == action.Events || strings.HasPrefix(c.Command, "event ") && c.Command != "event log"
}

// lacking returns what the bot needs to post in a channel, and does not have. It
// needs the history to see whether a doubtful post went through.
func (r *Router) lacking(ctx context.Context, c *call, channel uint64) (missing rights.Permissions, err error) {
	if c.NoBot {
		return rights.ViewChannel, nil
	}
	has, send := c.BotPermissions, rights.SendMessages
	if channel != c.Channel {
		switch has, err = r.platform.Access(ctx, c.Guild, channel); {
		case errors.Is(err, chat.ErrForbidden): // Discord will not tell, so the first post has to
			return 0, nil
		case err != nil && !errors.Is(err, chat.ErrGone):
			return 0, err
		}
	} else if c.Parent != 0 {
		send = rights.SendMessagesInThreads
	}
	for _, need := range []rights.Permissions{rights.ViewChannel, send, rights.EmbedLinks, rights.ReadMessageHistory} {
		if !has.Has(need) {
			missing |= need
		}
	}
	return missing, nil
}

// shutOut reports whether a channel is a private thread that the bot cannot enter. Its permissions there do not show that.
func (r *Router) shutOut(ctx context.Context, c *call, channel uint64) bool {
	private := channel == c.Channel && c.Private || c.Named[channel].Private
	return private && !r.platform.JoinThread(ctx, channel)
}

// checkAccess refuses a channel that the bot could not post in.
func (r *Router) checkAccess(ctx context.Context, c *call, channel uint64) error {
	if c.NoBot || r.platform.Absent(ctx, c.Guild) {
		return r.botAbsent(c)
	}
	if r.shutOut(ctx, c, channel) {
		return wordedRefusal(c.own().NotInThread(channel))
	}
	missing, err := r.lacking(ctx, c, channel)
	switch {
	case missing == 0:
		return err
	case r.platform.Diagnose(ctx, c.Guild, 0, nil) == chat.TimedOut: // it takes permissions away, and no setting gives them back
		return wordedRefusal(c.own().Cause(chat.TimedOut, channel))
	}
	return wordedRefusal(c.own().MissingPermissions(channel, missing))
}

// explainRefused says what keeps posts from going out, once for each channel or role.
func (r *Router) explainRefused(ctx context.Context, c *call, refused []app.RefusedPost) (problems []string) {
	seen := map[[2]uint64]bool{}
	for _, post := range refused {
		about := [2]uint64{post.Channel, post.Role}
		if cause := chat.Cause(post.Cause); cause == chat.BotAbsent || cause == chat.TimedOut {
			about = [2]uint64{} // it holds for the whole server
		}
		if !seen[about] && len(seen) < mostRefused {
			seen[about] = true
			problems = append(problems, c.own().RefusedPost(post, r.causeOf(ctx, c, post)))
		}
	}
	return problems
}

func (r *Router) causeOf(ctx context.Context, c *call, post app.RefusedPost) string {
	if chat.Cause(post.Cause) == chat.BotAbsent {
		return r.invitation(c)
	}
	if reason := app.Reason(post.Cause); reason == app.RoleHasPowers || reason == app.RoleDeleted {
		return c.own().Refusal(app.Refusal{Reason: reason, Subject: post.Role}).Content
	}
	if cause := c.own().Cause(chat.Cause(post.Cause), post.Channel); cause != "" || post.Role != 0 {
		return cause
	}
	if r.shutOut(ctx, c, post.Channel) {
		return c.own().NotInThread(post.Channel)
	}
	switch missing, _ := r.lacking(ctx, c, post.Channel); {
	case missing&rights.ViewChannel != 0 && post.Channel != c.Channel:
		return c.own().CannotSee(post.Channel, missing)
	case missing != 0:
		return c.own().MissingPermissions(post.Channel, missing)
	}
	return ""
}
