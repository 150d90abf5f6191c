package app

import (
	"context"
	"slices"

	"mastermind/storage"
)

// Reach is who could give a role, or ping it. Giving takes Manage Roles and a higher role, or owning the server.
type Reach struct {
	Caller, Bot bool
	Deleted     bool // the role no longer exists
}

// mayOfferRole refuses a winner's role unless both the caller and the bot could give it.
func mayOfferRole(ctx context.Context, c *Caller, role uint64) error {
	reach, err := reachOf(ctx, c, role)
	switch {
	case err != nil || role == 0:
		return err
	case !reach.Caller && !reach.Deleted:
		return Refusal{Reason: RoleNotYours, Subject: role}
	case !reach.Bot:
		return Refusal{Reason: RoleNotMine, Subject: role}
	}
	return nil
}

// mayDecideRole guards every tool that can change who wins a role, so that nobody gives through the bot what they could not give themselves.
func mayDecideRole(ctx context.Context, c *Caller, role uint64) error {
	reach, err := reachOf(ctx, c, role)
	if err != nil || role == 0 || reach.Caller || reach.Deleted { // a deleted role can do no harm
		return err
	}
	return Refusal{Reason: RoleNotYours, Subject: role}
}

func reachOf(ctx context.Context, c *Caller, role uint64) (Reach, error) {
	switch {
	case role == 0:
		return Reach{}, nil
	case !c.ManagesRoles:
		return Reach{}, Refusal{Reason: RoleNotYours, Subject: role}
	}
	return c.Reach(ctx, role)
}

// passRole takes a role from its holders and gives it to the next. Whatever does so again and
// again by itself is sponsored: it works only while the moderator behind it could give the role.
func (t *txn) passRole(role uint64, next storage.Holders, sponsored bool) {
	old, _ := t.Holders().Get(role)
	next.Giver, next.Pinger = old.Giver, old.Pinger
	t.Holders().Put(role, next)
	change := func(player uint64) {
		t.post(storage.Post{Kind: storage.RoleChange, Subject: role, Player: player, Sponsored: sponsored})
	}
	for _, player := range old.Players {
		if !slices.Contains(next.Players, player) {
			change(player)
		}
	}
	for _, player := range next.Players {
		if old.Event != next.Event || !slices.Contains(old.Players, player) {
			change(player)
		}
	}
}

// postRole has a player's role set to whatever Holders says when it is sent, so order does not matter.
func (t *txn) postRole(role, player uint64) {
	t.post(storage.Post{Kind: storage.RoleChange, Subject: role, Player: player})
}
