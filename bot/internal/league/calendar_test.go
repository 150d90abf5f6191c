package league

import (
	"testing"
	"time"
	_ "time/tzdata"
)

func zone(t *testing.T, name string) *time.Location {
	t.Helper()
	loaded, err := time.LoadLocation(name)
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func at(t *testing.T, stamp string) time.Time {
	t.Helper()
	moment, err := time.Parse("2006-01-02 15:04 -07", stamp)
	if err != nil {
		t.Fatal(err)
	}
	return moment
}

func TestDayStart(t *testing.T) {
	for _, c := range []struct{ name, zone, date, want string }{
		{"plain", "Europe/Berlin", "2026-12-25", "2026-12-25 00:00 +01"},
		{"furthest east", "Pacific/Kiritimati", "2026-12-25", "2026-12-25 00:00 +14"},
		{"before 1970", "UTC", "1969-12-31", "1969-12-31 00:00 +00"},
		{"midnight skipped", "America/Havana", "2024-03-10", "2024-03-10 01:00 -04"},
		{"midnight doubled", "America/Havana", "2024-11-03", "2024-11-03 00:00 -04"},
		{"set back at midnight", "America/Santiago", "2024-04-07", "2024-04-07 00:00 -04"},
		{"after a skipped date", "Pacific/Apia", "2011-12-31", "2011-12-31 00:00 +14"},
	} {
		in, want := zone(t, c.zone), at(t, c.want)
		day := DayOf(want, in)
		if day.String() != c.date || !day.Start(in).Equal(want) || DayOf(want.Add(-time.Nanosecond), in) >= day {
			t.Errorf("%s: %s starts at %v", c.name, day, day.Start(in))
		}
	}
}

func TestSeasonsTurnAtLocalMidnight(t *testing.T) {
	tokyo, newYear := zone(t, "Asia/Tokyo"), at(t, "2027-01-01 00:00 +09")
	old, next := SeasonOf(newYear.Add(-time.Second), tokyo), SeasonOf(newYear, tokyo)
	if old.Year() != 2026 || old.Month() != time.December || next != old+1 || next != 2027*12 || !next.Start(tokyo).Equal(newYear) {
		t.Errorf("%d is followed by %d at %v", old, next, next.Start(tokyo))
	}
	if got := SeasonOf(newYear, time.UTC); got != old {
		t.Errorf("in UTC it is already season %d", got)
	}
}
