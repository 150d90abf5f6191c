package event

import (
	"cmp"
	"context"
	"time"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/zones"
	"mastermind/storage"
)

// planZone is the zone whose clocks an event follows.
func planZone(t *core.Tx, plan storage.Plan) *time.Location {
	if plan.Zone == "" {
		return t.Zone()
	}
	return t.App.Zone(plan.Zone)
}

func wallTime(t *core.Tx, plan storage.Plan, at storage.Instant) time.Time {
	return zones.Wall(at.Time().In(planZone(t, plan)))
}

func instantOf(t *core.Tx, plan storage.Plan, wall time.Time) storage.Instant {
	return storage.At(zones.At(wall, planZone(t, plan)))
}

// repeated moves a wall time by a number of a plan's periods. For one that does not repeat, those are days.
func repeated(plan storage.Plan, wall time.Time, periods int) time.Time {
	if plan.RepeatDays == Monthly {
		return zones.AddMonths(wall, periods)
	}
	return wall.AddDate(0, 0, periods*cmp.Or(plan.RepeatDays, Daily))
}

// startAfter returns the start that follows one of a series. It counts from the first, whose time of day and date it keeps.
func startAfter(t *core.Tx, plan storage.Plan, starts storage.Instant) storage.Instant {
	first, period := wallTime(t, plan, plan.First), time.Duration(plan.RepeatDays)*core.Day
	// Half a period of room, so that a change of zone cannot repeat the occasion that just closed.
	after := starts.Add(period / 2)
	for n := max(1, int(starts.Sub(plan.First)/period)); ; n++ {
		if next := instantOf(t, plan, repeated(plan, first, n)); next > after {
			return next
		}
	}
}

// plannedEnd is when an event ends unless it is extended. In a short month, a monthly one makes way for the next.
func plannedEnd(t *core.Tx, plan storage.Plan, starts storage.Instant) storage.Instant {
	switch {
	case plan.RepeatDays == Monthly && plan.Month:
		return startAfter(t, plan, starts)
	case plan.RepeatDays == Monthly:
		return min(starts.Add(plan.Length), startAfter(t, plan, starts))
	case plan.Month:
		return instantOf(t, plan, zones.AddMonths(wallTime(t, plan, starts), 1))
	}
	return starts.Add(plan.Length)
}

// countFrom returns the First of a plan that starts at a wall time, and if it is monthly, keeps to a date. An instant
// cannot say 02:30 on a day that skips it, or the 31st in February, so there it is an earlier start that the series could have had.
func countFrom(t *core.Tx, plan storage.Plan, wall time.Time, date int) storage.Instant {
	for n := 0; ; n-- {
		earlier := repeated(plan, wall, n)
		if plan.RepeatDays == Monthly {
			if earlier = earlier.AddDate(0, 0, date-earlier.Day()); earlier.Day() != date {
				continue
			}
		}
		if first := instantOf(t, plan, earlier); wallTime(t, plan, first).Equal(earlier.Truncate(time.Millisecond)) {
			return first
		}
	}
}

// wallStart returns what an event's clocks were to show at its start, before a skipped hour moved it.
func wallStart(t *core.Tx, e storage.Event) time.Time {
	first, shown := wallTime(t, e.Plan, e.Plan.First), wallTime(t, e.Plan, e.Starts)
	if meant := first.Add(shown.Sub(first).Truncate(core.Day)); instantOf(t, e.Plan, meant) == e.Starts {
		return meant
	}
	return shown
}

// editedFirst returns the First of an edited plan. The wall time is zero unless the edit has asked for one.
// While the event stays on its day, a monthly series stays on its date.
func editedFirst(t *core.Tx, e storage.Event, plan storage.Plan, starts storage.Instant, wall time.Time) storage.Instant {
	own := wallStart(t, e)
	if wall.IsZero() && starts == e.Starts {
		wall = own
	} else if wall.IsZero() {
		wall = wallTime(t, plan, starts)
	}
	if wall.Equal(own) && plan.RepeatDays == e.Plan.RepeatDays && plan.Zone == e.Plan.Zone {
		return e.Plan.First
	}
	date := wall.Day()
	if endsMonth := own.AddDate(0, 0, 1).Day() == 1; endsMonth && e.Plan.RepeatDays == Monthly && wall.Truncate(core.Day).Equal(own.Truncate(core.Day)) {
		date = max(date, wallTime(t, e.Plan, e.Plan.First).Day())
	}
	return countFrom(t, plan, wall, date)
}

// CarrySeries has the series that follow the server keep, in its new zone, the time of day that their present event has there.
// Their first start may lie in another season, when the two zones were an hour more or less apart.
func CarrySeries(t *core.Tx, zone *time.Location) {
	carried := func(e storage.Event) storage.Plan {
		if e.Plan.Zone == "" {
			ahead := zones.Wall(e.Starts.Time().In(zone)).Sub(wallTime(t, e.Plan, e.Starts))
			there := e.Plan
			there.Zone = zone.String()
			e.Plan.First = editedFirst(t, e, there, e.Starts, wallStart(t, e).Add(ahead))
		}
		return e.Plan
	}
	for _, e := range listed(t) {
		if e.Live() && e.Plan.RepeatDays > 0 {
			if e.Series != nil {
				e.Series = new(carried(inSeries(e)))
			}
			e.Plan = carried(e)
			t.Events().Put(e.ID, e)
		}
	}
}

// Server is what an event takes from its server.
type Server struct {
	Now     time.Time
	Zone    *time.Location
	Default storage.Choice
}

// GetServer is for a moderator.
func GetServer(ctx context.Context, a *core.App, c *core.Caller) (Server, error) {
	return core.View(ctx, a, c, func(t *core.Tx) (Server, error) {
		return Server{t.Now.Time(), t.Zone(), board.WithDefaults(t.Settings().Default)}, t.NeedModerator()
	})
}
