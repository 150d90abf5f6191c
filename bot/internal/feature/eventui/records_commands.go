package eventui

import (
	"context"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/router"
)

func entrantBoards(ctx context.Context, c *router.Call, e event.Event) (chat.Reply, error) {
	entry, err := event.GetEntry(ctx, c.App, c.Caller, e.ID, c.OptionID("player"))
	if err != nil {
		return chat.Reply{}, err
	}
	return router.ReplyPrivate(entryScreen(c.Own(), e, entry))
}

func handleEntrantBoard(ctx context.Context, c *router.Call) (chat.Reply, error) {
	b, err := event.EntrantBoard(ctx, c.App, c.Caller, c.Button.ID(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return router.ReplyPrivate(entrantBoardScreen(c.Own(), &b))
}

func exportEvent(ctx context.Context, c *router.Call, e event.Event) (chat.Reply, error) {
	evidence, err := event.Evidence(ctx, c.App, c.Caller, e.ID)
	if err != nil {
		return chat.Reply{}, err
	}
	reply := chat.Reply{Private: true}
	err = c.App.InExportPool(ctx, func() error {
		entries, err := event.Entries(ctx, c.App, c.Caller, e)
		if err == nil {
			reply.Message, err = eventExportScreen(c.Own(), e, entries, evidence)
		}
		return err
	})
	return reply, err
}
