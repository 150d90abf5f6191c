package alerts

import (
	"cmp"
	"context"
	"slices"

	"mastermind/bot/internal/access"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/outbox"
	"mastermind/storage"
)

// Alert is the view of a stored one.
type Alert struct {
	storage.Alert
	Event    event.Event // the one that it is about, if any
	Unnamed  bool        // its readers may not all see that event
	Title    string      // the setup's field that names its deleted role, if one does
	Suspects *Suspects   // once they have been judged
}

func viewOf(t *core.Tx, a storage.Alert) Alert {
	switch a.Kind {
	case storage.DeletedRoleAlert:
		titles := map[uint64]string{t.Settings().DailyTitle.Role: "daily_role", t.Settings().SeasonTitle.Role: "champion_role"}
		return Alert{Alert: a, Event: event.Lacking(t, a.Subject), Title: titles[a.Subject]}
	case storage.DeletedChannelAlert, storage.OutageAlert:
		return Alert{Alert: a, Event: event.Peek(t, a.Subject)}
	case storage.SuspectAlert:
		return Alert{Alert: a, Event: event.Peek(t, storage.RankingID(a.Subject).Event())}
	}
	return Alert{Alert: a}
}

// holds reports whether an alert that has waited is still worth telling.
func holds(t *core.Tx, a Alert) bool {
	switch a.Kind {
	case storage.RefusedPostAlert, storage.RefusedRoleAlert:
		return outbox.IsRefused(t, a.Alert)
	case storage.DeletedRoleAlert:
		holders, _ := t.Holders().Get(a.Subject)
		return a.Event.ID != 0 || a.Title != "" || len(holders.Players) > 0
	case storage.DeletedChannelAlert:
		return a.Event.ID != 0 || a.Subject == 0 && t.Settings().Results == 0
	case storage.OutageAlert:
		return a.Event.ID != 0
	}
	return true
}

// waiting returns the alerts that are for a moderator such as the caller, and those that no longer hold.
func waiting(t *core.Tx) (theirs, mended []Alert) {
	for _, stored := range t.Settings().Alerts {
		if !core.Waits(stored) {
			continue
		}
		if alert := viewOf(t, stored); !holds(t, alert) {
			mended = append(mended, alert)
		} else if seen, _ := access.Sees(t, cmp.Or(alert.Event.Channel, t.Caller.Channel)); seen {
			theirs = append(theirs, alert)
		}
	}
	return theirs, mended
}

// Take returns one message's worth of the alerts that wait for the caller, and notes that they are told.
// It leaves no receipt, since the interaction has one for what it came to do.
func Take(ctx context.Context, a *core.App, c *core.Caller) (taken []Alert, _ error) {
	var theirs, mended, chosen []Alert
	err := core.Check(ctx, a, c, func(t *core.Tx) error {
		theirs, mended = waiting(t)
		return t.NeedModerator()
	})
	if err != nil {
		return nil, err
	}
	for _, alert := range theirs {
		if alert.Kind == storage.SuspectAlert {
			s, err := GetSuspects(ctx, a, c, storage.RankingID(alert.Subject), tellWait)
			if err != nil || slices.Contains(s.marked(), c.Player) { // it is left for a better time, or for another moderator
				continue
			} else if alert.Suspects = s; len(s.Marked) == 0 {
				mended = append(mended, alert)
				continue
			}
		}
		if chosen = append(chosen, alert); len(chosen) == core.AlertsAtOnce || alert.Suspects != nil { // those take several lines
			break
		}
	}
	if len(chosen)+len(mended) == 0 {
		return nil, nil
	}
	err = a.UpdateScope(ctx, c.Server, func(t *core.Tx) error {
		s := t.Settings()
		s.Alerts = slices.DeleteFunc(s.Alerts, func(stored storage.Alert) bool {
			return slices.ContainsFunc(mended, func(m Alert) bool { return m.Alert == stored })
		})
		taken = slices.DeleteFunc(slices.Clone(chosen), func(alert Alert) bool {
			i := slices.Index(s.Alerts, alert.Alert)
			if i >= 0 {
				s.Alerts[i].Told = true
			}
			return i < 0 // another moderator was quicker
		})
		t.SaveSettings()
		return nil
	})
	return taken, err
}
