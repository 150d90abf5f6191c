package outbox

import (
	"context"
	"time"

	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// RefusedPost is a post that Discord has refused.
type RefusedPost struct {
	Channel uint64
	Role    uint64 // instead of a channel, for a change of role
	Cause   string
	Retry   time.Time
}

// RefusedPosts returns to a moderator the oldest posts that Discord refuses.
func RefusedPosts(ctx context.Context, a *core.App, c *core.Caller) ([]RefusedPost, error) {
	return core.View(ctx, a, c, func(t *core.Tx) (refused []RefusedPost, _ error) {
		core.VisitBatch(t.Posts(), 0, func(_ uint64, p storage.Post) {
			post := RefusedPost{Channel: p.Channel, Cause: p.Cause, Retry: p.Timer.Time()}
			if p.Kind == storage.RoleChange {
				post.Role = p.Subject
			}
			if p.Refused {
				refused = append(refused, post)
			}
		})
		return refused, t.NeedModerator()
	})
}

// Resend brings a server's refused posts forward. However often it is asked, each waits firstRefusedRetry between attempts.
func Resend(ctx context.Context, a *core.App, c *core.Caller) error {
	if err := core.Check(ctx, a, c, (*core.Tx).NeedModerator); err != nil {
		return err
	}
	var from uint64
	return a.InBatches(ctx, c.Server, func(t *core.Tx) bool {
		from = core.VisitBatch(t.Posts(), from, func(_ uint64, p storage.Post) {
			if p.Refused {
				t.RetryPost(p, max(0, p.Tried.Add(firstRefusedRetry).Sub(t.Now)))
			}
		})
		return from == 0
	})
}

// RetryRefused brings the posts that Discord refused forward to now. A host who mends a permission restarts the bot.
func (o *Outbox) RetryRefused(ctx context.Context) error {
	a := o.app
	const most = 100_000
	timers, err := a.Timers(ctx, false, a.Now().Add(lastRetry), most)
	for _, timer := range timers {
		if err == nil && timer.Kind == storage.SendPost {
			err = a.UpdateScope(ctx, timer.Scope, func(t *core.Tx) error {
				var p storage.Post
				if t.Try(func() { p, _ = t.Posts().Get(timer.Subject) }); p.Refused {
					t.RetryPost(p, 0)
				}
				return nil
			})
		}
	}
	return err
}

// alertFor is what tells moderators of a post's refusal.
func alertFor(p storage.Post) (storage.AlertKind, uint64) {
	if p.Kind == storage.RoleChange {
		return storage.RefusedRoleAlert, p.Subject
	}
	return storage.RefusedPostAlert, p.Channel
}

// IsRefused reports whether an alert's post is still held up.
func IsRefused(t *core.Tx, alert storage.Alert) (held bool) {
	core.VisitBatch(t.Posts(), 0, func(_ uint64, p storage.Post) {
		kind, subject := alertFor(p)
		held = held || p.Attempts > 0 && kind == alert.Kind && subject == alert.Subject
	})
	return held
}
