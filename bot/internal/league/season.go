package league

import (
	"slices"
	"time"
)

// BestDays is how many of a player's days make their season.
const BestDays = 10

// DayScore is what a player has earned on one day.
//
// Their counted games come first, and shared games fill the room that those leave. So nothing that happens in a
// shared game can cost them a counted one, and a shared game cannot replace a counted one that went badly.
type DayScore struct {
	Counted int   // the counted games that they have begun
	Own     int   // the points of those
	Shared  Share // their shared games, summed
	Played  int   // what the above have earned, which never falls
	Daily   int
}

// Points returns the day's total.
func (d DayScore) Points() int { return d.Played + d.Daily }

// WithOwn adds the points of a counted game.
func (d DayScore) WithOwn(points int) DayScore {
	d.Own += points
	return d.summed()
}

// WithShare adds as much of a share as the day has room for.
func (d DayScore) WithShare(share Share) DayScore {
	share = share.upTo(d.room() - d.Shared.Size)
	d.Shared = Share{d.Shared.Points + share.Points, d.Shared.Size + share.Size}
	return d.summed()
}

func (d DayScore) room() int { return (CountedGames - d.Counted) * WholeGame }

func (d DayScore) summed() DayScore {
	d.Played = max(d.Played, d.Own+d.Shared.upTo(d.room()).Points)
	return d
}

// SeasonPoints sums the best of a player's days.
func SeasonPoints(days []int) (points int) {
	for _, day := range slices.Sorted(slices.Values(days))[max(len(days)-BestDays, 0):] {
		points += day
	}
	return points
}

// Season returns the season that a day belongs to.
func (d Day) Season() Season { return SeasonOf(time.Unix(int64(d)*secondsPerDay, 0), time.UTC) }
