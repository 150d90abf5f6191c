package league

import (
	"math/rand/v2"
	"testing"
	"time"
)

func TestStreaks(t *testing.T) {
	const berlin, west, east = "Europe/Berlin", "Pacific/Pago_Pago", "Pacific/Kiritimati" // the last two are 25 hours apart
	type play struct {
		zone, at      string
		before, after int
	}
	for name, plays := range map[string][]play{
		"23:59 to 00:01": {{berlin, "2026-12-24 23:59 +01", 0, 1}, {berlin, "2026-12-25 00:01 +01", 1, 2}, {berlin, "2026-12-25 23:59 +01", 2, 2}},
		"a missed day":   {{berlin, "2026-12-23 00:01 +01", 0, 1}, {berlin, "2026-12-24 23:59 +01", 1, 2}, {berlin, "2026-12-26 00:00 +01", 0, 1}},
		"a short day":    {{berlin, "2026-03-28 23:59 +01", 0, 1}, {berlin, "2026-03-29 23:59 +02", 1, 2}},
		"missed, short":  {{berlin, "2026-03-28 23:59 +01", 0, 1}, {berlin, "2026-03-30 00:01 +02", 0, 1}},
		"a long day":     {{berlin, "2026-10-24 00:01 +02", 0, 1}, {berlin, "2026-10-25 23:59 +01", 1, 2}},
		"twice, long":    {{berlin, "2026-10-25 00:01 +02", 0, 1}, {berlin, "2026-10-25 23:59 +01", 1, 1}},
		"moving east":    {{west, "2026-12-01 23:30 -11", 0, 1}, {east, "2026-12-04 00:30 +14", 1, 2}, {east, "2026-12-06 00:30 +14", 0, 1}},
		"east, too late": {{west, "2026-12-01 23:30 -11", 0, 1}, {east, "2026-12-05 00:00 +14", 0, 1}},
		"moving west": {
			{east, "2026-12-03 00:30 +14", 0, 1}, {west, "2026-12-01 23:45 -11", 1, 1},
			{west, "2026-12-03 12:00 -11", 1, 1}, {west, "2026-12-04 23:59 -11", 1, 2},
		},
	} {
		var s Streak
		best := 0
		for _, p := range plays {
			in, now := zone(t, p.zone), at(t, p.at)
			before := s.Now(now, in)
			s, best = s.Extend(DayOf(now, in), in), max(best, p.after)
			if before != p.before || s.Now(now, in) != p.after || s.Best != best {
				t.Errorf("%s, at %s: from %d to %+v; want from %d to %d", name, p.at, before, s, p.before, p.after)
			}
		}
	}
}

func TestNoChangeOfZoneBreaksOrPadsADailyHabit(t *testing.T) {
	random, now := rand.New(rand.NewPCG(1, 1)), at(t, "2026-01-01 12:00 +00")
	var s Streak
	dates := map[Day]bool{}
	for range 2000 {
		now = now.Add(time.Duration(random.Int64N(int64(24 * time.Hour))))
		in := time.FixedZone("", (random.IntN(27)-12)*3600)
		next := s.Extend(DayOf(now, in), in)
		if next.Current < s.Current || next.Current > s.Current && dates[DayOf(now, in)] {
			t.Fatalf("at %v, %+v became %+v", now.In(in), s, next)
		}
		s, dates[next.Last] = next, true
	}
}
