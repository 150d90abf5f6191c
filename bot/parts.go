package bot

import (
	"context"
	"log/slog"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature"
	"mastermind/bot/internal/feature/alerts"
	"mastermind/bot/internal/feature/coach"
	"mastermind/bot/internal/feature/daily"
	"mastermind/bot/internal/feature/duel"
	"mastermind/bot/internal/feature/eventui"
	"mastermind/bot/internal/feature/leaderboard"
	"mastermind/bot/internal/feature/menu"
	"mastermind/bot/internal/feature/moderation"
	"mastermind/bot/internal/feature/play"
	"mastermind/bot/internal/feature/privacy"
	"mastermind/bot/internal/feature/puzzle"
	"mastermind/bot/internal/feature/settings"
	"mastermind/bot/internal/feature/stats"
	"mastermind/bot/internal/outbox"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/text"
	"mastermind/bot/internal/upkeep"
	"mastermind/bot/internal/worker"
	"mastermind/storage"
)

// features is all that the bot does.
func features(texts *text.Catalogue) feature.Feature {
	return feature.Join(
		play.Feature(texts),
		menu.Feature(),
		puzzle.Feature(),
		coach.Feature(),
		daily.Feature(),
		duel.Feature(),
		leaderboard.Feature(),
		stats.Feature(),
		privacy.Feature(),
		eventui.Feature(),
		alerts.Feature(),
		settings.Feature(),
		moderation.Feature(),
		upkeep.Feature(),
	)
}

// Parts is the bot itself, which Run, Play and the tests each connect to their own platform.
type Parts struct {
	App    *core.App
	Router *router.Router
	Outbox *outbox.Outbox
	Worker *worker.Worker
}

// NewParts wires every feature to a store and a platform, going by a clock.
func NewParts(store *storage.Store, platform chat.Platform, now func() time.Time, log *slog.Logger) Parts {
	texts := text.Load()
	all := features(texts)
	all.Timers[storage.DropSentPost] = all.Posts.DropSent // it asks every kind of post
	a := core.New(store, platform, texts, all.Tables(), now, log)
	posts := outbox.New(a, all.Posts)
	return Parts{a, router.New(a, all.Routes()), posts, worker.New(a, posts)}
}

// handle lets no request see a deadline that has passed only because the bot was away. If the
// database cannot be written, what only reads it still gets its answer.
func (p Parts) handle(ctx context.Context, req chat.Request) chat.Reply {
	p.Worker.CatchUp(ctx)
	return p.Router.Handle(ctx, req)
}
