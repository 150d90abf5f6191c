package when

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/zones"
)

// wednesday returns a Wednesday afternoon in Berlin.
func wednesday(tb testing.TB) time.Time {
	tb.Helper()
	berlin, err := time.LoadLocation("Europe/Berlin")
	if err != nil {
		tb.Fatal(err)
	}
	return time.Date(2026, time.December, 23, 14, 0, 20, 0, berlin)
}

func TestMoment(t *testing.T) {
	now := wednesday(t)
	for want, forms := range map[string][]string{
		"2026-12-23 14:00:20": {"now", "jetzt", "14:00"},
		"2026-12-23 16:00:20": {"in 2h", "in 2 Stunden", "dans 2 heures", "dentro de 2 horas", "daqui a 2 horas", "2 hours", "+120m", "2h from now"},
		"2026-12-23 18:00:00": {
			"18:00", "6pm", "6 P.M.", "18 Uhr", "18h", "18 heures", "at 18", "18.00", "today 18:00", "tonight at 6", "wed 6pm", "heute Abend um 6 Uhr",
			"aujourd’hui à 18h", "a las 6 de la tarde", "17:00 UTC", "17:00Z", "12:00 -05:00", "22:30 GMT+5:30", "7pm utc+2", "6 o'clock in the evening",
		},
		"2026-12-23 18:30:00": {"18h30", "18 h 30", "18:30 Uhr", "18.30 Uhr", "18 Uhr 30", "6.30pm", "18.30", "18h30min"},
		"2026-12-24 00:00:00": {"midnight", "24:00", "12am", "0:00", "minuit", "tonight at midnight"},
		"2026-12-24 09:30:00": {"9:30", "9h30", "tomorrow 9:30", "9:30am tomorrow", "morgen um 9:30", "demain 9h30", "mañana a las 9:30 de la mañana", "amanhã às 9h30"},
		"2026-12-24 12:00:00": {"noon", "12pm", "12 noon", "morgen Mittag", "demain à midi", "meio-dia"},
		"2026-12-24 14:00:20": {"24h", "in a day"},
		"2026-12-25 20:00:00": {
			"friday 20:00", "next fri at 8pm", "Fri, 8 PM", "25.12. 20:00", "25.12 20:00", "25.12.26 20:00", "25.12.2026, 20 Uhr", "25.12. 20 Uhr", "25/12 20:00", "12/25 8pm",
			"20:00 25-12-2026", "20:00 am Freitag", "nächsten Freitag 20 Uhr", "vendredi prochain à 20h", "el próximo viernes a las 20:00", "sexta-feira às 20h",
			"übermorgen 20 Uhr", "après-demain 20h", "pasado mañana 20:00", "in 2 days at 20:00", "friday 20", "Friday, December 25, 2026 8:00 PM",
		},
		"2026-12-29 18:00:00": {"mar 18h", "mar. 29 déc. 18h"},
		"2026-12-30 13:00:00": {"wednesday 13:00"},
		"2026-12-30 18:00:00": {"next wednesday 18:00"},
		"2027-01-05 18:00:00": {
			"2027-01-05 18:00", "5 Jan 18:00", "Jan 5th 6pm", "6pm on the 5th of January", "5. Januar 2027 um 18 Uhr", "le 5 janvier à 18h", "5 de enero de 2027 18:00",
			"5.1. 18:00", "5 jan 18", "jan 5 18", "18h 5 janvier", "2027-01-05T18:00", "2027-01-05T17:00:00Z", "2027-01-05T12:00:00.000-05:00", "2027-01-05 19:00+0200", "<t:1799168400:F>", "<t:1799168400>",
		},
		"2027-01-15 18:00:00": {"18h 15 janvier", "18 Uhr 15.1.", "18h 15/01"},
		"2027-03-05 18:00:00": {"Mar 5 18:00", "5 März 18:00"},
		"2027-03-28 03:00:00": {"2027-03-28 03:00"},
		"2027-10-31 02:30:00": {"2027-10-31 02:30 +02:00"},
		"2028-02-29 18:00:00": {"29 Feb 18:00"},
	} {
		for _, typed := range forms {
			if got, err := Moment(typed, now.UTC(), now.Location()); err != nil || got.In(now.Location()).Format(time.DateTime) != want {
				t.Errorf("Moment(%q) = %v, %v; want %s", typed, got, err, want)
			}
		}
	}
}

func causeOf(err error) Cause {
	refusal, _ := errors.AsType[Refusal](err)
	return refusal.Cause
}

// TestMomentAsModeratorsTypeIt reads testdata/starts.txt, whose head explains its form.
func TestMomentAsModeratorsTypeIt(t *testing.T) {
	data, err := os.ReadFile("testdata/starts.txt")
	if err != nil {
		t.Fatal(err)
	}
	now := wednesday(t)
	zone := now.Location()
	for line := range strings.Lines(string(data)) {
		if name, isZone := strings.CutPrefix(strings.TrimSpace(line), "@ "); isZone {
			if zone, err = zones.Load(name); err != nil {
				t.Fatal(err)
			}
		} else if want, forms, found := strings.Cut(strings.TrimSpace(line), " = "); found {
			for typed := range strings.SplitSeq(forms, " | ") {
				moment, err := Moment(typed, now, zone)
				got := cmp.Or(string(causeOf(err)), moment.In(zone).Format("01-02 15:04"))
				if got != want {
					t.Errorf("%q in %s gives %s (%v), want %s", typed, zone, got, err, want)
				}
			}
		}
	}
}

func TestNoWordIsDropped(t *testing.T) {
	now, random := wednesday(t), rand.New(rand.NewPCG(2, 2))
	starts := []string{"friday 8pm", "2027-01-09 20:00 CET", "morgen um halb acht abends", "in two hours", "5 janvier à 18h", "sexta 1930", "<t:1799168400>"}
	strangers := []string{"not", "maybe", "XYZ", "nicht", "sauf", "antes", "77777777", "%", "日本", "christmas"}
	for range 500 {
		words := strings.Fields(starts[random.IntN(len(starts))])
		typed := strings.Join(slices.Insert(words, random.IntN(len(words)+1), strangers[random.IntN(len(strangers))]), " ")
		if got, err := Moment(typed, now, now.Location()); err == nil {
			t.Errorf("Moment(%q) = %v", typed, got)
		}
	}
}

func TestARangeIsNeverAnOffset(t *testing.T) {
	now, random := wednesday(t), rand.New(rand.NewPCG(3, 3))
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	for range 1000 {
		start := now.Add(time.Duration(random.IntN(48)) * 30 * time.Minute)
		end, layout := start.Add(time.Duration(1+random.IntN(6))*time.Hour), pick("15:04", "3:04pm", "15h04", "15.04 Uhr", "1504")
		typed := pick("", "friday ", "2027-02-18 ", "18 Feb ", "18.2. ") + start.Format(layout) + pick("-", " - ", "–", " to ", " bis ", " à ") + end.Format(layout)
		if got, err := Moment(typed, now, now.Location()); causeOf(err) != Range {
			t.Errorf("Moment(%q) = %v, %v", typed, got, err)
		}
	}
}

func TestMomentAroundAClockChange(t *testing.T) {
	berlin := wednesday(t).Location()
	eve := time.Date(2027, time.March, 27, 20, 0, 0, 0, berlin)
	if got, err := Moment("tomorrow 20:00", eve, berlin); err != nil || got.Sub(eve) != 23*time.Hour {
		t.Errorf("across the change: %v, %v", got, err)
	}
	for typed, want := range map[string]time.Duration{"in a day": 23 * time.Hour, "now + 1w": 7*day - time.Hour, "in 24 hours": day} {
		if got, err := Moment(typed, eve, berlin); err != nil || got.Sub(eve) != want {
			t.Errorf("%q: %v, %v", typed, got, err)
		}
	}
	if got, err := Moment("2:30", eve, berlin); err != nil || got.Format("02 15:04") != "28 03:30" || got.Wall.Hour() != 2 {
		t.Errorf("a skipped time: %v, %v", got, err)
	}
	if got, err := Moment("2:30", eve.Add(6*time.Hour+10*time.Minute), berlin); err != nil || got.Format("02 15:04") != "28 03:30" {
		t.Errorf("a skipped time, at 3:10: %v, %v", got, err)
	}
	if got, err := Moment("2:30", eve.Add(12*time.Hour), berlin); err != nil || got.Day() != 29 {
		t.Errorf("a skipped time, once the change is over: %v, %v", got, err)
	}
}

func TestAMonthAheadStopsAtTheEndOfAShortOne(t *testing.T) {
	now := time.Date(2027, time.January, 31, 12, 0, 0, 0, time.UTC)
	if got, err := Moment("in a month at 8pm", now, time.UTC); err != nil || got.Format(time.DateTime) != "2027-02-28 20:00:00" {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestMomentReadsWhatGoFormats(t *testing.T) {
	now, random := wednesday(t), rand.New(rand.NewPCG(1, 1))
	for range 200 {
		want := now.Truncate(time.Minute).Add(time.Duration(1+random.IntN(300*24*60)) * time.Minute)
		for _, layout := range []string{time.RFC3339, time.RFC1123Z, time.DateTime, "Mon Jan 2 3:04pm", "2.1. 15:04", "15h04 2 January 2006"} {
			if got, err := Moment(want.Format(layout), now, now.Location()); !got.Equal(want) {
				t.Fatalf("Moment(%q) = %v, %v", want.Format(layout), got, err)
			}
		}
	}
}

func FuzzMoment(f *testing.F) {
	for _, typed := range []string{"next fri at 8pm", "25.12. 18 Uhr", "2027-01-05T12:00:00-05:00", "in 2h", "<t:1799168400:F>", "5 de enero 6 de la tarde utc+2", "viertel vor acht abends MEZ", "9:00 - 11:00", "friday next week 1930 IST"} {
		f.Add(typed)
	}
	now := wednesday(f)
	f.Fuzz(func(t *testing.T, typed string) {
		for _, old := range []time.Time{time.Time{}.In(now.Location()), now.Add(9 * day)} {
			got, err := Move(Start{Time: old, Wall: zones.Wall(old)}, typed, now, now.Location())
			refused := causeOf(err) != ""
			if refused != got.IsZero() || !refused && (err != nil || got.Before(now)) {
				t.Errorf("Move(%v, %q) = %v, %v", old, typed, got, err)
			}
		}
	})
}
