package bot

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/card"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/text"
	"mastermind/storage"
)

// handler answers one kind of request. An error becomes a private message.
type handler func(context.Context, *call) (chat.Reply, error)

// feature is what one file adds to the bot.
type feature struct {
	commands []command
	buttons  map[action]handler // modals too
}

// router is the whole bot, as the gateway, the HTTP endpoint and the terminal see it.
type router struct {
	app      *app.App
	platform chat.Platform
	texts    *text.Catalogue
	log      *slog.Logger
	painter  func() (*card.Painter, error)
	now      func() time.Time

	declared []command
	slashes  map[string]command
	buttons  map[action]handler
	names    symbolNames
}

func newRouter(store *storage.Store, platform chat.Platform, log *slog.Logger, now func() time.Time) (*router, error) {
	texts, err := text.Load()
	if err != nil {
		return nil, fmt.Errorf("loading the messages: %w", err)
	}
	r := &router{
		app: app.New(store, now), platform: platform, texts: texts, log: log, painter: sync.OnceValues(card.New), now: now,
		slashes: map[string]command{}, buttons: map[action]handler{}, names: newSymbolNames(texts),
	}
	for _, f := range []feature{
		r.gameFeature(), r.browseFeature(), r.stopFeature(), r.keypadFeature(), r.menuFeature(), r.helpFeature(),
		r.levelFeature(), r.challengeFeature(),
		r.hintFeature(), r.reviewFeature(), r.dailyFeature(), r.duelFeature(), r.leaderboardFeature(), r.statsFeature(),
		r.privacyFeature(), r.eventFeature(), r.eventToolsFeature(), r.eventRecordsFeature(), r.setupFeature(), r.seasonFeature(),
	} {
		r.declared = slices.Concat(r.declared, f.commands)
		for _, c := range f.commands {
			r.slashes[c.path] = c
		}
		maps.Copy(r.buttons, f.buttons)
	}
	return r, nil
}

// handle answers any request, whatever goes wrong.
func (r *router) handle(ctx context.Context, req chat.Request) (reply chat.Reply) {
	c := newCall(req, r.texts)
	defer func() {
		if cause := recover(); cause != nil {
			reply = r.explain(c, fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
		}
	}()
	reply, err := r.route(c)(ctx, c)
	if err != nil {
		return r.explain(c, err)
	}
	return reply
}

func (r *router) route(c *call) handler {
	var h handler
	switch c.Kind {
	case chat.Slash:
		h = r.slashes[c.Command].run
	case chat.Autocomplete:
		h = r.slashes[c.Command].complete
	case chat.Press, chat.Submit:
		h = r.buttons[c.button.action]
	}
	if h == nil {
		return func(context.Context, *call) (chat.Reply, error) { return chat.Reply{}, errOutdated }
	}
	return h
}

// notice is a private line that needs no database.
func (r *router) notice(req chat.Request, id string) chat.Reply {
	return chat.Reply{Private: true, Message: chat.Message{Content: r.texts.For(req.Locale).Say("notice." + id)}}
}
