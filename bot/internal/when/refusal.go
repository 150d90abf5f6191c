package when

import "strings"

// Cause is why a text is refused.
type Cause string

// Why a moment or a duration is refused.
const (
	Unreadable  Cause = "unreadable"
	UnknownWord Cause = "unknown_word" // the detail is what was not understood
	NoUnit      Cause = "no_unit"      // "in 2"
	Months      Cause = "months"       // "1.5 months", since they differ in length
	Separator   Cause = "separator"    // "1,500s"
	TooLong     Cause = "too_long"
	Range       Cause = "range"
)

// Why a duration is refused.
const (
	UnitOrder Cause = "unit_order" // "1h 2h"
	EndTime   Cause = "end_time"   // "until Friday"
)

// Why a moment is refused.
const (
	Past         Cause = "past"
	PastAsKept   Cause = "past_as_kept"   // with the day or the time that an edit leaves out
	NoTime       Cause = "no_time"        // "Friday"
	NoDay        Cause = "no_day"         // "next week 9am"
	AMOrPM       Cause = "am_or_pm"       // "at 6"
	DayOrMonth   Cause = "day_or_month"   // "3/4"
	TimeOrDate   Cause = "time_or_date"   // "10.12"
	TimeOrDelay  Cause = "time_or_delay"  // "2h"
	WhichNight   Cause = "which_night"    // "Friday night at 1"
	DelayAndMore Cause = "delay_and_more" // "tomorrow in 2h"
	TwoTimes     Cause = "two_times"
	TwoDays      Cause = "two_days"
	TwoZones     Cause = "two_zones"
	NoSuchTime   Cause = "no_such_time"
	NoSuchDate   Cause = "no_such_date"
	NoSuchOffset Cause = "no_such_offset"
	BadTimestamp Cause = "bad_timestamp"
	Repeats      Cause = "repeats"      // "every Friday"
	Doubled      Cause = "doubled"      // by a clock change; the detail is the two offsets
	ManyZones    Cause = "many_zones"   // the detail is the zones
	WrongSeason  Cause = "wrong_season" // EST in July; the detail is the offset that is in force, then the one named
	OwnZone      Cause = "own_zone"     // "my time"
)

// Refusal is every error of this package.
type Refusal struct {
	Cause  Cause
	Detail []string
}

func (r Refusal) Error() string {
	return strings.TrimSpace(string(r.Cause) + " " + strings.Join(r.Detail, ", "))
}

func refuse(cause Cause, detail ...string) error { return Refusal{cause, detail} }
