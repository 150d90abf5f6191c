package core

import (
	"cmp"
	"context"
	"math/rand/v2"

	"mastermind/storage"
)

// AddMember changes a player's record, and makes it if need be. Whatever stores a
// player's ID enrols them, because erasing a player follows their memberships.
func AddMember(t *Tx, p Person, change func(*storage.Member)) {
	member, found := t.Members().Get(p.ID)
	if !found && p.ID != t.Scope {
		t.Memberships(p.ID).Put(t.Scope, struct{}{})
	}
	if p.Name != "" && (!found || member.Name != "" || !t.IsErased(p.ID)) { // a ban keeps an erased player's name to itself
		member.Name = Clip(p.Name, MaxNameLength)
	}
	if member = ForgetFuture(t, member); change != nil {
		change(&member)
	}
	t.Members().Put(p.ID, member)
}

// ChangeMember changes a player's record, unless they have been erased.
func ChangeMember(t *Tx, player uint64, change func(*storage.Member)) {
	if member, found := t.Members().Get(player); found {
		member = ForgetFuture(t, member)
		change(&member)
		t.Members().Put(player, member)
	}
}

// NameOf is empty for a player who is unknown or erased.
func NameOf(t *Tx, player uint64) string {
	return MemberIfIntact(t, player).Name
}

// NameForModerators also knows a banned player who has erased their data.
func NameForModerators(t *Tx, player uint64) string {
	var ban storage.Ban
	t.Try(func() { ban, _ = t.Bans().Get(player) })
	return cmp.Or(ban.Name, NameOf(t, player))
}

// ExpectName is for NameOf and NameForModerators.
func ExpectName(t *Tx, player uint64) {
	t.Members().Expect(player)
	t.Bans().Expect(player)
}

// MemberIfIntact is blank for a damaged record, which must not keep a whole table from being shown.
func MemberIfIntact(t *Tx, player uint64) (member storage.Member) {
	t.Try(func() { member, _ = t.Members().Get(player) })
	return member
}

// ChangePreferences leaves no receipt: doing it twice does no harm, and the interaction may go on to make a move.
func ChangePreferences(ctx context.Context, a *App, c *Caller, change func(*storage.Preferences)) error {
	return a.UpdateScope(ctx, c.Player, func(t *Tx) error {
		preferences := t.Preferences(c.Player)
		change(&preferences)
		t.PutPreferences(preferences)
		return nil
	})
}

// NewFormerPlayer is random, so that nothing links it to the player, or to their other places.
func NewFormerPlayer() uint64 { return storage.FormerPlayer | rand.Uint64() }

// ShownID is 0 for a former player.
func ShownID(player uint64) uint64 {
	if player&storage.FormerPlayer != 0 {
		return 0
	}
	return player
}

// IsErased reports whether a player has erased their data here, but for what a ban needs.
func (t *Tx) IsErased(player uint64) bool {
	var known bool
	var ban storage.Ban
	sound := t.Try(func() { // damage is no erasure
		_, known = t.Members().Get(player)
		ban, _ = t.Bans().Get(player)
	})
	return sound && (!known || ban.Erased)
}

// ScopesOf lists the places that know a player, their own first.
func ScopesOf(t *Tx, player uint64) []uint64 {
	return append([]uint64{player}, t.Memberships(player).IDs()...)
}

// noteLocale keeps the language of a direct message, for the answers to what is typed there.
func noteLocale(t *Tx) {
	var preferences storage.Preferences
	if c := t.Caller; c.Server == 0 && c.Locale != "" && c.Locale != c.Profile.DirectLocale && t.Try(func() { preferences = t.Preferences(c.Player) }) {
		preferences.Locale = c.Locale
		t.PutPreferences(preferences)
	}
}
