package bot

import (
	"context"
	"errors"
	"strings"

	"mastermind/bot/internal/chat"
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

func (r *router) checkAccess(ctx context.Context, c *call, channel uint64) error {
	missing, err := r.lacking(ctx, c, channel)
	if missing != "" {
		return objection(c.own().Say("permission.missing", "channel", channelMention(channel), "permissions", missing))
	}
	return err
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
