package discord

import (
	"context"
	"fmt"
	"slices"
	"time"

	"mastermind/bot/internal/chat"
)

type guild struct {
	object
	Owner uint64 `json:"owner_id,string"`
	Roles []role `json:"roles"`
}

type role struct {
	object
	Position    int              `json:"position"`
	Permissions chat.Permissions `json:"permissions,string"`
	Managed     bool             `json:"managed"`
	Mentionable bool             `json:"mentionable"`
}

type channel struct {
	Type       int                   `json:"type"`
	Parent     uint64                `json:"parent_id,string"`
	Overwrites []overwrite           `json:"permission_overwrites"`
	Thread     struct{ Locked bool } `json:"thread_metadata"`
}

type overwrite struct {
	object                  // a role or a member
	Allow  chat.Permissions `json:"allow,string"`
	Deny   chat.Permissions `json:"deny,string"`
}

type member struct {
	id            uint64
	roles         []uint64
	timedOutUntil time.Time
}

func isThread(channelType int) bool { return channelType >= 10 && channelType <= 12 }

func isVoice(channelType int) bool { return channelType == 2 || channelType == 13 }

// parsePermissions keeps the lowest 64 bits, however many Discord has added. What is not a number grants nothing.
func parsePermissions(s string) (p chat.Permissions) {
	for _, digit := range []byte(s) {
		if digit < '0' || digit > '9' {
			return 0
		}
		p = p*10 + chat.Permissions(digit-'0')
	}
	return p
}

// Access implements chat.Platform.
func (c *Client) Access(ctx context.Context, guildID, channelID uint64) (chat.Permissions, error) {
	ch, thread, err := c.governing(ctx, channelID)
	if hasCode(err, codeNoAccess) {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	g, bot, err := c.standing(ctx, guildID)
	if err != nil {
		return 0, err
	}
	p := g.permissionsIn(ch, bot)
	if thread {
		if p &^= chat.SendMessages; p.Has(chat.SendMessagesInThreads) {
			p |= chat.SendMessages
		}
	}
	return p, nil
}

// governing fetches the channel whose permissions hold in a channel: itself, or a thread's parent.
func (c *Client) governing(ctx context.Context, id uint64) (ch channel, thread bool, err error) {
	ch, err = get[channel](ctx, c, "/channels/"+formatID(id))
	if thread = err == nil && isThread(ch.Type); thread {
		ch, err = get[channel](ctx, c, "/channels/"+formatID(ch.Parent))
	}
	return ch, thread, err
}

// RoleReach implements chat.Platform.
func (c *Client) RoleReach(ctx context.Context, guildID, roleID, memberID uint64, held []uint64) (chat.Reach, error) {
	g, bot, err := c.standing(ctx, guildID)
	if err != nil {
		return chat.Reach{}, err
	}
	target, err := g.role(roleID)
	if err != nil {
		return chat.Reach{}, err
	}
	return chat.Reach{Member: g.canGive(member{id: memberID, roles: held}, target), Bot: g.canGive(bot, target)}, nil
}

// PingReach implements chat.Platform.
func (c *Client) PingReach(ctx context.Context, guildID, channelID, roleID, memberID uint64, held []uint64) (chat.Reach, error) {
	g, bot, err := c.standing(ctx, guildID)
	if err != nil {
		return chat.Reach{}, err
	}
	target, err := g.role(roleID)
	if err != nil || target.Mentionable {
		return chat.Reach{Member: target.Mentionable, Bot: target.Mentionable}, err
	}
	ch, _, err := c.governing(ctx, channelID)
	if err != nil {
		return chat.Reach{}, err
	}
	can := func(m member) bool { return g.permissionsIn(ch, m).Has(chat.MentionEveryone) }
	return chat.Reach{Member: can(member{id: memberID, roles: held}), Bot: can(bot)}, nil
}

// MemberRoles implements chat.Platform.
func (c *Client) MemberRoles(ctx context.Context, guildID, memberID uint64) ([]uint64, error) {
	m, err := c.member(ctx, guildID, memberID)
	return m.roles, err
}

// standing fetches a server, and the bot as a member of it.
func (c *Client) standing(ctx context.Context, guildID uint64) (guild, member, error) {
	self, err := c.self(ctx)
	if err != nil {
		return guild{}, member{}, err
	}
	g, err := get[guild](ctx, c, "/guilds/"+formatID(guildID))
	if err != nil {
		return guild{}, member{}, err
	}
	bot, err := c.member(ctx, guildID, self)
	return g, bot, err
}

func (c *Client) member(ctx context.Context, guildID, id uint64) (member, error) {
	m, err := get[struct {
		Roles   []string
		Timeout string `json:"communication_disabled_until"`
	}](ctx, c, fmt.Sprintf("/guilds/%d/members/%d", guildID, id))
	until, _ := time.Parse(time.RFC3339, m.Timeout) // most members have none
	return member{id, parseIDs(m.Roles), until}, err
}

func (g guild) role(id uint64) (role, error) {
	i := slices.IndexFunc(g.Roles, func(r role) bool { return r.ID == id })
	if i < 0 {
		return role{}, fmt.Errorf("role %d: %w", id, chat.ErrGone)
	}
	return g.Roles[i], nil
}

// holds counts @everyone, whose ID is the server's.
func (g guild) holds(m member, r role) bool { return r.ID == g.ID || slices.Contains(m.roles, r.ID) }

func (g guild) permissions(m member) chat.Permissions {
	if m.id == g.Owner {
		return chat.Administrator
	}
	var p chat.Permissions
	for _, r := range g.Roles {
		if g.holds(m, r) {
			p |= r.Permissions
		}
	}
	return p
}

// permissionsIn applies a channel's overwrites: @everyone's, then all the roles' together, then the member's.
func (g guild) permissionsIn(ch channel, m member) chat.Permissions {
	p := g.permissions(m)
	if p.Has(chat.Administrator) {
		return p
	}
	for _, layer := range [][]uint64{{g.ID}, m.roles, {m.id}} {
		var allow, deny chat.Permissions
		for _, o := range ch.Overwrites {
			if slices.Contains(layer, o.ID) {
				allow, deny = allow|o.Allow, deny|o.Deny
			}
		}
		p = p&^deny | allow
	}
	if !p.Has(chat.ViewChannel) {
		return 0
	}
	return p
}

func (g guild) canGive(m member, target role) bool {
	if target.Managed || target.ID == g.ID {
		return false
	}
	above := func(r role) bool {
		// Of two roles in one position, the older stands higher.
		return r.ID != g.ID && g.holds(m, r) && (r.Position > target.Position || r.Position == target.Position && r.ID < target.ID)
	}
	return m.id == g.Owner || g.permissions(m).Has(chat.ManageRoles) && slices.ContainsFunc(g.Roles, above)
}
