package core

import (
	"slices"
	"time"

	"mastermind/storage"
)

// The bounds that keep alerts from flooding.
const (
	AlertsAtOnce     = 4           // in one message
	maxAlertsOfAKind = 10          // that are remembered. Further ones are dropped
	alertPause       = time.Minute // between two posts
	alertQuiet       = Day         // for which a problem must have rested before it is told again
	alertRetention   = 7 * Day     // of one that nobody has come to hear
)

// Alert has a server's moderators told of something, once: in their channel, or else when one next uses the bot.
func (t *Tx) Alert(kind storage.AlertKind, subject uint64, cause string) {
	s := t.Settings()
	s.Alerts = slices.DeleteFunc(currentAlerts(t), func(old storage.Alert) bool { // it is raised again only for another player
		return kind == storage.SuspectAlert && old.Kind == kind && old.Subject == subject
	})
	alike := 0
	for i, old := range s.Alerts {
		if old.Kind == kind && old.Subject == subject && old.Cause == cause {
			s.Alerts[i].Raised = t.Now
			t.SaveSettings()
			return
		} else if old.Kind == kind {
			alike++
		}
	}
	if alike == maxAlertsOfAKind {
		return
	}
	alert := storage.Alert{Kind: kind, Subject: subject, Cause: cause, Raised: t.Now}
	if s.AlertsChannel != 0 && kind != storage.SuspectAlert { // that one is raised only after its own post has failed
		alert.Post = alertPost(t)
	}
	if s.Alerts = append(s.Alerts, alert); len(s.Alerts) == 1 {
		t.Schedule(t.Now.Add(alertQuiet), storage.DropAlerts, 0)
	}
	t.SaveSettings()
}

// alertPost returns the post that is still waiting, if it has room, or else a new one.
func alertPost(t *Tx) uint64 {
	s := t.Settings()
	sharing := slices.DeleteFunc(slices.Clone(s.Alerts), func(a storage.Alert) bool { return a.Post != s.AlertPost })
	var latest storage.Post
	t.Try(func() { latest, _ = t.Posts().Get(s.AlertPost) })
	if latest.ID != 0 && latest.Attempts == 0 && latest.Channel == s.AlertsChannel && len(sharing) < AlertsAtOnce {
		return latest.ID
	}
	due := t.Now
	if Within(t, alertPause, s.AlertsDue) {
		due = s.AlertsDue.Add(alertPause)
	}
	t.Post(storage.Post{Kind: storage.AlertPost, Channel: s.AlertsChannel, Timer: due})
	s.AlertPost, s.AlertsDue = s.LastPost, due
	return s.AlertPost
}

func currentAlerts(t *Tx) []storage.Alert {
	return slices.DeleteFunc(t.Settings().Alerts, func(a storage.Alert) bool {
		recurs := a.Kind != storage.DeletedRoleAlert // each week's cup meets the same deleted role
		return !Within(t, alertRetention, a.Raised) || a.Told && recurs && !Within(t, alertQuiet, a.Raised)
	})
}

// DropAlerts is the work of a timer that forgets old alerts.
func DropAlerts(t *Tx, _ uint64) error {
	if !t.HasSettings { // the server's data has been deleted
		return nil
	}
	if t.Settings().Alerts = currentAlerts(t); len(t.Settings().Alerts) > 0 {
		t.Schedule(t.Now.Add(alertQuiet), storage.DropAlerts, 0)
	}
	t.SaveSettings()
	return nil
}

// Waits reports whether an alert is for the next moderator who uses the bot.
func Waits(a storage.Alert) bool { return !a.Told && a.Post == 0 }
