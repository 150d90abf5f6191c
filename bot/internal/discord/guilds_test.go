package discord

import (
	"slices"
	"testing"

	"mastermind/bot/internal/discordtest"
)

func TestALargeBotListsItsServersShardByShard(t *testing.T) {
	const shards, list = 4, "GET /users/@me/guilds"
	r := prepare(t, discordtest.Options{Concurrency: shards}, nil)
	var want []uint64
	for i := range uint64(shards*guildsPage + 1) {
		if i%shards != 2 { // one shard is empty, and the others take two pages
			want = append(want, (i+1)<<22)
			r.Recreate((i + 1) << 22)
		}
	}
	if got, err := r.client.Guilds(t.Context()); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %d of %d servers, %v", len(got), len(want), err)
	}
	for name, faults := range map[string][]discordtest.Fault{
		"the number of shards": {{Route: "GET /gateway/bot", Status: 403}},
		"a later shard":        {{Route: list, Times: 3}, {Route: list, Status: 403}},
	} {
		r.Inject(faults...)
		if got, err := r.client.Guilds(t.Context()); err == nil || got != nil {
			t.Errorf("without %s, %d servers passed for all (%v)", name, len(got), err)
		}
	}
}
