package app

import (
	"context"
	"time"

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
func (a *App) RefusedPosts(ctx context.Context, c *Caller) ([]RefusedPost, error) {
	return view(ctx, a, c, func(t *txn) (refused []RefusedPost, _ error) {
		visitBatch(t.Posts(), 0, func(_ uint64, p storage.Post) {
			post := RefusedPost{Channel: p.Channel, Cause: p.Cause, Retry: p.Timer.Time()}
			if p.Kind == storage.RoleChange {
				post.Role = p.Subject
			}
			if p.Refused {
				refused = append(refused, post)
			}
		})
		return refused, t.needModerator()
	})
}

// Resend brings a server's refused posts forward. However often it is asked, each waits firstRefusedRetry between attempts.
func (a *App) Resend(ctx context.Context, c *Caller) error {
	if _, err := a.ModeratorClock(ctx, c); err != nil {
		return err
	}
	var from uint64
	return a.inBatches(ctx, c.Server, func(t *txn) bool {
		from = visitBatch(t.Posts(), from, func(_ uint64, p storage.Post) {
			if p.Refused {
				t.retry(p, max(0, p.Tried.Add(firstRefusedRetry).Sub(t.now)))
			}
		})
		return from == 0
	})
}

// RetryRefused brings the posts that Discord refused forward to now. A host who mends a permission restarts the bot.
func (a *App) RetryRefused(ctx context.Context) error {
	const most = 100_000
	timers, err := a.timers(ctx, false, a.now().Add(lastRetry), most)
	for _, timer := range timers {
		if err == nil && timer.Kind == storage.SendPost {
			err = a.write(ctx, timer.Scope, func(t *txn) error {
				var p storage.Post
				if t.Try(func() { p, _ = t.Posts().Get(timer.Subject) }); p.Refused {
					t.retry(p, 0)
				}
				return nil
			})
		}
	}
	return err
}
