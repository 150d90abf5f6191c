package app

import (
	"context"
	"slices"

	"mastermind/storage"
)

const (
	pingsPerPost = 50  // their mentions leave room in a message's 2,000 characters
	maxPinged    = 250 // players, on one occasion
)

// The reasons for which a role is not pinged.
const (
	PingNotYours Reason = "ping_not_yours"
	PingNotMine  Reason = "ping_not_mine"
	PingEveryone Reason = "ping_everyone"
)

// Pings is whom a post notifies.
type Pings struct {
	Role    uint64
	Players []uint64
}

// mayPing refuses a role unless both the caller and the bot could ping it in a channel.
func mayPing(ctx context.Context, c *Caller, role, channel uint64) error {
	switch role {
	case 0:
		return nil
	case c.Server:
		return PingEveryone
	}
	switch reach, err := c.PingReach(ctx, role, channel); {
	case err != nil || reach.Deleted: // a deleted role can do no harm
		return err
	case !reach.Caller:
		return Refusal{Reason: PingNotYours, Subject: role}
	case !reach.Bot:
		return Refusal{Reason: PingNotMine, Subject: role}
	}
	return nil
}

// postPings stores as many copies of a post as it takes to ping a role and up to maxPinged players. With nobody to ping, that is none.
func (t *txn) postPings(p storage.Post, role uint64, players []uint64) {
	players = players[:min(len(players), maxPinged)]
	for role != 0 || len(players) > 0 {
		n := min(len(players), pingsPerPost)
		p.Pings = &storage.Pings{Role: role, Players: players[:n]}
		t.post(p)
		role, players = 0, players[n:]
	}
}

// addPings gives a post those that are stored with it, and reports whether there are any.
func (t *txn) addPings(post *Post) bool {
	if stored := post.stored.Pings; stored != nil {
		post.Pings = Pings(*stored)
	}
	if post.Pings.Role != 0 {
		holders, _ := t.Holders().Get(post.Pings.Role)
		post.Sponsor = t.sponsorToCheck(holders.Pinger)
	}
	return post.Pings.Role != 0 || len(post.Pings.Players) > 0
}

func (e *eraser) fromPings(id uint64, p storage.Post) {
	if p.Pings != nil && slices.Contains(p.Pings.Players, e.player) {
		p.Pings.Players = slices.DeleteFunc(p.Pings.Players, func(player uint64) bool { return player == e.player })
		e.Posts().Put(id, p)
	}
}
