package app

import (
	"slices"
	"strconv"

	"mastermind/storage"
)

// RoleHolding is whether a player is to have a role.
type RoleHolding struct {
	Role, Player uint64
	Held         bool
}

// passRole takes a role from its holders and gives it to the next.
func (t *txn) passRole(role uint64, next storage.Holders) {
	old, _ := t.Holders().Get(role)
	next.Players, next.Unsent = slices.DeleteFunc(slices.Clone(next.Players), t.erased), old.Unsent
	t.Holders().Put(role, next)
	for _, player := range slices.Concat(old.Players, next.Players) {
		if old.Event != next.Event || slices.Contains(old.Players, player) != slices.Contains(next.Players, player) {
			t.syncRole(role, player)
		}
	}
}

// syncRole has Discord told whether a player is to have a role, by the records as they are when that is sent.
func (t *txn) syncRole(role, player uint64) {
	if holders, _ := t.Holders().Get(role); !slices.Contains(holders.Unsent, player) {
		holders.Unsent = append(holders.Unsent, player)
		t.Holders().Put(role, holders)
	}
	t.sync(storage.RoleChange, role, 0)
}

// syncRolesOf follows a ban, or its end.
func (t *txn) syncRolesOf(player uint64) {
	for role, holders := range t.Holders().All() {
		if slices.Contains(holders.Players, player) {
			t.syncRole(role, player)
		}
	}
}

// nextRoleChange takes a role back before it gives it, so that it is never with an old and a new winner at once.
func (t *txn) nextRoleChange(role uint64) (change RoleHolding, owed bool) {
	holders, _ := t.Holders().Get(role)
	for _, player := range holders.Unsent {
		if change = (RoleHolding{role, player, slices.Contains(holders.Players, player) && !t.banned(player)}); !change.Held {
			break
		}
	}
	return change, len(holders.Unsent) > 0
}

// roleChanged notes that Discord agrees about a player, and goes on with the others.
func (t *txn) roleChanged(change RoleHolding) {
	holders, _ := t.Holders().Get(change.Role)
	holders.Unsent = slices.DeleteFunc(holders.Unsent, func(player uint64) bool { return player == change.Player })
	if t.Holders().Put(change.Role, holders); len(holders.Unsent) > 0 {
		t.sync(storage.RoleChange, change.Role, 0)
	}
}

// isPrize reports whether a role is held for a win, or is still to be won.
func (t *txn) isPrize(role uint64) bool {
	holders, _ := t.Holders().Get(role)
	return len(holders.Players) > 0 || slices.ContainsFunc(t.titles(), func(ti title) bool { return ti.Role == role }) ||
		slices.ContainsFunc(t.events(), func(e storage.Event) bool { return live(e) && e.Plan.WinnerRole == role })
}

// roleDeleted is false where Discord does not say.
func (t *txn) roleDeleted(role uint64) bool {
	if role == 0 {
		return false
	}
	g, _ := t.guild()
	_, found := g.Role(role)
	return g.ID != 0 && !found
}

// deletedRoles names the options of a live event whose roles no longer exist.
func (t *txn) deletedRoles(e storage.Event) (options []string) {
	check := func(option string, role uint64) {
		if live(e) && t.roleDeleted(role) {
			options = append(options, option)
		}
	}
	check("entry_role", e.Plan.EntryRole)
	check("ping_role", e.Plan.PingRole)
	check("winner_role", e.Plan.WinnerRole)
	for i, role := range e.Plan.Teams {
		check("team_"+strconv.Itoa(i+1), role)
	}
	return options
}
