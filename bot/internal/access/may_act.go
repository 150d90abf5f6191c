package app

import (
	"cmp"
	"errors"
	"slices"

	"mastermind/bot/internal/rights"
)

// This file decides who may use the moderators' tools, and on whom, where and with which roles.

// The refusals.
const (
	NotOnYourself   Reason = "not_on_yourself"
	BanManager      Reason = "ban_manager"
	BanModerator    Reason = "ban_moderator"
	BotsDoNotPlay   Reason = "bots_do_not_play"
	ChannelNotYours Reason = "channel_not_yours"
	RoleNotYours    Reason = "role_not_yours"
	RoleNotMine     Reason = "role_not_mine"
	RoleHasPowers   Reason = "role_has_powers"
	RoleDeleted     Reason = "role_deleted"
	PingNotYours    Reason = "ping_not_yours"
	PingNotMine     Reason = "ping_not_mine"
	PingEveryone    Reason = "ping_everyone"
)

// ErrBotAbsent refuses what takes the bot as a member, in a server that has only its commands.
var ErrBotAbsent = errors.New("the bot is not in the server")

func (t *txn) needServer() error {
	if t.caller.Server == 0 {
		return ServerOnly
	}
	return nil
}

func (t *txn) needManager() error {
	if err := t.needServer(); err != nil || t.caller.manages() {
		t.manages = err == nil
		return err
	}
	return NotManager
}

func (t *txn) needModerator() error {
	if t.caller.Server == 0 || t.caller.manages() {
		return t.needManager()
	}
	switch moderates, err := t.moderates(); {
	case err != nil:
		return err
	case moderates:
		return t.refuseBanned()
	}
	t.settings() // they may name an organiser role
	return NotModerator
}

// moderates reports whether the caller is a moderator of the whole server. An interaction tells only of its own
// channel, which can grant Manage Events by itself.
func (t *txn) moderates() (bool, error) {
	c := t.caller
	if !c.Profile.Moderator || c.manages() || t.organises(c.Roles) {
		return c.Profile.Moderator, nil
	}
	ch, err := t.channel(c.Channel)
	grants := func(o rights.Overwrite) bool { return o.Allow&rights.ManageEvents != 0 }
	if err != nil || !c.Voice && !ch.Unknown && !slices.ContainsFunc(ch.Overwrites, grants) {
		return err == nil, err
	}
	g, err := t.guild()
	if err == nil && g.ID == 0 { // without the bot there is nobody to ask
		return !c.Voice, nil
	}
	return g.Permissions(c.person().member(g)).Has(rights.ManageEvents), err
}

func (t *txn) organises(roles []uint64) bool {
	return t.stored.Organiser != 0 && slices.Contains(roles, t.stored.Organiser)
}

func mayBeModerated(p Person) error {
	switch {
	case p.Bot:
		return BotsDoNotPlay
	case p.ID == 0:
		return BadValue
	}
	return nil
}

// refuseOwnCase keeps a moderator from doing themselves a favour.
func (t *txn) refuseOwnCase(player uint64) error {
	if player == t.caller.Player {
		return NotOnYourself
	}
	return nil
}

// mayBan lets a ban go only downwards: from managers to moderators, and from both to members.
func (t *txn) mayBan(p Person) error {
	if err := cmp.Or(t.needModerator(), mayBeModerated(p), t.refuseOwnCase(p.ID)); err != nil {
		return err
	}
	if t.permissionsOf(p).Has(rights.ManageServer) {
		return BanManager
	}
	return t.mayUnban(p)
}

func (t *txn) mayUnban(p Person) error {
	err := cmp.Or(t.needModerator(), mayBeModerated(p))
	if err == nil && !t.caller.manages() && (t.permissionsOf(p).Has(rights.ManageEvents) || t.organises(p.Roles)) {
		return BanModerator
	}
	return err
}

// permissionsOf adds what a person's roles grant, since the caller's channel may take some away.
// A ban does not fail for a Discord that does not answer.
func (t *txn) permissionsOf(p Person) rights.Permissions {
	g, _ := t.guild()
	return p.Permissions | g.Permissions(p.member(g))
}

// mayPostIn keeps the bot from writing for a caller where they could not write themselves.
func (t *txn) mayPostIn(channel uint64) error {
	if channel == 0 {
		return nil
	}
	p, err := t.rightsIn(channel)
	if err == nil && !p.Has(rights.ViewChannel|rights.SendMessages) {
		return Refusal{Reason: ChannelNotYours, Subject: channel}
	}
	return err
}

// mayOffer refuses a role as a prize unless it is harmless, and both the caller and the bot could give it.
func (t *txn) mayOffer(prize uint64) error {
	if prize == 0 {
		return nil
	}
	if !t.caller.Permissions.Has(rights.ManageRoles) {
		return Refusal{Reason: RoleNotYours, Subject: prize}
	}
	if err := t.checkPrize(prize); err != nil {
		return err
	}
	g, _ := t.guild()
	switch role, _ := g.Role(prize); {
	case !g.CanGive(t.caller.person().member(g), role):
		return Refusal{Reason: RoleNotYours, Subject: prize}
	case !g.CanGive(g.Bot, role):
		return Refusal{Reason: RoleNotMine, Subject: prize}
	}
	return nil
}

// checkPrize refuses a role that would make a winner a moderator. Any moderator can sway who wins, so nothing less would be safe.
func (t *txn) checkPrize(prize uint64) error {
	g, guildErr := t.guild()
	overwrites, err := t.overwrites()
	switch role, found := g.Role(prize); {
	case guildErr != nil || err != nil:
		return cmp.Or(guildErr, err)
	case g.ID == 0:
		return ErrBotAbsent
	case !found:
		return Refusal{Reason: RoleDeleted, Subject: prize}
	case prize == t.settings().Organiser || prize != g.ID && g.Moderates(role, overwrites):
		return Refusal{Reason: RoleHasPowers, Subject: prize}
	}
	return nil
}

// mayPing refuses a role unless both the caller and the bot could ping it in a channel.
func (t *txn) mayPing(id, channel uint64) error {
	switch id {
	case 0:
		return nil
	case t.scope:
		return PingEveryone
	}
	c := t.caller
	ch, channelErr := t.channel(channel)
	g, guildErr := t.guild()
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
		return ErrBotAbsent
	case !found || role.Mentionable: // a deleted role can do no harm
		return nil
	case !can(c.person().member(g), c.Permissions):
		return Refusal{Reason: PingNotYours, Subject: id}
	case !can(g.Bot, c.BotPermissions):
		return Refusal{Reason: PingNotMine, Subject: id}
	}
	return nil
}
