package core

import (
	"slices"

	"mastermind/bot/internal/rights"
)

// NeedServer refuses a direct message.
func (t *Tx) NeedServer() error {
	if t.Caller.Server == 0 {
		return ServerOnly
	}
	return nil
}

// NeedManager refuses a caller without Manage Server.
func (t *Tx) NeedManager() error {
	if err := t.NeedServer(); err != nil || t.Caller.Manages() {
		t.manages = err == nil
		return err
	}
	return NotManager
}

// NeedModerator refuses a caller who does not moderate the whole server, or is banned.
func (t *Tx) NeedModerator() error {
	if t.Caller.Server == 0 || t.Caller.Manages() {
		return t.NeedManager()
	}
	switch moderates, err := t.Moderates(); {
	case err != nil:
		return err
	case moderates:
		return t.refuseBanned()
	}
	t.Settings() // they may name an organiser role
	return NotModerator
}

// Moderates reports whether the caller is a moderator of the whole server. An interaction tells only of its own
// channel, which can grant Manage Events by itself.
func (t *Tx) Moderates() (bool, error) {
	c := t.Caller
	if !c.Profile.Moderator || c.Manages() || Organises(t, c.Roles) {
		return c.Profile.Moderator, nil
	}
	ch, err := t.Channel(c.Channel)
	grants := func(o rights.Overwrite) bool { return o.Allow&rights.ManageEvents != 0 }
	if err != nil || !c.Voice && !ch.Unknown && !slices.ContainsFunc(ch.Overwrites, grants) {
		return err == nil, err
	}
	g, err := t.Guild()
	if err == nil && g.ID == 0 { // without the bot there is nobody to ask
		return !c.Voice, nil
	}
	return g.Permissions(c.Person().Member(g)).Has(rights.ManageEvents), err
}

// Organises reports whether the organiser role is among some roles.
func Organises(t *Tx, roles []uint64) bool {
	return t.RawSettings.Organiser != 0 && slices.Contains(roles, t.RawSettings.Organiser)
}
