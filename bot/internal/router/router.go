package router

import (
	"context"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/ui"
)

// Handler answers one kind of request. An error becomes a private message.
type Handler func(context.Context, *Call) (chat.Reply, error)

// FollowUp may follow another handler's answer with a private message of its own. It mostly returns nil.
type FollowUp func(context.Context, *Call, chat.Reply) *chat.Message

// Routes is what a router answers.
type Routes struct {
	Commands  []Command
	Buttons   map[action.Action]Handler // modals too
	FollowUps []FollowUp
	Chat      *Chat
}

// Chat takes ordinary messages.
type Chat struct {
	// Hears must be quick, and read no record: most messages are talk.
	Hears func(*core.App, *chat.Request) bool
	Run   Handler
}

// Router is the whole bot, as the gateway, the HTTP endpoint and the terminal see it.
type Router struct {
	app     *core.App
	routes  Routes
	slashes map[string]Command
}

// New returns a router.
func New(a *core.App, routes Routes) *Router {
	r := &Router{app: a, routes: routes, slashes: map[string]Command{}}
	for _, c := range routes.Commands {
		r.slashes[c.Path] = c
	}
	return r
}

// Actions lists what the buttons that it answers do.
func (r *Router) Actions() []action.Action { return slices.Sorted(maps.Keys(r.routes.Buttons)) }

// Hears reports whether an ordinary message may be a request.
func (r *Router) Hears(req *chat.Request) bool { return r.routes.Chat.Hears(r.app, req) }

// Handle answers any request, whatever goes wrong.
func (r *Router) Handle(ctx context.Context, req chat.Request) (reply chat.Reply) {
	c := NewCall(r.app, req)
	defer func() {
		if cause := recover(); cause != nil {
			reply = c.Explain(fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
		}
	}()
	r.app.NoteUse(ctx, req.Place())
	reply, err := r.route(c)(ctx, c)
	if err != nil {
		return c.Explain(err)
	}
	if reply.Modal != nil {
		reply.Modal.ID = action.OnDialog(reply.Modal.ID, req.ID)
	}
	for _, followUp := range r.routes.FollowUps {
		if reply.Below == nil && req.Kind != chat.Say { // a post cannot be private
			reply.Below = followUp(ctx, c, reply)
		}
	}
	return reply
}

func (r *Router) route(c *Call) Handler {
	var h Handler
	switch c.Kind {
	case chat.Slash:
		h = r.slashes[c.Command].Run
	case chat.Autocomplete:
		h = r.slashes[c.Command].Complete
	case chat.Press, chat.Submit:
		h = r.routes.Buttons[c.Button.Action]
	case chat.Say:
		h = r.routes.Chat.Run
	}
	if h == nil {
		return func(context.Context, *Call) (chat.Reply, error) { return chat.Reply{}, core.Outdated }
	}
	return h
}

// Notice is a private line that needs no database.
func (r *Router) Notice(req chat.Request, id string) chat.Reply {
	own := ui.Renderer{Language: r.app.Texts.For(req.Locale)}
	said := own.Say("notice." + id)
	if req.Kind == chat.Say && req.Guild != 0 { // its post may answer several people
		said = ui.Dotted(said, own.Name(req.User.Name))
	}
	return chat.Reply{Private: true, Message: chat.Message{Content: said}}
}
