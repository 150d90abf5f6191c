package event

import (
	"context"
	"slices"

	"mastermind/bot/internal/access"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// ListedPerPage leaves room for two buttons for each event, and a row to turn the page.
const ListedPerPage = 8

// Page is part of the events that a caller can see: the live ones by their start, and then those that have ended, latest first.
type Page struct {
	Number int
	More   bool // another page follows
	Events []Listed
}

// Listed is an event, with who won it.
type Listed struct {
	Event
	Winners      []string // names
	WinningTeams []uint64
}

// List returns the events of the index that the caller can see.
func List(ctx context.Context, a *core.App, c *core.Caller) ([]Event, error) {
	return core.View(ctx, a, c, func(t *core.Tx) (views []Event, _ error) {
		events, _ := visibleEvents(t) // a list can do without some
		for _, e := range events {
			views = append(views, callersView(t, e))
		}
		return views, t.NeedServer()
	})
}

func callersView(t *core.Tx, e storage.Event) Event {
	if t.Caller.Profile.Moderator && e.Live() {
		return moderatorsView(t, e)
	}
	return viewOf(t, e)
}

// GetPage returns a page by its number, or the last.
func GetPage(ctx context.Context, a *core.App, c *core.Caller, number int) (Page, error) {
	return core.View(ctx, a, c, func(t *core.Tx) (Page, error) {
		events := firstVisible(t, (max(number, 0)+1)*ListedPerPage+1)
		paging := ui.Paginate(len(events), ListedPerPage, number)
		page := Page{Number: paging.Number, More: paging.Number+1 < paging.Pages}
		for _, e := range events[page.Number*ListedPerPage : min(len(events), (page.Number+1)*ListedPerPage)] {
			listed := Listed{Event: callersView(t, e)}
			if e.Stage == storage.Finished {
				t.Try(func() { listed.Winners, listed.WinningTeams = namesOf(t, winnersOf(t, e)), winningTeams(t, e) })
			}
			page.Events = append(page.Events, listed)
		}
		return page, t.NeedServer()
	})
}

// firstVisible returns at least so many events, if there are. It reads those that the index has let go only if it must.
func firstVisible(t *core.Tx, wanted int) []storage.Event {
	index, all := indexedEvents(t)
	visible := func(e storage.Event) bool {
		seen, _ := access.Sees(t, e.Plan.Channel)
		return seen
	}
	events := eventsWhere(all, visible)
	for top := index.Through; top > 0 && len(events) < wanted; top -= min(top, core.BatchSize) {
		var older []storage.Event
		for id, e := range t.Events().From(top - min(top, core.BatchSize) + 1) {
			if id > top {
				break
			}
			if !slices.Contains(index.Listed, id) && visible(e) {
				older = append(older, e)
			}
		}
		slices.Reverse(older)
		events = append(events, older...)
	}
	return events
}

func namesOf(t *core.Tx, players []uint64) (names []string) {
	for _, player := range players {
		names = append(names, core.NameOf(t, player))
	}
	return names
}
