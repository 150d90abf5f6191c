// Package handler answers commands and buttons. Each feature has a file, which reads
// requests, calls the use cases in app, and chooses who sees what render makes of them.
package handler

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"runtime/debug"
	"slices"
	"sync"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/card"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/render"
	"mastermind/bot/internal/text"
)

// handler answers one kind of request. An error becomes a private message.
type handler func(context.Context, *call) (chat.Reply, error)

// feature is what one file adds to the bot.
type feature struct {
	commands []command
	buttons  map[action.Action]handler // modals too
}

// Router is the whole bot, as the gateway, the HTTP endpoint and the terminal see it.
type Router struct {
	app      *app.App
	platform chat.Platform
	texts    *text.Catalogue
	log      *slog.Logger
	painter  func() (*card.Painter, error)
	names    render.SymbolNames

	declared []command
	slashes  map[string]command
	buttons  map[action.Action]handler
}

// New returns a router with every feature.
func New(a *app.App, platform chat.Platform, texts *text.Catalogue, log *slog.Logger) *Router {
	r := &Router{
		app: a, platform: platform, texts: texts, log: log, painter: sync.OnceValues(card.New), names: render.NewSymbolNames(texts),
		slashes: map[string]command{}, buttons: map[action.Action]handler{},
	}
	for _, f := range []feature{
		r.gameFeature(), r.guessFeature(), r.browseFeature(), r.stopFeature(), r.keypadFeature(), r.menuFeature(), r.helpFeature(),
		r.levelFeature(), r.sizeFeature(), r.puzzleFeature(), r.lessonFeature(), r.challengeFeature(), r.hintFeature(), r.reviewFeature(),
		r.dailyFeature(), r.recapFeature(), r.duelFeature(), r.leaderboardFeature(), r.statsFeature(), r.privacyFeature(),
		r.eventFeature(), r.eventToolsFeature(), r.eventRecordsFeature(), r.banFeature(), r.inspectFeature(), r.duelToolsFeature(), r.setupFeature(), r.seasonFeature(),
	} {
		r.declared = slices.Concat(r.declared, f.commands)
		for _, c := range f.commands {
			r.slashes[c.path] = c
		}
		maps.Copy(r.buttons, f.buttons)
	}
	return r
}

// Actions lists what the buttons that it answers do.
func (r *Router) Actions() []action.Action { return slices.Sorted(maps.Keys(r.buttons)) }

// Handle answers any request, whatever goes wrong.
func (r *Router) Handle(ctx context.Context, req chat.Request) (reply chat.Reply) {
	c := r.newCall(req)
	defer func() {
		if cause := recover(); cause != nil {
			reply = r.explain(c, fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
		}
	}()
	r.app.NoteUse(ctx, req.Place())
	reply, err := r.route(c)(ctx, c)
	if err != nil {
		return r.explain(c, err)
	}
	if reply.Modal != nil {
		reply.Modal.ID = action.OnDialog(reply.Modal.ID, req.ID)
	}
	if reply.Below == nil {
		reply.Below = r.offerRecap(ctx, c, reply)
	}
	return reply
}

func (r *Router) route(c *call) handler {
	var h handler
	switch c.Kind {
	case chat.Slash:
		h = r.slashes[c.Command].run
	case chat.Autocomplete:
		h = r.slashes[c.Command].complete
	case chat.Press, chat.Submit:
		h = r.buttons[c.button.Action]
	}
	if c.NoBot && c.aboutEvents() {
		return func(context.Context, *call) (chat.Reply, error) { return chat.Reply{}, r.botAbsent(c) }
	}
	if h == nil {
		return func(context.Context, *call) (chat.Reply, error) { return chat.Reply{}, app.Outdated }
	}
	return h
}

// Notice is a private line that needs no database.
func (r *Router) Notice(req chat.Request, id string) chat.Reply {
	return chat.Reply{Private: true, Message: chat.Message{Content: r.texts.For(req.Locale).Say("notice." + id)}}
}
