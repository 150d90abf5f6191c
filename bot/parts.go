package bot

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/handler"
	"mastermind/bot/internal/text"
	"mastermind/bot/internal/worker"
	"mastermind/storage"
)

// parts is the bot itself, which Run and Play each connect to their own platform.
type parts struct {
	texts  *text.Catalogue
	router *handler.Router
	worker *worker.Worker
}

func newParts(store *storage.Store, platform chat.Platform, now func() time.Time, log *slog.Logger) (parts, error) {
	texts, err := text.Load()
	if err != nil {
		return parts{}, fmt.Errorf("loading the messages: %w", err)
	}
	store.UseClock(now)
	a := app.New(store, platform, now)
	return parts{texts, handler.New(a, platform, texts, log), worker.New(a, platform, texts, log)}, nil
}

// handle lets no request see a deadline that has passed only because the bot was away. If the
// database cannot be written, what only reads it still gets its answer.
func (p parts) handle(ctx context.Context, req chat.Request) chat.Reply {
	p.worker.CatchUp(ctx)
	return p.router.Handle(ctx, req)
}
