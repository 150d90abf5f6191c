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
	amountPattern = regexp.MustCompile(`^(?:(\d*[.,]?\d+) ?|(?:` + oneWords + `) )([a-z]*)\.?,? ?(?:(?:` + andWords + `) )?`)
	germanHalves  = regexp.MustCompile(`\b([a-z]{4,})einhalb\b`)
	monthsPattern = regexp.MustCompile(`^(?:` + monthWords + `|y|` + yearWords + `)$`)
	oneMonth      = regexp.MustCompile(`^(?:1 ?|(?:` + oneWords + `) )?(?:mo|months?|monat|mois|mes)\.?$`)
	bareNumber    = regexp.MustCompile(`^\d[\d.,:]*$`)
	thousands     = regexp.MustCompile(`[1-9][.,]\d{3}(?:\D|$)`)
	lengthRange   = regexp.MustCompile(`^\d[\d.,:]* ?[a-z]* ?(?:-| (?:to|or|bis|oder|a|ou|o) ) ?\d`)
	endPattern    = regexp.MustCompile(`^(?:until|till?|bis|jusqu\w*|hasta|ate)\b|^<t:|\d ?(?:[ap]m|uhr)\b|^\d{4}-\d|` +
		`^(?:` + strings.Join(daysAhead, "|") + `|` + strings.Join(weekdays, "|") + `)\b`)
)

// Duration reads a length of time of up to ten years, such as "90m", "1h30m",
// "an hour and a half" or "2 Tage". A day has 24 hours.
func Duration(typed string) (time.Duration, error) {
	text := simplify(withDigits(germanHalves.ReplaceAllString(plain(typed), "$1 einhalb")), durationIdioms)
	switch {
	case bareNumber.MatchString(text):
		return 0, refuse(NoUnit)
	case thousands.MatchString(text):
		return 0, refuse(Separator)
	case endPattern.MatchString(text):
		return 0, refuse(EndTime)
	case lengthRange.MatchString(text):
		return 0, refuse(Range)
	}
	return sum(text)
}

// sum adds up amounts with their units.
func sum(text string) (time.Duration, error) {
	var total, previous time.Duration
	for {
		match := amountPattern.FindStringSubmatch(text)
		if match == nil && previous == 0 {
			return 0, refuse(Unreadable)
		} else if match == nil {
			return 0, refuse(UnknownWord, text)
		}
		text = text[len(match[0]):]
		digits, word, amount := match[1], match[2], 1.0
		if digits != "" {
			amount, _ = strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64) // the pattern admits only numbers
		}
		unit := unitOf(word)
		if word == "" && previous == time.Hour && len(digits) == 2 {
			unit = time.Minute // 1h30
		}
		switch {
		case unit == 0 && word == "":
			return 0, refuse(NoUnit)
		case monthsPattern.MatchString(word):
			return 0, refuse(Months)
		case unit == 0:
			return 0, refuse(UnknownWord, word)
		case previous != 0 && unit >= previous: // "1h 2h" is more likely a slip than a sum
			return 0, refuse(UnitOrder)
		case amount*float64(unit) > float64(longest-total):
			return 0, refuse(TooLong)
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

// IsMonth reports whether a text says one month, which Duration refuses because it has no fixed length.
func IsMonth(typed string) bool { return oneMonth.MatchString(plain(typed)) }
