package when

import (
	"errors"
	"strings"
	"testing"
	"time"
)

func TestDuration(t *testing.T) {
	for want, forms := range map[time.Duration][]string{
		10 * time.Second: {"10s", "10 S", "10 seconds", "10 Sek.", "１０ｓ"},
		30 * time.Minute: {".5h", "half an hour", "eine halbe Stunde", "une demi-heure", "media hora", "meia hora"},
		time.Hour:        {"1h", "an hour", "eine Stunde", "`1hr`"},
		90 * time.Minute: {"90m", "1h30m", "1h30", "1h 30min", "1.5 hours", "1,5 Std", "1 hour, 30 minutes", "1 hora y 30 minutos"},
		2 * day:          {"2d", "2 days", "48h", "2 Tage", "2 jours", "2j", "2 días", " 2\u00a0dias. "},
		7 * day:          {"7d", "1w", "a week", "1 Woche", "une semaine", "1 semana", "6d 23h 59m 60s"},
	} {
		for _, typed := range forms {
			if got, err := Duration(typed); got != want || err != nil {
				t.Errorf("Duration(%q) = %v, %v; want %v", typed, got, err, want)
			}
		}
	}
}

func TestDurationRefuses(t *testing.T) {
	for want, forms := range map[error][]string{
		ErrAmbiguous:  {"90", "1.5", "1:30", "1 month", "2 mois", "1,500s"},
		ErrUnreadable: {"", "h", "soon", "-2h", "2 parsecs", "1h 2h", "2d 5", "1h3", "2h later", "1e9h", "99999999999999999999w", strings.Repeat("1", 500) + "s"},
	} {
		for _, typed := range forms {
			if got, err := Duration(typed); got != 0 || !errors.Is(err, want) {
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
