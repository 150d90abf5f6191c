package e2e

import (
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/storage"
)

func TestOnlyAnUnknownChannelCallsAnEventOff(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for code, want := range map[int]storage.Stage{0: storage.Running, 10008: storage.Running, 10015: storage.Running, 10003: storage.Cancelled} {
		c := w.PlanCup(w.NewModerator("Host"))
		w.Inject(discordtest.Fault{Route: postRoute, Status: 404, Code: code})
		w.Pass(0)
		w.Pass(time.Minute)
		if e := c.Record(); e.Stage != want || (e.Announcement != 0) != (want == storage.Running) {
			t.Errorf("after the code %d, the stage is %v and the announcement %d", code, e.Stage, e.Announcement)
		}
	}
}

func TestAnother404ClearsNoStoredChannel(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	results, live := ada.InNewChannel().Channel, ada.InNewChannel().Channel
	w.Configured(ada, "Channels", "Live leaderboard", live)
	w.Inject(discordtest.Fault{Route: postRoute, Status: 404, Code: 10008})
	w.Pass(0)
	w.Pass(time.Minute)

	w.Configured(ada, "Channels", "Results", results)
	w.DailyOf(ada).Win()
	w.Inject(discordtest.Fault{Route: postRoute, Status: 404, Code: 10008}, discordtest.Fault{Route: "PATCH /channels", Status: 404, Code: 10015})
	w.Pass(bottest.Day)
	w.Pass(time.Minute)
	w.Whispers(bottest.ManagerBeside(ada).Slash("mastermind-setup"), bottest.ChannelMention(results), bottest.ChannelMention(live))
	if len(w.Posts(results)) != 1 || len(w.Posts(live)) != 1 {
		t.Errorf("%d results and %d leaderboards were posted", len(w.Posts(results)), len(w.Posts(live)))
	}
}
