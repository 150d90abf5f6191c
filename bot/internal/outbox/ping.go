package app

import "mastermind/storage"

const (
	pingsPerPost  = 50   // their mentions leave room in a message's 2,000 characters
	maxPinged     = 1000 // of an event's entrants. A channel takes their posts in about 20 seconds
	maxDailyPings = 250
)

// Pings is whom a post notifies.
type Pings struct {
	Role    uint64
	Players []uint64
}

// postPings stores as many copies of a post as it takes to ping a role and some players. With nobody to ping, that is none.
func (t *txn) postPings(p storage.Post, role uint64, players []uint64) {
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
	return post.Pings.Role != 0 || len(post.Pings.Players) > 0
}
