package zones

import (
	"strings"
	"testing"
	"time"
)

func TestWallTimesAtAClockChange(t *testing.T) {
	for _, c := range []struct{ zone, wall, first, last string }{
		{"America/New_York", "2027-03-14 02:30", "03-14 03:30 -0400", "03-14 03:30 -0400"},
		{"Europe/Berlin", "2027-03-28 02:30", "03-28 03:30 +0200", "03-28 03:30 +0200"},
		{"America/Santiago", "2025-09-07 00:00", "09-07 01:00 -0300", "09-07 01:00 -0300"},
		{"Australia/Lord_Howe", "2025-10-05 02:15", "10-05 02:45 +1100", "10-05 02:45 +1100"},
		{"America/Nuuk", "2025-03-29 23:30", "03-30 00:30 -0100", "03-30 00:30 -0100"},
		{"Pacific/Apia", "2011-12-30 00:00", "12-31 00:00 +1400", "12-31 00:00 +1400"},
		{"America/New_York", "2027-11-07 01:30", "11-07 01:30 -0400", "11-07 01:30 -0500"},
		{"Europe/Berlin", "2027-10-31 02:30", "10-31 02:30 +0200", "10-31 02:30 +0100"},
	} {
		zone, err := Load(c.zone)
		wall, wallErr := time.Parse("2006-01-02 15:04", c.wall)
		if err != nil || wallErr != nil {
			t.Fatal(err, wallErr)
		}
		const layout = "01-02 15:04 -0700"
		if first, last := Span(wall, zone); first.Format(layout) != c.first || last.Format(layout) != c.last || !At(wall, zone).Equal(first) {
			t.Errorf("%+v: got %v and %v", c, first, last)
		}
	}
}

func TestEveryZonesWallTimesLeadBackToTheirMoments(t *testing.T) {
	for line := range strings.Lines(zoneList) {
		zone, err := Load(strings.Fields(line)[0])
		if err != nil {
			t.Fatal(err)
		}
		_, change := time.Date(2025, time.January, 1, 0, 0, 0, 0, zone).ZoneBounds()
		for ; change.Year() == 2025; _, change = change.ZoneBounds() {
			for d := -26 * time.Hour; d <= 26*time.Hour; d += 30 * time.Minute {
				moment := change.Add(d)
				if first, last := Span(Wall(moment), zone); !moment.Equal(first) && !moment.Equal(last) || last.Before(first) {
					t.Errorf("%v in %s leads to %v and %v", moment, zone, first, last)
				}
			}
		}
	}
}
