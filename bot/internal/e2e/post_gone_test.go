package e2e

import (
	"testing"
	"time"

	"mastermind/bot/internal/discordtest"
	"mastermind/storage"
)

func TestOnlyAnUnknownChannelCallsAnEventOff(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for code, want := range map[int]storage.Stage{0: storage.Running, 10008: storage.Running, 10015: storage.Running, 10003: storage.Cancelled} {
		c := w.planCup(w.newModerator("Host"))
		w.Inject(discordtest.Fault{Route: postRoute, Status: 404, Code: code})
		w.pass(0)
		w.pass(time.Minute)
		if e := c.record(); e.Stage != want || (e.Announcement != 0) != (want == storage.Running) {
			t.Errorf("after the code %d, the stage is %v and the announcement %d", code, e.Stage, e.Announcement)
		}
	}
}

func TestAnother404ClearsNoStoredChannel(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	results, live := ada.InNewChannel().Channel, ada.InNewChannel().Channel
	w.configured(ada, "leaderboard", "channel", live)
	w.Inject(discordtest.Fault{Route: postRoute, Status: 404, Code: 10008})
	w.pass(0)
	w.pass(time.Minute)

	w.configured(ada, "results", "channel", results)
	w.dailyOf(ada).win()
	w.Inject(discordtest.Fault{Route: postRoute, Status: 404, Code: 10008}, discordtest.Fault{Route: "PATCH /channels", Status: 404, Code: 10015})
	w.pass(wholeDay)
	w.pass(time.Minute)
	w.whispers(managerBeside(ada).Slash("mastermind-setup show"), channelMention(results), channelMention(live))
	if len(w.Posts(results)) != 1 || len(w.Posts(live)) != 1 {
		t.Errorf("%d results and %d leaderboards were posted", len(w.Posts(results)), len(w.Posts(live)))
	}
}
