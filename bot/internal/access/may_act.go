package access

import (
	"cmp"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/rights"
)

// The refusals.
const (
	NotOnYourself   core.Reason = "not_on_yourself"
	BanManager      core.Reason = "ban_manager"
	BanModerator    core.Reason = "ban_moderator"
	BotsDoNotPlay   core.Reason = "bots_do_not_play"
	ChannelNotYours core.Reason = "channel_not_yours"
	RoleNotYours    core.Reason = "role_not_yours"
	RoleNotMine     core.Reason = "role_not_mine"
	RoleHasPowers   core.Reason = "role_has_powers"
	RoleDeleted     core.Reason = "role_deleted"
	PingNotYours    core.Reason = "ping_not_yours"
	PingNotMine     core.Reason = "ping_not_mine"
	PingEveryone    core.Reason = "ping_everyone"
)

// MayBeModerated refuses a bot, and nobody at all.
func MayBeModerated(p core.Person) error {
	switch {
	case p.Bot:
		return BotsDoNotPlay
	case p.ID == 0:
		return core.BadValue
	}
	return nil
}

// RefuseOwnCase keeps a moderator from doing themselves a favour.
func RefuseOwnCase(t *core.Tx, player uint64) error {
	if player == t.Caller.Player {
		return NotOnYourself
	}
	return nil
}

// MayBan lets a ban go only downwards: from managers to moderators, and from both to members.
func MayBan(t *core.Tx, p core.Person) error {
	if err := cmp.Or(t.NeedModerator(), MayBeModerated(p), RefuseOwnCase(t, p.ID)); err != nil {
		return err
	}
	if permissionsOf(t, p).Has(rights.ManageServer) {
		return BanManager
	}
	return MayUnban(t, p)
}

// MayUnban leaves a moderator's ban to the managers.
func MayUnban(t *core.Tx, p core.Person) error {
	err := cmp.Or(t.NeedModerator(), MayBeModerated(p))
	if err == nil && !t.Caller.Manages() && (permissionsOf(t, p).Has(rights.ManageEvents) || core.Organises(t, p.Roles)) {
		return BanModerator
	}
	return err
}

// permissionsOf adds what a person's roles grant, since the caller's channel may take some away.
// A ban does not fail for a Discord that does not answer.
func permissionsOf(t *core.Tx, p core.Person) rights.Permissions {
	g, _ := t.Guild()
	return p.Permissions | g.Permissions(p.Member(g))
}

// MayPostIn keeps the bot from writing for a caller where they could not write themselves.
func MayPostIn(t *core.Tx, channel uint64) error {
	if channel == 0 {
		return nil
	}
	p, err := permissionsIn(t, channel)
	if err == nil && !p.Has(rights.ViewChannel|rights.SendMessages) {
		return core.Refusal{Reason: ChannelNotYours, Subject: channel}
	}
	return err
}

// MayOffer refuses a role as a prize unless it is harmless, and both the caller and the bot could give it.
func MayOffer(t *core.Tx, prize uint64) error {
	if prize == 0 {
		return nil
	}
	if !t.Caller.Permissions.Has(rights.ManageRoles) {
		return core.Refusal{Reason: RoleNotYours, Subject: prize}
	}
	if err := CheckPrize(t, prize); err != nil {
		return err
	}
	g, _ := t.Guild()
	if role, _ := g.Role(prize); !g.CanGive(t.Caller.Person().Member(g), role) {
		return core.Refusal{Reason: RoleNotYours, Subject: prize}
	}
	return checkBotGives(g, prize)
}

// BotMayGive is the part of MayOffer that holds whoever asks.
func BotMayGive(t *core.Tx, prize uint64) error {
	if prize == 0 {
		return nil
	}
	if err := CheckPrize(t, prize); err != nil {
		return err
	}
	g, _ := t.Guild()
	return checkBotGives(g, prize)
}

func checkBotGives(g rights.Guild, prize uint64) error {
	if role, _ := g.Role(prize); !g.CanGive(g.Bot, role) {
		return core.Refusal{Reason: RoleNotMine, Subject: prize}
	}
	return nil
}

// CheckPrize refuses a role that would make a winner a moderator. Any moderator can sway who wins, so nothing less would be safe.
func CheckPrize(t *core.Tx, prize uint64) error {
	g, guildErr := t.Guild()
	overwrites, err := t.Overwrites()
	switch role, found := g.Role(prize); {
	case guildErr != nil || err != nil:
		return cmp.Or(guildErr, err)
	case g.ID == 0:
		return core.ErrBotAbsent
	case !found:
		return core.Refusal{Reason: RoleDeleted, Subject: prize}
	case prize == t.Settings().Organiser || prize != g.ID && g.Moderates(role, overwrites):
		return core.Refusal{Reason: RoleHasPowers, Subject: prize}
	}
	return nil
}

// MayPing refuses a role unless both the caller and the bot could ping it in a channel.
func MayPing(t *core.Tx, id, channel uint64) error {
	switch id {
	case 0:
		return nil
	case t.Scope:
		return PingEveryone
	}
	c := t.Caller
	ch, channelErr := t.Channel(channel)
	g, guildErr := t.Guild()
	const needed = rights.MentionEveryone | rights.SendMessages // denying the second denies the first
	// What the interaction itself says of its channel is taken on trust.
	can := func(m rights.Member, here rights.Permissions) bool {
		if c.Parent != 0 {
			here = here.InThread()
		}
		return channel == c.Channel && here.Has(needed) || g.PermissionsIn(ch, m).Has(needed)
	}
	switch role, found := g.Role(id); {
	case channelErr != nil || guildErr != nil:
		return cmp.Or(channelErr, guildErr)
	case g.ID == 0:
		return core.ErrBotAbsent
	case !found || role.Mentionable: // a deleted role can do no harm
		return nil
	case !can(c.Person().Member(g), c.Permissions):
		return core.Refusal{Reason: PingNotYours, Subject: id}
	case !can(g.Bot, c.BotPermissions):
		return core.Refusal{Reason: PingNotMine, Subject: id}
	}
	return nil
}
