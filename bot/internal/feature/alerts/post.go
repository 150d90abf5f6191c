package alerts

import (
	"context"

	"mastermind/bot/internal/access"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/judge"
	"mastermind/bot/internal/outbox"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/router"
	"mastermind/storage"
)

func readAlerts(t *core.Tx, post *outbox.Post) (outbox.Payload, bool) {
	var alerts []Alert
	for _, stored := range t.Settings().Alerts {
		if stored.Post != post.ID {
			continue
		}
		if alert := viewOf(t, stored); alert.Kind != storage.DeletedRoleAlert || holds(t, alert) { // else nothing says what the role was for
			alerts = append(alerts, alert)
		}
	}
	post.Overtaken = post.Channel != t.Settings().AlertsChannel
	return outbox.Payload{
		LookUp: func(t *core.Tx) error {
			for i := range alerts {
				alerts[i].Unnamed = !isOpenToAll(t, alerts[i].Event)
			}
			return nil
		},
		Send: func(ctx context.Context, s outbox.Sender) (uint64, error) {
			nobody := router.NewCall(s.App, chat.Request{Guild: post.Server, Locale: s.Renderer.Tag})
			return s.Post(ctx, alertsScreen(s.Renderer, problemLines(ctx, nobody, s.Renderer, alerts)), nil)
		},
		Delivered: func(t *core.Tx, outcome outbox.Outcome, message uint64) error {
			for i, stored := range t.Settings().Alerts {
				if stored.Post == post.ID {
					t.Settings().Alerts[i].Post, t.Settings().Alerts[i].Told = 0, message != 0
				}
			}
			dropDeletedChannel(t, post, outcome)
			t.SaveSettings()
			return nil
		},
	}, len(alerts) > 0
}

// isOpenToAll reports whether all who read the alerts could see an event anyway. With no event, they could.
func isOpenToAll(t *core.Tx, e event.Event) bool {
	if e.ID == 0 {
		return true
	}
	open, _ := access.EveryoneSees(t, e.Channel)
	return open
}

func dropDeletedChannel(t *core.Tx, post *outbox.Post, outcome outbox.Outcome) {
	if outcome == outbox.Gone && post.Channel == t.Settings().AlertsChannel {
		t.Settings().AlertsChannel = 0
		t.SaveSettings()
	}
}

// readSuspects judges when it is sent, since no search may run in a transaction. Mostly, it then has nothing to say.
func readSuspects(t *core.Tx, post *outbox.Post) (outbox.Payload, bool) {
	s := readPrizePlaces(t, storage.RankingID(post.Stored.Subject))
	var mayName bool
	return outbox.Payload{
		LookUp: func(t *core.Tx) error {
			mayName = post.Channel != 0 && access.OnlyStaffSee(t, post.Channel) && isOpenToAll(t, s.Event)
			return nil
		},
		Send: func(ctx context.Context, sender outbox.Sender) (uint64, error) {
			if err := s.judge(ctx, sender.App, post.Server, judge.ScreenWait); err != nil || post.Channel == 0 {
				return 0, err
			}
			m := discreetScreen(sender.Renderer, s.Ranking)
			if post.Overtaken = len(s.Marked) == 0; mayName && !post.Overtaken {
				named := suspectsScreen(sender.Renderer, s)
				m.Content, m.Rows[0] = named.Content, append(m.Rows[0], named.Rows[0]...) // the first button is how a post is found
				post.Names(s.marked())
			}
			return sender.Post(ctx, m, nil)
		},
		Delivered: func(t *core.Tx, outcome outbox.Outcome, message uint64) error {
			dropDeletedChannel(t, post, outcome)
			if len(s.Marked) > 0 && s.Ranking.Kind() == storage.DailyRanking {
				t.Settings().DailyTitle.Reported = true
				t.SaveSettings()
			}
			if len(s.Marked) > 0 && message == 0 {
				t.Alert(storage.SuspectAlert, post.Stored.Subject, "")
			}
			return nil
		},
	}, len(s.names) > 0 || post.Stored.Doubtful != 0 // if it did go out, it must not name anyone for ever
}

// isRecent lets an erasure take a name out of such a post for as long as out of an event's.
func isRecent(t *core.Tx, sent storage.Post) bool {
	return t.Now < rank.ClosesAt(t, storage.RankingID(sent.Subject)).Add(event.Retention)
}
