package e2e

import (
	"bytes"
	"log/slog"
	"strings"
	"testing"
	"time"

	"mastermind/bot"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
	"mastermind/storage"
)

func TestAnArchivedThreadDoesNotFreezeAnEvent(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host").InNewThread())
	c.entrant("Ada", 1)
	w.Archive(c.host.Channel, false)
	w.pass(time.Minute)
	w.says(c.announcement(), "Ada")
	w.omits(c.host.Slash("event list").Answer(), "try again")
}

func TestARefusalIsNamedInTheListAndTheLog(t *testing.T) {
	t.Parallel()
	for cause, test := range map[chat.Cause]struct {
		inThread bool
		inflict  func(*cup)
		want     string
	}{
		chat.ThreadLocked: {true, func(c *cup) { c.Archive(c.host.Channel, true) }, "is locked"},
		chat.ThreadArchived: {true, func(c *cup) {
			c.Inject(discordtest.Fault{Route: "PATCH /channels", Status: 400, Code: 50083, Times: 100})
		}, "is archived"},
		chat.TwoFactor: {false, func(c *cup) { c.Inject(discordtest.Fault{Route: "PUT /guilds", Status: 403, Code: 60003}) }, "two-factor"},
		chat.TimedOut:  {false, func(c *cup) { c.TimeOut(c.host.Guild, time.Now().Add(time.Hour)) }, "timed out"},
		chat.VoiceConnect: {false, func(c *cup) {
			c.MakeVoice(c.host.Channel)
			c.SetOverwrites(c.host.Channel, discordtest.Overwrite{ID: c.host.Guild, Deny: rights.Connect})
		}, "need Connect"},
		chat.AutoMod:   {false, func(c *cup) { c.Inject(discordtest.Fault{Route: postRoute, Status: 400, Code: 200000, Times: 2}) }, "AutoMod blocked"},
		chat.BotAbsent: {false, func(c *cup) { c.Kick(c.host.Guild) }, "can invite me"},
	} {
		t.Run(string(cause), func(t *testing.T) {
			t.Parallel()
			w := newWorld(t)
			host, champion := w.newHost()
			if test.inThread {
				host = host.InNewThread()
			}
			c := w.openCup(host, "winner_role", champion)
			c.entrant("Ada", 1)
			test.inflict(c)
			var log bytes.Buffer
			w.Worker = bot.NewParts(w.store, w.App.Platform, w.now, slog.New(slog.NewTextHandler(&log, nil))).Worker
			w.pass(time.Hour)
			w.pass(10 * time.Second)
			if got := log.String(); !strings.Contains(got, "cause="+string(cause)) || strings.Count(got, "cause=") != strings.Count(got, "cause="+string(cause)) {
				t.Errorf("the log is:\n%s", got)
			}
			w.restart()
			list := w.omits(w.whispers(host.Slash("event list"), test.want), "look right now", "I cannot give <")
			if strings.Count(plain(list), test.want) != 1 {
				t.Errorf("want it said once:\n%s", plain(list))
			}
		})
	}
}

func TestACauseFromAnotherVersionIsExplainedLikeNone(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	for _, cause := range []string{"", "unheard_of"} {
		w.update(mo.Guild, func(tx *storage.Tx) {
			tx.Posts().Put(1, storage.Post{Channel: mo.Channel, Refused: true, Cause: cause})
		})
		if got := plain(mo.Slash("event list").Answer()); !strings.Contains(got, "look right now") {
			t.Errorf("%q: got %q", cause, got)
		}
	}
}
