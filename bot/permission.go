package bot

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"mastermind/bot/internal/chat"
	"mastermind/storage"
)

// lacking names what the bot needs to post in a channel, and does not have. It
// needs the history to see whether a doubtful post went through.
func (r *router) lacking(ctx context.Context, c *call, channel uint64) (string, error) {
	has, send := c.BotPermissions, chat.SendMessages
	if channel != c.Channel {
		var err error
		switch has, err = r.platform.Access(ctx, c.Guild, channel); {
		case errors.Is(err, chat.ErrForbidden): // Discord will not tell, so the first post has to
			return "", nil
		case err != nil && !errors.Is(err, chat.ErrGone):
			return "", err
		}
	} else if c.Parent != 0 {
		send = chat.SendMessagesInThreads
	}
	var missing []string
	for _, need := range []struct {
		permission chat.Permissions
		name       string
	}{{chat.ViewChannel, "view"}, {send, "send"}, {chat.EmbedLinks, "embed"}, {chat.ReadMessageHistory, "history"}} {
		if !has.Has(need.permission) {
			missing = append(missing, bold(c.own().Say("permission."+need.name)))
		}
	}
	return strings.Join(missing, ", "), nil
}

// checkAccess refuses a channel that the bot could not post in.
func (r *router) checkAccess(ctx context.Context, c *call, channel uint64) error {
	if r.platform.Absent(ctx, c.Guild) {
		return objection(c.sayAbsent())
	}
	missing, err := r.lacking(ctx, c, channel)
	switch {
	case missing == "":
		return err
	case r.platform.Diagnose(ctx, c.Guild, 0, nil) == chat.TimedOut: // it takes permissions away, and no setting gives them back
		return objection(c.own().Say("permission.timed_out"))
	}
	return objection(c.own().Say("permission.missing", "channel", channelMention(channel), "permissions", missing))
}

// sayAbsent is for a server that has the commands, but not the bot's user.
func (c *call) sayAbsent() string {
	return c.own().Say("permission.absent", "link", "<"+inviteURL(c.Application)+"&guild_id="+strconv.FormatUint(c.Guild, 10)+">")
}

// diagnose says what keeps a refused post from going out.
func (r *router) diagnose(ctx context.Context, c *call, post storage.Post) string {
	v, channel := c.own(), channelMention(post.Channel)
	switch chat.Cause(post.Cause) {
	case chat.BotAbsent:
		return c.sayAbsent()
	case chat.TimedOut:
		return v.Say("permission.timed_out")
	case chat.TwoFactor:
		return v.Say("permission.two_factor")
	case chat.ThreadArchived:
		return v.Say("permission.thread_archived", "channel", channel)
	case chat.ThreadLocked:
		return v.Say("permission.thread_locked", "channel", channel)
	case chat.VoiceConnect:
		return v.Say("permission.voice_connect", "channel", channel)
	case chat.AutoMod:
		return v.Say("permission.automod", "channel", channel)
	}
	if post.Kind == storage.RoleChange {
		return v.Say("permission.role_mine", "role", roleMention(post.Subject))
	}
	if missing, _ := r.lacking(ctx, c, post.Channel); missing != "" {
		return v.Say("permission.missing", "channel", channel, "permissions", missing)
	}
	return v.Say("permission.refused", "channel", channel)
}

// checkReach refuses whoever could not hand out a winner's role themselves. It
// guards every tool that decides who wins, and not only the creation of the event.
func (r *router) checkReach(ctx context.Context, c *call, role uint64, botToo bool) error {
	if role == 0 {
		return nil
	}
	refuse := func(id string) error { return objection(c.own().Say(id, "role", roleMention(role))) }
	if !c.Permissions.Has(chat.ManageRoles) {
		return refuse("permission.role_yours")
	}
	switch reach, err := r.platform.RoleReach(ctx, c.Guild, role, c.User.ID, c.Roles); {
	case errors.Is(err, chat.ErrForbidden) && r.platform.Absent(ctx, c.Guild):
		return objection(c.sayAbsent())
	case errors.Is(err, chat.ErrGone) && !botToo: // a deleted role can do no harm
		return nil
	case errors.Is(err, chat.ErrForbidden) || errors.Is(err, chat.ErrGone):
		return refuse("permission.role_mine")
	case err != nil:
		return err
	case !reach.Member:
		return refuse("permission.role_yours")
	case botToo && !reach.Bot:
		return refuse("permission.role_mine")
	}
	return nil
}
