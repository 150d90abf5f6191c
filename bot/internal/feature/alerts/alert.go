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
	Event   event.Event // the one that it is about, if any
	Unnamed bool        // its readers may not all see that event
}

func viewOf(t *core.Tx, a storage.Alert) Alert {
	switch a.Kind {
	case storage.DeletedRoleAlert, storage.OutageAlert:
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
		return event.LacksRoles(t, a.Subject)
	case storage.OutageAlert:
		return a.Event.ID != 0
	}
	return true
}

// isFull reports whether a message has no room for more. Suspects take several lines and a button.
func isFull(alerts []Alert) bool {
	return len(alerts) == core.AlertsAtOnce || len(alerts) > 0 && alerts[len(alerts)-1].Kind == storage.SuspectAlert
}

// Take returns the alerts that wait for a moderator such as the caller, and notes that they are told.
// It leaves no receipt, since the interaction has one for what it came to do.
func Take(ctx context.Context, a *core.App, c *core.Caller) ([]Alert, error) {
	var mended []Alert
	theirs, err := core.View(ctx, a, c, func(t *core.Tx) (theirs []Alert, _ error) {
		mended = nil
		for _, stored := range t.Settings().Alerts {
			if !core.Waits(stored) || isFull(theirs) {
				continue
			}
			if alert := viewOf(t, stored); !holds(t, alert) {
				mended = append(mended, alert)
			} else if seen, _ := access.Sees(t, cmp.Or(alert.Event.Channel, c.Channel)); seen {
				theirs = append(theirs, alert)
			}
		}
		return theirs, t.NeedModerator()
	})
	if err != nil || len(theirs)+len(mended) == 0 {
		return nil, err
	}
	var taken []Alert
	err = a.UpdateScope(ctx, c.Server, func(t *core.Tx) error {
		s := t.Settings()
		s.Alerts = slices.DeleteFunc(s.Alerts, func(stored storage.Alert) bool {
			return slices.ContainsFunc(mended, func(m Alert) bool { return m.Alert == stored })
		})
		taken = slices.DeleteFunc(slices.Clone(theirs), func(alert Alert) bool {
			i := slices.IndexFunc(s.Alerts, func(stored storage.Alert) bool {
				return core.Waits(stored) && stored.Kind == alert.Kind && stored.Subject == alert.Subject
			})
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
