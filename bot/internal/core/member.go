package app

import (
	"cmp"

	"mastermind/storage"
)

// addMember changes a player's record, and makes it if need be. Whatever stores a
// player's ID enrols them, because erasing a player follows their memberships.
func (t *txn) addMember(p Person, change func(*storage.Member)) {
	member, found := t.Members().Get(p.ID)
	if !found && p.ID != t.scope {
		t.Memberships(p.ID).Put(t.scope, struct{}{})
	}
	if p.Name != "" && (!found || member.Name != "" || !t.erased(p.ID)) { // a ban keeps an erased player's name to itself
		member.Name = clip(p.Name, maxNameLength)
	}
	if member = t.forgetFuture(member); change != nil {
		change(&member)
	}
	t.Members().Put(p.ID, member)
}

// changeMember changes a player's record, unless they have been erased.
func (t *txn) changeMember(player uint64, change func(*storage.Member)) {
	if member, found := t.Members().Get(player); found {
		member = t.forgetFuture(member)
		change(&member)
		t.Members().Put(player, member)
	}
}

func (t *txn) nameOf(player uint64) string {
	return t.shownMember(player).Name
}

// nameForModerators also knows a banned player who has erased their data.
func (t *txn) nameForModerators(player uint64) string {
	var ban storage.Ban
	t.Try(func() { ban, _ = t.Bans().Get(player) })
	return cmp.Or(ban.Name, t.nameOf(player))
}

// expectName is for nameOf and nameForModerators.
func (t *txn) expectName(player uint64) {
	t.Members().Expect(player)
	t.Bans().Expect(player)
}

// shownMember is blank for a damaged record, which must not keep a whole table from being shown.
func (t *txn) shownMember(player uint64) (member storage.Member) {
	t.Try(func() { member, _ = t.Members().Get(player) })
	return member
}
