package when

import (
	"strings"
	"testing"
	"time"
)

func TestDuration(t *testing.T) {
	for want, forms := range map[time.Duration][]string{
		10 * time.Second:  {"10s", "10 S", "10 seconds", "10 Sek.", "１０ｓ"},
		30 * time.Minute:  {".5h", "half an hour", "eine halbe Stunde", "une demi-heure", "media hora", "meia hora", "a half hour", "½h", "1/2 hour", "thirty minutes", "dreißig Minuten", "30-minute"},
		15 * time.Minute:  {"a quarter of an hour", "eine Viertelstunde", "un quart d'heure", "un cuarto de hora", "quinze minutos"},
		45 * time.Minute:  {"three quarters of an hour", "eine Dreiviertelstunde", "forty-five minutes", "fünfundvierzig Minuten", "cuarenta y cinco minutos"},
		2 * time.Hour:     {"two hours", "zwei Stunden", "deux heures", "dos horas", "duas horas", "for 2 hours", "2 Stunden lang", "pendant 2h", "2:00:00"},
		150 * time.Minute: {"two and a half hours", "zweieinhalb Stunden", "deux heures et demie", "dos horas y media", "duas horas e meia", "2:30h"},
		14 * day:          {"a fortnight", "two weeks", "vierzehn Tage"},
		12 * time.Hour:    {"half a day", "medio día", "ein halber Tag"},
		time.Hour:         {"1h", "an hour", "eine Stunde", "`1hr`"},
		90 * time.Minute: {
			"90m", "1h30m", "1h30", "1h 30min", "1.5 hours", "1,5 Std", "1 hour, 30 minutes", "1 hora y 30 minutos",
			"an hour and a half", "anderthalb Stunden", "eineinhalb Std", "hora y media", "uma hora e meia", "1½ hours", "1 1/2 hours", "ninety minutes",
		},
		2 * day: {"2d", "2 days", "48h", "2 Tage", "2 jours", "2j", "2 días", " 2\u00a0dias. "},
		7 * day: {"7d", "1w", "a week", "1 Woche", "une semaine", "1 semana", "sept jours", "uma semana", "6d 23h 59m 60s"},
	} {
		for _, typed := range forms {
			if got, err := Duration(typed); got != want || err != nil {
				t.Errorf("Duration(%q) = %v, %v; want %v", typed, got, err, want)
			}
		}
	}
}

func TestDurationRefuses(t *testing.T) {
	for want, forms := range map[Cause][]string{
		NoUnit:      {"90", "1.5", "1:30", "two", "2d 5", "1h3"},
		Months:      {"1 month", "2 mois", "a year", "ein Monat"},
		Separator:   {"1,500s"},
		Range:       {"2-3 hours", "2 bis 3 Stunden", "18:00-20:00"},
		EndTime:     {"until friday", "bis 22 Uhr", "jusqu'à 22h", "10pm", "tomorrow", "<t:1799168400>"},
		UnitOrder:   {"1h 2h", "30m 1h"},
		TooLong:     {"99999999999999999999w"},
		UnknownWord: {"2 parsecs", "2h later", "1e9h", "a few hours"},
		Unreadable:  {"", "h", "soon", "-2h", strings.Repeat("1", 500) + "s"},
	} {
		for _, typed := range forms {
			if got, err := Duration(typed); got != 0 || causeOf(err) != want {
				t.Errorf("Duration(%q) = %v, %v; want %v", typed, got, err, want)
			}
		}
	}
}

func FuzzDuration(f *testing.F) {
	for _, typed := range []string{"1h30m", "1,5 Tage und 2 Minuten", "half an hour", "521w"} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		got, err := Duration(typed)
		if err != nil {
			return
		}
		if again, err := Duration(got.String()); got < 0 || got > longest || again != got || err != nil {
			t.Errorf("Duration(%q) = %v, which reads back as %v, %v", typed, got, again, err)
		}
	})
}
