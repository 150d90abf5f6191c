package e2e

import (
	"bytes"
	"log/slog"
	"strings"
	"testing"
	"time"

	"mastermind/bot"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
	"mastermind/storage"
)

func TestAnArchivedThreadDoesNotFreezeAnEvent(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host").InNewThread())
	c.Entrant("Ada", 1)
	w.Archive(c.Host.Channel, false)
	w.Pass(time.Minute)
	w.Says(c.Announcement(), "Ada")
	w.Omits(c.Host.Slash("event list").Answer(), "try again")
}

func TestARefusalIsNamedInTheListAndTheLog(t *testing.T) {
	t.Parallel()
	for cause, test := range map[chat.Cause]struct {
		inThread bool
		inflict  func(*bottest.Cup)
		want     string
	}{
		chat.ThreadLocked: {true, func(c *bottest.Cup) { c.Archive(c.Host.Channel, true) }, "is locked"},
		chat.ThreadArchived: {true, func(c *bottest.Cup) {
			c.Inject(discordtest.Fault{Route: "PATCH /channels", Status: 400, Code: 50083, Times: 100})
		}, "is archived"},
		chat.TwoFactor: {false, func(c *bottest.Cup) { c.Inject(discordtest.Fault{Route: "PUT /guilds", Status: 403, Code: 60003}) }, "two-factor"},
		chat.TimedOut:  {false, func(c *bottest.Cup) { c.TimeOut(c.Host.Guild, time.Now().Add(time.Hour)) }, "timed out"},
		chat.VoiceConnect: {false, func(c *bottest.Cup) {
			c.MakeVoice(c.Host.Channel)
			c.SetOverwrites(c.Host.Channel, discordtest.Overwrite{ID: c.Host.Guild, Deny: rights.Connect})
		}, "need Connect"},
		chat.AutoMod: {false, func(c *bottest.Cup) {
			c.Inject(discordtest.Fault{Route: postRoute, Status: 400, Code: 200000, Times: 2})
		}, "AutoMod blocked"},
		chat.BotAbsent: {false, func(c *bottest.Cup) { c.Kick(c.Host.Guild) }, "can invite me"},
	} {
		t.Run(string(cause), func(t *testing.T) {
			t.Parallel()
			w := bottest.NewWorld(t)
			host, champion := w.NewHost()
			if test.inThread {
				host = host.InNewThread()
			}
			c := w.OpenCup(host, "winner_role", champion)
			c.Entrant("Ada", 1)
			test.inflict(c)
			var log bytes.Buffer
			w.Worker = bot.NewParts(w.Store, w.App.Platform, w.Now, slog.New(slog.NewTextHandler(&log, nil))).Worker
			w.Pass(time.Hour)
			w.Pass(10 * time.Second)
			if got := log.String(); !strings.Contains(got, "cause="+string(cause)) || strings.Count(got, "cause=") != strings.Count(got, "cause="+string(cause)) {
				t.Errorf("the log is:\n%s", got)
			}
			w.Restart()
			list := w.Omits(w.Whispers(host.Slash("event list"), test.want), "look right now", "I cannot give <")
			if strings.Count(bottest.Plain(list), test.want) != 1 {
				t.Errorf("want it said once:\n%s", bottest.Plain(list))
			}
		})
	}
}

func TestACauseFromAnotherVersionIsExplainedLikeNone(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	for _, cause := range []string{"", "unheard_of"} {
		w.Update(mo.Guild, func(tx *storage.Tx) {
			tx.Posts().Put(1, storage.Post{Channel: mo.Channel, Refused: true, Cause: cause})
		})
		if got := bottest.Plain(mo.Slash("event list").Answer()); !strings.Contains(got, "look right now") {
			t.Errorf("%q: got %q", cause, got)
		}
	}
}
