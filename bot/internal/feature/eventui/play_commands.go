package eventui

import (
	"cmp"
	"context"
	"errors"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/router"
)

func handlePlayEvent(ctx context.Context, c *router.Call) (chat.Reply, error) {
	id := c.Button.ID(0)
	opened, err := event.Play(ctx, c.App, c.Caller, id, c.Button.Number(1))
	if sizes, mustPick := errors.AsType[event.PickASide](err); mustPick {
		return router.ReplyPrivate(pickSideScreen(c.Own(), id, sizes))
	}
	reply, err := c.ReplyOpened(opened, entryRefused(ctx, c, err))
	reply.Update = c.Button.Has(1) // the board takes the place of the question
	return reply, err
}

// entryRefused words the refusal of a player who has no team, or several, and passes on that a role has been deleted.
func entryRefused(ctx context.Context, c *router.Call, err error) error {
	if refusal, ok := errors.AsType[event.TeamRefusal](err); ok {
		return router.WordedRefusal(c.Own().Say("refusal."+string(refusal.Reason), "roles", teamList(c.Own(), refusal.Roles)))
	}
	if errors.Is(err, event.EntryRoleDeleted) {
		return cmp.Or(event.NoteDeletedRole(ctx, c.App, c.Guild, c.Button.ID(0)), err)
	}
	return err
}

func handleJoinEvent(ctx context.Context, c *router.Call) (chat.Reply, error) {
	joined, err := event.Join(ctx, c.App, c.Caller, c.Button.ID(0))
	if err != nil {
		return chat.Reply{}, entryRefused(ctx, c, err)
	}
	return c.ReplyInPlace(joinedScreen(c.Own(), joined))
}

func handleLeaveEvent(ctx context.Context, c *router.Call) (chat.Reply, error) {
	e, err := event.Leave(ctx, c.App, c.Caller, c.Button.ID(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(leftScreen(c.Own(), e))
}

func handleStandingsButton(ctx context.Context, c *router.Call) (chat.Reply, error) {
	return showStandings(ctx, c, c.Button.ID(0), c.Button.Number(1))
}

func firstStandings(ctx context.Context, c *router.Call, e event.Event) (chat.Reply, error) {
	return showStandings(ctx, c, e.ID, 0)
}

func showStandings(ctx context.Context, c *router.Call, id uint64, page int) (chat.Reply, error) {
	s, err := event.GetStandings(ctx, c.App, c.Caller, id, page)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(standingsScreen(c.Own(), s, page))
}

func handleEvents(ctx context.Context, c *router.Call) (chat.Reply, error) {
	page, err := event.GetPage(ctx, c.App, c.Caller, c.Button.Number(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(eventsScreen(c.Own(), page))
}

func handleBracket(ctx context.Context, c *router.Call) (chat.Reply, error) {
	bracket, err := event.GetBracket(ctx, c.App, c.Caller, c.Button.ID(0))
	if err != nil {
		return chat.Reply{}, err
	}
	m, picture := bracketScreen(c.Own(), bracket, c.Button.Number(1))
	c.AddPicture(ctx, &m, picture)
	return c.ReplyInPlace(m)
}
