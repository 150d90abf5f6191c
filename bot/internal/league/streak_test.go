package league

import "testing"

func TestStreaks(t *testing.T) {
	type play struct {
		day           Day
		before, after int
	}
	for name, c := range map[string]struct {
		excused []Day
		plays   []play
	}{
		"in a row":             {nil, []play{{10, 0, 1}, {11, 1, 2}, {11, 2, 2}}},
		"a missed day":         {nil, []play{{10, 0, 1}, {11, 1, 2}, {13, 0, 1}}},
		"excused days":         {[]Day{11, 12}, []play{{10, 0, 1}, {13, 1, 2}, {15, 0, 1}}},
		"one more missed":      {[]Day{11, 12}, []play{{10, 0, 1}, {14, 0, 1}}},
		"one missed before":    {[]Day{12}, []play{{10, 0, 1}, {13, 0, 1}}},
		"played while excused": {[]Day{11}, []play{{10, 0, 1}, {11, 1, 2}, {12, 2, 3}}},
		"the date turned back": {nil, []play{{12, 0, 1}, {10, 1, 1}, {12, 1, 1}, {13, 1, 2}}},
	} {
		var s Streak
		best := 0
		for _, p := range c.plays {
			before := s.On(p.day, c.excused)
			s, best = s.Extend(p.day, c.excused), max(best, p.after)
			if before != p.before || s.On(p.day, c.excused) != p.after || s.Best != best {
				t.Errorf("%s, on day %d: from %d to %+v; want from %d to %d", name, p.day, before, s, p.before, p.after)
			}
		}
	}
}
