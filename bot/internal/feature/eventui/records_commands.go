package handler

import (
	"context"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

func (r *Router) eventRecordsFeature() feature {
	standings := func(ctx context.Context, c *call, e app.Event) (chat.Reply, error) {
		return r.standings(ctx, c, e.ID, 0)
	}
	return feature{
		commands: []command{
			r.eventCommand("standings", app.ToRead, standings),
			r.eventCommand("boards", app.ToSeeBoards, r.entrantBoards, entrantOption()),
			r.eventCommand("export", app.ToRead, r.exportEvent),
			{path: "event log", run: r.moderatorLog},
		},
		buttons: map[action.Action]handler{action.Entrant: r.entrantBoard, action.Log: r.moderatorLog},
	}
}

func (r *Router) entrantBoards(ctx context.Context, c *call, e app.Event) (chat.Reply, error) {
	entry, err := r.app.Entry(ctx, c.caller, e.ID, c.id("player"))
	if err != nil {
		return chat.Reply{}, err
	}
	return replyPrivate(c.own().Entry(e, entry))
}

func (r *Router) entrantBoard(ctx context.Context, c *call) (chat.Reply, error) {
	b, err := r.app.EntrantBoard(ctx, c.caller, c.button.ID(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return replyPrivate(c.own().EntrantBoard(&b))
}

func (r *Router) exportEvent(ctx context.Context, c *call, e app.Event) (chat.Reply, error) {
	evidence, err := r.app.EventEvidence(ctx, c.caller, e.ID)
	if err != nil {
		return chat.Reply{}, err
	}
	reply := chat.Reply{Private: true}
	err = r.app.InExportPool(ctx, func() error {
		entries, err := r.app.Entries(ctx, c.caller, e)
		if err == nil {
			reply.Message, err = c.own().EventExport(e, entries, evidence)
		}
		return err
	})
	return reply, err
}

func (r *Router) moderatorLog(ctx context.Context, c *call) (chat.Reply, error) {
	log, err := r.app.Log(ctx, c.caller, c.button.Number(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().Log(log))
}
