package eventui_test

import (
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/storage"
)

// cupIn schedules an event in a new server that has a zone.
func cupIn(w *bottest.World, zone string, options ...any) *bottest.Cup {
	w.T.Helper()
	host := w.NewModerator("Host")
	w.InZone(host, zone)
	return w.OpenCup(host, options...)
}

// wantStarts checks the starts, in UTC, of an event and its repetitions. It returns the last, which is still to begin.
func wantStarts(c *bottest.Cup, starts ...string) *bottest.Cup {
	c.T.Helper()
	for i, want := range starts {
		if i > 0 {
			c.Pass(c.Record().Starts.Time().Sub(c.Now()))
			c.Pass(c.Record().Ends.Time().Sub(c.Now()))
			c = c.Repetition()
		}
		if got := c.Record().Starts.Time().UTC().Format("01-02 15:04"); got != want {
			c.T.Fatalf("event %d starts at %s UTC, want %s", c.ID, got, want)
		}
	}
	return c
}

func TestAnEditOfTheStartKeepsWhatItLeavesOut(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for _, c := range []struct{ zone, created, edited, want string }{
		{"UTC", "21 March 20:00", "21:00", "03-21 21:00"},
		{"UTC", "21 March 20:00", "9:00", "03-21 09:00"},
		{"UTC", "21 March 20:00", "22 March", "03-22 20:00"},
		{"UTC", "21 March 20:00", "tomorrow", "03-13 20:00"},
		{"UTC", "21 March 20:00", "in 2h", "03-12 14:00"},
		{"UTC", "21 March 20:00", "9pm New York", "03-22 01:00"},
		{"Tokyo", "21 March 1:00", "2:00", "03-20 17:00"},
		{"Berlin", "21 March 20:00", "4 April", "04-04 18:00"},
		{"UTC", "21 March 9pm New York", "10pm", "03-22 02:00"},
		{"UTC", "21 March 9pm New York", "22 March", "03-23 01:00"},
	} {
		cup := cupIn(w, c.zone, "start", c.created)
		cup.Edit("start", c.edited)
		if got := cup.Record().Starts.Time().UTC().Format("01-02 15:04"); got != c.want {
			t.Errorf("%+v: it starts at %s UTC", c, got)
		}
	}
}

func TestAnEditOfTheStartIntoThePastSaysWhatWasKept(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for created, edited := range map[string]string{"today 20:00": "9:00", "tomorrow 9:00": "today"} {
		c := cupIn(w, "UTC", "start", created)
		before := c.Record().Starts
		if w.Whispers(c.Tool("edit", "start", edited), "already passed", "keeps"); c.Record().Starts != before {
			t.Errorf("%q moved the event", edited)
		}
	}
}

func TestASeriesFollowsTheZoneThatItsStartNamed(t *testing.T) {
	t.Parallel()
	for start, want := range map[string][]string{
		"friday 8pm Berlin":        {"03-28 19:00", "04-04 18:00"},
		"friday 20:00 CET":         {"03-28 19:00", "04-04 18:00"},
		"friday 20:00 CET (UTC+1)": {"03-28 19:00", "04-04 18:00"},
		"friday 20:00 UTC+1":       {"03-28 19:00", "04-04 19:00"},
		"friday 19:00 UTC":         {"03-28 19:00", "04-04 19:00"},
	} {
		for _, server := range []string{"UTC", "Berlin"} {
			t.Run(start+" in "+server, func(t *testing.T) {
				t.Parallel()
				w := bottest.NewWorld(t)
				w.ReachUTC("2025-03-27 12:00")
				c := cupIn(w, server, "start", start, "repeat", "weekly")
				c.Edit("name", "Other")
				w.InZone(c.Host, "Sydney")
				w.Restart()
				wantStarts(c, want...)
			})
		}
	}
}

func TestAnEditKeepsTheZoneOfASeriesUnlessItNamesAnother(t *testing.T) {
	t.Parallel()
	for edited, want := range map[string][]string{
		"21:00":             {"03-28 20:00", "04-04 19:00"},
		"saturday":          {"03-29 19:00", "04-05 18:00"},
		"saturday 21:00":    {"03-29 20:00", "04-05 19:00"},
		"in 2h":             {"03-27 14:00", "04-03 13:00"},
		"19:00 UTC":         {"03-28 19:00", "04-04 19:00"},
		"19:00 server time": {"03-28 19:00", "04-04 19:00"},
	} {
		t.Run(edited, func(t *testing.T) {
			t.Parallel()
			w := bottest.NewWorld(t)
			w.ReachUTC("2025-03-27 12:00")
			c := cupIn(w, "UTC", "start", "friday 8pm Berlin")
			w.Says(c.Edit("repeat", "weekly"), "follow the clocks of Europe/Berlin")
			c.Edit("start", edited)
			wantStarts(c, want...)
		})
	}
}

func TestASeriesThatNamedNoZoneFollowsTheServers(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	w.ReachUTC("2025-03-27 12:00")
	c := cupIn(w, "UTC", "start", "friday 19:00", "repeat", "weekly")
	w.InZone(c.Host, "Berlin")
	w.Omits(c.Edit("name", "Other"), "follow the clocks")
	c = wantStarts(c, "03-28 19:00", "04-04 18:00")
	w.InZone(c.Host, "Tokyo") // it was an hour further from Berlin when the series began
	wantStarts(c, "04-04 18:00", "04-11 18:00")
}

func TestAMonthlyEventKeepsItsDateThroughAnEditInAShortMonth(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		first string
		edit  []any
		want  []string
	}{
		"its name":       {"31", []any{"name", "Other"}, []string{"02-28 20:00", "03-31 20:00"}},
		"its time":       {"31", []any{"start", "21:00"}, []string{"02-28 21:00", "03-31 21:00", "04-30 21:00", "05-31 21:00"}},
		"the 30th":       {"30", []any{"start", "21:00"}, []string{"02-28 21:00", "03-30 21:00"}},
		"the 29th":       {"29", []any{"start", "21:00"}, []string{"02-28 21:00", "03-29 21:00"}},
		"the 28th":       {"28", []any{"start", "21:00"}, []string{"02-28 21:00", "03-28 21:00"}},
		"the same date":  {"31", []any{"start", "28 Feb 21:00", "repeat", "monthly"}, []string{"02-28 21:00", "03-31 21:00"}},
		"its zone":       {"31", []any{"start", "21:00 Berlin"}, []string{"02-28 20:00", "03-31 19:00"}},
		"another date":   {"31", []any{"start", "27 Feb"}, []string{"02-27 20:00", "03-27 20:00"}},
		"another rhythm": {"31", []any{"repeat", "weekly"}, []string{"02-28 20:00", "03-07 20:00"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := bottest.NewWorld(t)
			w.ReachUTC("2026-01-20 12:00")
			february := wantStarts(cupIn(w, "UTC", "start", c.first+" Jan 20:00", "repeat", "monthly"), "01-"+c.first+" 20:00", "02-28 20:00")
			february.Edit(c.edit...)
			wantStarts(february, c.want...)
		})
	}
}

func TestARepetitionInASkippedOrDoubledHour(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		zone, start string
		want        []string
	}{
		"skipped in New York":   {"New York", "2026-03-07 02:30", []string{"03-07 07:30", "03-08 07:30", "03-09 06:30"}},
		"skipped in Berlin":     {"Berlin", "2025-03-29 02:30", []string{"03-29 01:30", "03-30 01:30", "03-31 00:30"}},
		"skipped in Santiago":   {"America/Santiago", "2025-09-06 00:00", []string{"09-06 04:00", "09-07 04:00", "09-08 03:00"}},
		"the first one skipped": {"New York", "2026-03-08 02:30", []string{"03-08 07:30", "03-09 06:30"}},
		"doubled in New York":   {"New York", "2025-11-01 01:30", []string{"11-01 05:30", "11-02 05:30", "11-03 06:30"}},
		"doubled in Berlin":     {"Berlin", "2025-10-25 02:30", []string{"10-25 00:30", "10-26 00:30", "10-27 01:30"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wantStarts(cupIn(bottest.NewWorld(t), c.zone, "start", c.start, "repeat", "daily"), c.want...)
		})
	}
}

func TestASeriesKeepsItsTimeThroughAnEditOfOneThatASkippedHourMoved(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		edit []any
		want []string
	}{
		"its name":     {[]any{"name", "Other"}, []string{"03-08 07:30", "03-09 06:30"}},
		"its rhythm":   {[]any{"repeat", "weekly"}, []string{"03-08 07:30", "03-15 06:30"}},
		"to monthly":   {[]any{"repeat", "monthly"}, []string{"03-08 07:30", "04-08 06:30"}},
		"its day":      {[]any{"start", "10 March"}, []string{"03-10 06:30", "03-11 06:30"}},
		"another time": {[]any{"start", "3:30"}, []string{"03-08 07:30", "03-09 07:30"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			moved := wantStarts(cupIn(bottest.NewWorld(t), "New York", "start", "2026-03-07 02:30", "repeat", "daily"), "03-07 07:30", "03-08 07:30")
			moved.Edit(c.edit...)
			wantStarts(moved, c.want...)
		})
	}
}

func TestAnEventOfAMonthEndsByItsOwnClocks(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := cupIn(w, "UTC", "start", "2026-02-08 02:30 New York", "duration", "1 month")
	if got, want := c.Record().Ends, time.Date(2026, time.March, 8, 7, 30, 0, 0, time.UTC); got != storage.At(want) {
		t.Errorf("it ends at %v, want %v", got.Time(), want)
	}
}

func TestAMonthlySeriesKeepsItsDateInTheServersNewZone(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	w.SetClock(time.Date(2025, time.February, 20, 12, 0, 0, 0, time.UTC))
	c := wantStarts(cupIn(w, "UTC", "start", "1 March 01:00", "repeat", "monthly"), "03-01 01:00", "04-01 01:00")
	w.InZone(c.Host, "New York") // where it is on the 31st
	wantStarts(c, "04-01 01:00", "05-01 01:00", "06-01 01:00")
}
