package access

import (
	"cmp"
	"slices"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/rights"
	"mastermind/storage"
)

// permissionsIn returns the caller's permissions in a channel of their server.
func permissionsIn(t *core.Tx, id uint64) (rights.Permissions, error) {
	const present = rights.ViewChannel | rights.SendMessages
	c := t.Caller
	if id == c.Channel || c.Permissions.Has(rights.Administrator) {
		return c.Permissions | present, nil
	}
	if p, named := c.Channels[id]; named {
		return p, nil
	}
	ch, channelErr := t.Channel(id)
	g, guildErr := t.Guild()
	p := g.PermissionsIn(ch, c.Person().Member(g))
	switch {
	case channelErr != nil || guildErr != nil:
		return 0, cmp.Or(channelErr, guildErr)
	case ch.Deleted && c.Profile.Moderator, ch.Unknown && c.Manages(): // somebody must be able to tidy up
		return present, nil
	case ch.Private && !p.Has(rights.ManageThreads): // its members show who they are by asking from inside it
		return 0, nil
	}
	return p, nil
}

// Sees reports whether the caller can read a channel.
func Sees(t *core.Tx, channel uint64) (bool, error) {
	p, err := permissionsIn(t, channel)
	return p.Has(rights.ViewChannel), err
}

// EveryoneSees reports whether a channel is open to the whole server, as Discord's own list of events is.
func EveryoneSees(t *core.Tx, channel uint64) (bool, error) {
	ch, channelErr := t.Channel(channel)
	g, guildErr := t.Guild()
	return !ch.Private && g.PermissionsIn(ch, rights.Member{}).Has(rights.ViewChannel), cmp.Or(channelErr, guildErr)
}

// OnlyStaffSee reports whether a channel is known to be closed to everyone but moderators.
func OnlyStaffSee(t *core.Tx, channel uint64) bool {
	ch, channelErr := t.Channel(channel)
	g, guildErr := t.Guild()
	if channelErr != nil || guildErr != nil || g.ID == 0 || ch.Unknown { // whoever sees a private thread also sees its channel
		return false
	}
	for _, role := range g.Roles {
		staff := role.Permissions&(rights.Administrator|rights.ManageServer|rights.ManageEvents) != 0 ||
			role.ID == t.Settings().Organiser || role.Managed && slices.Contains(g.Bot.Roles, role.ID)
		if !staff && g.PermissionsIn(ch, rights.Member{Roles: []uint64{role.ID}}).Has(rights.ViewChannel) {
			return false
		}
	}
	return !slices.ContainsFunc(ch.Overwrites, func(o rights.Overwrite) bool { // a member who is let in by name could be anyone
		isRole := slices.ContainsFunc(g.Roles, func(r rights.Role) bool { return r.ID == o.ID })
		return !isRole && o.ID != g.Bot.ID && o.ID != g.Owner && o.Allow&rights.ViewChannel != 0
	})
}

// SeesLogEntry keeps what was done to an event with those who see it.
func SeesLogEntry(t *core.Tx, entry storage.LogEntry) bool {
	var e storage.Event
	t.Try(func() { e, _ = t.Events().Get(entry.Event) })
	channel := cmp.Or(e.Plan.Channel, entry.Channel)
	if channel == 0 {
		return true
	}
	seen, _ := Sees(t, channel)
	return seen
}

// IsRoleDeleted is false where Discord does not say.
func IsRoleDeleted(t *core.Tx, role uint64) bool {
	if role == 0 {
		return false
	}
	g, _ := t.Guild()
	_, found := g.Role(role)
	return g.ID != 0 && !found
}
