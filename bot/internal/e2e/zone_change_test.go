package e2e

import (
	"testing"
	"time"

	"mastermind/storage"
)

// zonedServer returns a player whose server has a zone and posts recaps.
func (w *world) zonedServer(zone string) user {
	ada := w.NewUser("Ada")
	w.configured(ada, "timezone", "zone", zone)
	w.configured(ada, "results", "channel", ada.Channel)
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
			w := newWorld(t)
			ada := w.zonedServer(c.from)
			w.reachUTC("2025-" + c.first)
			w.dailyOf(ada).win()
			w.reachUTC("2025-" + c.changed)
			open := w.dailyOf(ada).miss(1)
			w.configured(ada, "timezone", "zone", c.to)
			w.reachUTC("2025-" + c.solved)
			w.says(open.win(), "2 days in a row")
			w.reachUTC("2025-" + c.next)
			w.says(w.dailyOf(ada).win(), "3 days in a row")

			w.pass(3 * wholeDay)
			if posts := w.Posts(ada.Channel); len(posts) != 3 {
				t.Fatalf("%d recaps, want 3", len(posts))
			} else {
				w.says(posts[2], "3 days")
			}
			w.says(w.dailyOf(ada).win(), "1 day in a row")
		})
	}
}

func TestAStreakOutlastsAChangeOfZoneThereAndBack(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.zonedServer("Tokyo")
	w.dailyOf(ada).win()
	w.configured(ada, "timezone", "zone", "Honolulu")
	w.reachUTC("2025-03-14 05:00") // the 13th has five hours left
	w.configured(ada, "timezone", "zone", "Tokyo")
	w.says(w.dailyOf(ada).win(), "14 March", "2 days in a row")
}

func TestADayThatAChangeOfZoneCutShortEndsNoStreakOfTheServer(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.zonedServer("UTC")
	for range 2 {
		w.dailyOf(ada).win()
		w.pass(wholeDay)
	}
	w.dailyOf(ada.Beside("Bo"))
	w.configured(ada, "timezone", "zone", "Kiritimati")
	w.dailyOf(ada).win()
	w.reachUTC("2025-03-16 00:00")
	posts := w.Posts(ada.Channel)
	if len(posts) != 4 {
		t.Fatalf("%d recaps, want 4", len(posts))
	}
	w.omits(w.says(posts[2], "14 March"), "streak")
	w.says(posts[3], "15 March", "3 days")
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
			w := newWorld(t)
			ada := w.zonedServer(c.from)
			bo := ada.Beside("Bo")
			w.reachUTC("2025-" + c.played)
			w.says(w.dailyOf(ada).win(), "14 March")
			w.reachUTC("2025-" + c.changed)
			w.pass(time.Minute)
			w.configured(ada, "timezone", "zone", c.to)
			w.says(w.dailyOf(bo).win(), "15 March")
			w.says(w.dailyOf(ada).win(), "15 March", "2 days in a row")
			w.says(ada.Slash("leaderboard", "board", "daily").Answer(), "15 March", "Ada", "Bo")

			w.reachUTC("2025-03-15 12:00") // the 15th comes round
			w.whispers(bo.Slash("daily"), "You have played")
			w.pass(2 * wholeDay)
			posts := w.Posts(ada.Channel)
			if len(posts) != 2 {
				t.Fatalf("%d recaps, want 2", len(posts))
			}
			w.omits(w.says(posts[0], "14 March", "Ada"), "Bo")
			w.says(posts[1], "15 March", "Ada", "Bo")
		})
	}
}

func TestAChangeOfZoneClosesNoDayUnderItsOpenBoards(t *testing.T) {
	c := newContenders(t)
	c.setUp("daily-role", "role", c.role)
	c.reachUTC("2025-03-12 20:00")
	c.dailyOf(c.ada).miss(9).win()
	open := c.dailyOf(c.bo)
	c.setUp("timezone", "zone", "Tokyo")
	c.wantHolders()
	open.rig("CDAT").win()
	c.reachUTC("2025-03-13 01:00")
	c.wantHolders("Bo")
}

func TestAStreakThatAnEarlierReleaseCarriedOverASkippedDateGoesOn(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	w.dailyOf(ada).win()
	w.update(ada.Guild, func(tx *storage.Tx) {
		member, _ := tx.Members().Get(ada.ID)
		member.Streak.Until = storage.At(time.Date(2025, time.March, 14, 11, 0, 0, 0, time.UTC)) // the end of the 13th in Pago Pago
		tx.Members().Put(ada.ID, member)
	})
	w.reachUTC("2025-03-14 12:00")
	w.says(w.dailyOf(ada).win(), "2 days in a row")
}

func TestAChangeOfZoneAtAMonthsEndTakesNoPointsFromAnOpenDaily(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.zonedServer("UTC")
	w.reachUTC("2025-03-31 20:00")
	w.start(ada).win()
	open := w.dailyOf(ada).miss(1)
	w.configured(ada, "timezone", "zone", "Tokyo")
	w.pass(time.Minute)
	if open.win(); open.record().Players[0].Points == 0 {
		t.Error("it earns nothing")
	}
	w.pass(wholeDay)
	(&cup{world: w, host: ada}).wantPosts(1, "Season · March 2025")
}
