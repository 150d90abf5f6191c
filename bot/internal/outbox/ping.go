package outbox

import (
	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// pingsPerPost leaves room beside their mentions in a message's 2,000 characters.
const pingsPerPost = 50

// PostPings stores as many copies of a post as it takes to ping a role and some players. With nobody to ping, that is none.
func PostPings(t *core.Tx, p storage.Post, role uint64, players []uint64) {
	for role != 0 || len(players) > 0 {
		n := min(len(players), pingsPerPost)
		p.Pings = &storage.Pings{Role: role, Players: players[:n]}
		t.Post(p)
		role, players = 0, players[n:]
	}
}
