package when

import (
	"regexp"
	"strconv"
	"strings"
	"time"
)

const (
	day     = 24 * time.Hour
	longest = 3650 * day
)

var (
	amountPattern = regexp.MustCompile(`^(?:(\d*[.,]?\d+) ?|(` + halfWords + `) ?|(?:` + oneWords + `) )([a-z]*)\.?,? ?(?:(?:` + andWords + `) )?`)
	// A bare number, 1:30, a month, or 1,500 with what may be a thousands separator.
	vagueDuration = regexp.MustCompile(`^\d[\d.,:]*$|^(?:\d+ ?|(?:` + oneWords + `) )(?:` + vagueUnits + `)$|[1-9][.,]\d{3}(?:\D|$)`)
)

// Duration reads a length of time of up to ten years, such as "90m", "1h30m",
// "1.5 hours" or "2 Tage". A day has 24 hours. A number without a unit is ambiguous.
func Duration(typed string) (time.Duration, error) {
	text := plain(typed)
	if vagueDuration.MatchString(text) {
		return 0, ErrAmbiguous
	}
	var total, previous time.Duration
	for {
		match := amountPattern.FindStringSubmatch(text)
		if match == nil {
			return 0, ErrUnreadable
		}
		text = text[len(match[0]):]
		amount := 1.0
		if match[2] != "" {
			amount = 0.5
		} else if match[1] != "" {
			amount, _ = strconv.ParseFloat(strings.Replace(match[1], ",", ".", 1), 64) // the pattern admits only numbers
		}
		unit := unitOf(match[3])
		if match[3] == "" && previous == time.Hour && len(match[1]) == 2 {
			unit = time.Minute // 1h30
		}
		// Units must fall, since "1h 2h" is more likely a slip than a sum.
		if unit == 0 || previous != 0 && unit >= previous || amount*float64(unit) > float64(longest-total) {
			return 0, ErrUnreadable
		}
		total, previous = total+time.Duration(amount*float64(unit)), unit
		if text == "" {
			return total.Round(time.Second), nil
		}
	}
}

func unitOf(word string) time.Duration {
	for unit, words := range units {
		if among(words, word) {
			return unit
		}
	}
	return 0
}
