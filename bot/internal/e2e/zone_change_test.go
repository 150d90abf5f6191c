package e2e

import (
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/storage"
)

// zonedServer returns a player whose server has a zone and posts recaps.
func zonedServer(w *bottest.World, zone string) discordtest.User {
	ada := w.NewUser("Ada")
	w.InZone(ada, zone)
	w.Configured(ada, "Channels", "Results", ada.Channel)
	return ada
}

func TestAChangeOfZoneWhileADailyIsOpenLosesNoStreak(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ from, to, first, changed, solved, next string }{
		"east":                    {"UTC", "Tokyo", "03-13 20:00", "03-14 20:00", "03-14 20:01", "03-15 20:00"},
		"east, over two dates":    {"Pago Pago", "Kiritimati", "03-13 10:30", "03-14 10:30", "03-14 10:31", "03-14 10:32"},
		"east, near midnight":     {"Honolulu", "Kiritimati", "03-13 09:50", "03-14 09:50", "03-14 10:30", "03-14 10:31"},
		"west":                    {"Tokyo", "UTC", "03-13 16:00", "03-14 16:00", "03-14 16:01", "03-16 00:00"},
		"west, over two dates":    {"Kiritimati", "Pago Pago", "03-13 10:30", "03-14 10:30", "03-14 10:31", "03-16 11:00"},
		"west, in the added time": {"UTC", "Honolulu", "03-13 20:00", "03-14 20:00", "03-15 09:00", "03-15 10:00"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := bottest.NewWorld(t)
			ada := zonedServer(w, c.from)
			w.ReachUTC("2025-" + c.first)
			w.DailyOf(ada).Win()
			w.ReachUTC("2025-" + c.changed)
			open := w.DailyOf(ada).Miss(1)
			w.InZone(ada, c.to)
			w.ReachUTC("2025-" + c.solved)
			w.Says(open.Win(), "2 days in a row")
			w.ReachUTC("2025-" + c.next)
			w.Says(w.DailyOf(ada).Win(), "3 days in a row")

			w.Pass(3 * bottest.Day)
			if posts := w.Posts(ada.Channel); len(posts) != 3 {
				t.Fatalf("%d recaps, want 3", len(posts))
			} else {
				w.Says(posts[2], "3 days")
			}
			w.Says(w.DailyOf(ada).Win(), "1 day in a row")
		})
	}
}

func TestAStreakOutlastsAChangeOfZoneThereAndBack(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := zonedServer(w, "Tokyo")
	w.DailyOf(ada).Win()
	w.InZone(ada, "Honolulu")
	w.ReachUTC("2025-03-14 05:00") // the 13th has five hours left
	w.InZone(ada, "Tokyo")
	w.Says(w.DailyOf(ada).Win(), "14 March", "2 days in a row")
}

func TestADayThatAChangeOfZoneCutShortEndsNoStreakOfTheServer(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := zonedServer(w, "UTC")
	for range 2 {
		w.DailyOf(ada).Win()
		w.Pass(bottest.Day)
	}
	w.DailyOf(ada.Beside("Bo"))
	w.InZone(ada, "Kiritimati")
	w.DailyOf(ada).Win()
	w.ReachUTC("2025-03-16 00:00")
	posts := w.Posts(ada.Channel)
	if len(posts) != 4 {
		t.Fatalf("%d recaps, want 4", len(posts))
	}
	w.Omits(w.Says(posts[2], "14 March"), "streak")
	w.Says(posts[3], "15 March", "3 days")
}

func TestAChangeOfZoneOpensNoClosedDay(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ from, to, played, changed string }{
		"one date back":  {"UTC", "Honolulu", "03-14 12:00", "03-15 02:00"},
		"the date line":  {"Kiritimati", "Pago Pago", "03-13 12:00", "03-14 12:00"},
		"two dates back": {"Kiritimati", "UTC-12", "03-13 12:00", "03-14 11:30"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := bottest.NewWorld(t)
			ada := zonedServer(w, c.from)
			bo := ada.Beside("Bo")
			w.ReachUTC("2025-" + c.played)
			w.Says(w.DailyOf(ada).Win(), "14 March")
			w.ReachUTC("2025-" + c.changed)
			w.Pass(time.Minute)
			w.InZone(ada, c.to)
			w.Says(w.DailyOf(bo).Win(), "15 March")
			w.Says(w.DailyOf(ada).Win(), "15 March", "2 days in a row")
			w.Says(ada.Slash("leaderboard", "board", "daily").Answer(), "15 March", "Ada", "Bo")

			w.ReachUTC("2025-03-15 12:00") // the 15th comes round
			w.Whispers(bo.Slash("daily"), "You have played")
			w.Pass(2 * bottest.Day)
			posts := w.Posts(ada.Channel)
			if len(posts) != 2 {
				t.Fatalf("%d recaps, want 2", len(posts))
			}
			w.Omits(w.Says(posts[0], "14 March", "Ada"), "Bo")
			w.Says(posts[1], "15 March", "Ada", "Bo")
		})
	}
}

func TestAChangeOfZoneClosesNoDayUnderItsOpenBoards(t *testing.T) {
	c := newContenders(t)
	c.setUp("Roles", "Daily's winner", c.role)
	c.ReachUTC("2025-03-12 20:00")
	c.DailyOf(c.ada).Miss(9).Win()
	open := c.DailyOf(c.bo)
	c.setUp("General", "Time zone", "Tokyo")
	c.wantHolders()
	open.Rig("CDAT").Win()
	c.ReachUTC("2025-03-13 01:00")
	c.wantHolders("Bo")
}

func TestAStreakThatAnEarlierReleaseCarriedOverASkippedDateGoesOn(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	w.DailyOf(ada).Win()
	w.Update(ada.Guild, func(tx *storage.Tx) {
		member, _ := tx.Members().Get(ada.ID)
		member.Streak.Until = storage.At(time.Date(2025, time.March, 14, 11, 0, 0, 0, time.UTC)) // the end of the 13th in Pago Pago
		tx.Members().Put(ada.ID, member)
	})
	w.ReachUTC("2025-03-14 12:00")
	w.Says(w.DailyOf(ada).Win(), "2 days in a row")
}

func TestAChangeOfZoneAtAMonthsEndTakesNoPointsFromAnOpenDaily(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := zonedServer(w, "UTC")
	w.ReachUTC("2025-03-31 20:00")
	w.Start(ada).Win()
	open := w.DailyOf(ada).Miss(1)
	w.InZone(ada, "Tokyo")
	w.Pass(time.Minute)
	if open.Win(); open.Record().Players[0].Points == 0 {
		t.Error("it earns nothing")
	}
	w.Pass(bottest.Day)
	(&bottest.Cup{World: w, Host: ada}).WantPosts(1, "Season · March 2025")
}
