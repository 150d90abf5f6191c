package daily

import (
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/rank"
	"mastermind/storage"
)

// closeDay makes a day's table final, and has it posted.
func closeDay(t *core.Tx, day uint64) error {
	d := league.Day(day)
	if closes := core.DayCloses(t, d); t.Now < closes { // the zone has changed
		t.Schedule(closes, storage.CloseDay, day)
		return nil
	}
	t.Schedule(t.Now.Add(rank.DailyRetention), storage.ClearRanking, uint64(storage.DailyRanking.Of(day)))
	told := int(d) <= t.Settings().ClosedDay // before a restore
	t.Settings().ClosedDay = max(t.Settings().ClosedDay, int(d))
	t.SaveSettings()
	rank.Close(t, storage.DailyRanking.Of(day))
	if told {
		return nil
	}
	extendServerStreak(t, d)
	if t.Settings().Results != 0 {
		postRecap(t, d)
	}
	return nil
}

// extendServerStreak counts a day at its close. Until then a late solver could follow one of the next day.
func extendServerStreak(t *core.Tx, d league.Day) {
	solved := func(d league.Day) bool { return len(rank.FirstPlaced(t, storage.DailyRanking.Of(uint64(d)))) > 0 }
	s := t.Settings()
	from := d
	// Release 1 counted no streak, but its tables tell of one.
	for s.Streak.Best == 0 && d-from < league.Day(rank.DailyRetention/core.Day)-1 && solved(from-1) {
		from--
	}
	for ; from <= d && solved(from); from++ {
		s.Streak = rank.ExtendStreak(t, s.Streak, from)
		t.SaveSettings()
	}
}
