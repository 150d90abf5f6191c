package when

import (
	"cmp"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/zones"
)

func TestMoveKeepsWhatIsLeftOut(t *testing.T) {
	now := wednesday(t)
	for from, results := range map[string]map[string]string{
		"2027-01-08 20:30": {
			"01-08 21:00": "21:00 | 9pm | 9 p.m. | at 21 | 2100 | 21.00 | nine in the evening | 9 at night | same day 9pm | 21 Uhr | um neun Uhr abends | " +
				"21h | à 21 heures | neuf heures du soir | a las 21:00 | a las nueve de la noche | às 21h | nove da noite | 20:00 UTC | 3pm ET | 21:00 server time",
			"01-08 09:00": "9:00 | 9am | 09h | 9 Uhr morgens",
			"01-08 12:00": "noon | mittags | midi | mediodía | meio-dia",
			"01-08 19:30": "-1h | −60 minutes | halb acht abends | half past seven pm | 19h et demie",
			"01-08 00:00": "0:00 | 12am",
			"01-09 00:00": "midnight | Mitternacht | minuit | a las 12 de la noche | meia-noite",
			"01-09 03:00": "9pm New York",
			"12-23 21:00": "today 21:00 | tonight at 9 | ce soir 21h",
			"12-23 20:30": "today | heute | aujourd'hui | hoy | hoje | wednesday",
			"12-24 20:30": "tomorrow | morgen | demain | mañana | amanhã | same time tomorrow | morgen zur gleichen Zeit | demain à la même heure | " +
				"mañana a la misma hora | amanhã no mesmo horário",
			"12-25 20:30": "in 2 days | friday | next Fri | am Freitag | vendredi prochain | el viernes | sexta-feira | übermorgen | après-demain | pasado mañana | depois de amanhã | " +
				"25.12 | 25.12. | 25.12.26 | 25/12 | 12/25 | 25-12-2026 | 12-25-2026 | the 25th | am 25. | le 25 | el 25 | dia 25 | vendredi 25 | Friday the 25th | friday CET",
			"01-01 20:30": "friday next week | nächste Woche Freitag | le premier janvier | 1º de janeiro",
			"01-05 20:30": "5 Jan | January fifth | Jan 5, 2027 | 2027-01-05 | 20270105 | 5.1. | 5. 1. 2027 | 5. Januar | 5 janvier | 5 de enero | 5 de janeiro | 05-Jan-27 | " +
				"mardi 5 janvier | 5 Jan New York",
			"07-10 20:30":  "10 July | 10 July CEST | 10 July CET",
			"10-31 02:30":  "31 Oct 2:30 +02:00",
			"12-23 14:00":  "now",
			"12-23 16:00":  "in 2h | now + 2 hours | 2 hours from now",
			"01-08 21:30":  "1 hour later | +1h | eine Stunde später | une heure plus tard",
			"01-09 20:30":  "a day later | +1d",
			"01-10 21:00":  "2 days later at 9pm",
			"02-08 20:30":  "a month later",
			"no_time":      "friday evening | morgen früh",
			"no_day":       "next week | next week 9pm",
			"time_or_date": "samedi 16 | 18.05",
			"which_night":  "2 Uhr nachts",
			"day_or_month": "3/4",
			"unreadable":   "same time | Berlin",
			"past":         "yesterday | today 9:00",
			"past_as_kept": "22 Dec",
		},
		"2027-01-08 02:30": {
			"01-08 00:00": "midnight | 12 at night",
			"01-08 03:00": "9pm New York",
			"01-08 23:45": "quarter to midnight",
			"03-28 03:30": "28 March",
			"10-31 02:30": "31 October",
			"12-30 02:30": "wednesday",
		},
		"2026-12-23 20:00": {"past_as_kept": "9:00"},
	} {
		wall, err := time.Parse("2006-01-02 15:04", from)
		if err != nil {
			t.Fatal(err)
		}
		old := Start{Time: zones.At(wall, now.Location()), Wall: wall}
		for want, forms := range results {
			for typed := range strings.SplitSeq(forms, " | ") {
				moved, err := Move(old, typed, now, now.Location())
				if got := cmp.Or(string(causeOf(err)), moved.In(now.Location()).Format("01-02 15:04")); got != want {
					t.Errorf("%q moves %s to %s (%v), want %s", typed, from, got, err, want)
				}
			}
		}
	}
}

func TestAStartSaysWhichZoneItNamed(t *testing.T) {
	now := wednesday(t)
	for typed, want := range map[string]string{
		"20:00": "", "in 2h": "", "<t:1799168400>": "", "20:00 server time": "",
		"20:00 Berlin": "Europe/Berlin", "8pm EST": "America/New_York", "20:00 UTC": "UTC", "20:00 GMT+5:30": "UTC+05:30",
		"8pm New York (UTC-5)": "America/New_York", "2027-10-31 02:30 Berlin UTC+1": "Europe/Berlin",
	} {
		start, err := Moment(typed, now, now.Location())
		if err != nil || start.Named != (want != "") || start.Location().String() != cmp.Or(want, "Europe/Berlin") {
			t.Errorf("Moment(%q) = %+v in %v, %v; want %q", typed, start, start.Location(), err, want)
		}
	}
}
