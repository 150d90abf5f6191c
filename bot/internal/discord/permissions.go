package discord

import (
	"context"
	"errors"
	"fmt"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/rights"
)

type channel struct {
	Type       int                   `json:"type"`
	Parent     uint64                `json:"parent_id,string"`
	Overwrites []rights.Overwrite    `json:"permission_overwrites"`
	Thread     struct{ Locked bool } `json:"thread_metadata"`
}

const (
	category      = 4
	privateThread = 12
)

func isThread(channelType int) bool { return channelType >= 10 && channelType <= privateThread }

func isVoice(channelType int) bool { return channelType == 2 || channelType == 13 }

// parsePermissions keeps the lowest 64 bits, however many Discord has added. What is not a number grants nothing.
func parsePermissions(s string) (p rights.Permissions) {
	for _, digit := range []byte(s) {
		if digit < '0' || digit > '9' {
			return 0
		}
		p = p*10 + rights.Permissions(digit-'0')
	}
	return p
}

// Access implements chat.Platform.
func (c *Client) Access(ctx context.Context, guildID, channelID uint64) (rights.Permissions, error) {
	ch, err := c.Channel(ctx, channelID)
	if ch.Deleted {
		return 0, chat.ErrGone
	} else if err != nil || ch.Unknown {
		return 0, err
	}
	g, _, err := c.standing(ctx, guildID)
	return g.PermissionsIn(ch, g.Bot), err
}

// Channel implements rights.Directory.
func (c *Client) Channel(ctx context.Context, id uint64) (rights.Channel, error) {
	ch, err := get[channel](ctx, c, "/channels/"+formatID(id))
	found := rights.Channel{Thread: isThread(ch.Type), Private: ch.Type == privateThread}
	if found.Thread {
		ch, err = get[channel](ctx, c, "/channels/"+formatID(ch.Parent))
	}
	found.Overwrites, found.Deleted, found.Unknown = ch.Overwrites, errors.Is(err, chat.ErrGone), errors.Is(err, chat.ErrForbidden)
	if found.Deleted || found.Unknown {
		return found, nil
	}
	return found, err
}

// Guild implements rights.Directory.
func (c *Client) Guild(ctx context.Context, id uint64) (rights.Guild, error) {
	g, _, err := c.standing(ctx, id)
	if errors.Is(err, chat.ErrForbidden) {
		return rights.Guild{}, nil
	}
	return g, err
}

// Overwrites implements rights.Directory.
func (c *Client) Overwrites(ctx context.Context, guildID uint64) (all []rights.Overwrite, _ error) {
	channels, err := get[[]channel](ctx, c, "/guilds/"+formatID(guildID)+"/channels")
	if refused(err) {
		return nil, nil
	}
	for _, ch := range channels {
		all = append(all, ch.Overwrites...)
	}
	return all, err
}

// standing fetches a server, with the bot as a member of it, and the end of the bot's timeout there.
func (c *Client) standing(ctx context.Context, id uint64) (_ rights.Guild, timedOutUntil time.Time, _ error) {
	self, err := c.self(ctx)
	if err != nil {
		return rights.Guild{}, timedOutUntil, err
	}
	g, err := get[struct {
		Owner uint64 `json:"owner_id,string"`
		Roles []rights.Role
	}](ctx, c, "/guilds/"+formatID(id))
	if err != nil {
		return rights.Guild{}, timedOutUntil, err
	}
	bot, err := get[struct {
		Roles   []string
		Timeout string `json:"communication_disabled_until"`
	}](ctx, c, fmt.Sprintf("/guilds/%d/members/%d", id, self))
	timedOutUntil, _ = time.Parse(time.RFC3339, bot.Timeout) // mostly there is none
	return rights.Guild{ID: id, Owner: g.Owner, Roles: g.Roles, Bot: rights.Member{ID: self, Roles: parseIDs(bot.Roles)}}, timedOutUntil, err
}
