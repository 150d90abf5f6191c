package league

import "slices"

// Streak counts days in a row. The zero value is a player who has not begun.
// Its methods take the days that can be missed without breaking it.
type Streak struct {
	Current, Best int
	Last          Day
}

// Extend returns the streak after playing on a day. No date counts twice, even
// when a change of zone brings it round again.
func (s Streak) Extend(day Day, excused []Day) Streak {
	if current := s.On(day, excused); current == 0 || day > s.Last {
		s.Current, s.Last = current+1, day
	}
	s.Best = max(s.Best, s.Current)
	return s
}

// On returns the streak's length on a day, which is 0 once it is broken.
func (s Streak) On(day Day, excused []Day) int {
	for missed := s.Last + 1; missed < day; missed++ {
		if !slices.Contains(excused, missed) {
			return 0
		}
	}
	return s.Current
}
