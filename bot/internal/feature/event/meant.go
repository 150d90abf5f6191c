package event

import (
	"context"
	"slices"

	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// Tool is what a moderator wants with an event, which narrows down the one that they mean if they name none.
type Tool uint8

// The tools.
const (
	ToRead Tool = iota
	ToEnd
	ToChange // extend or cancel
	ToEdit
	ToSeeBoards
	ToDisqualify
	ToReinstate
)

// WhichEvent refuses a command that names no event, and could mean any of these.
type WhichEvent []Event

func (WhichEvent) Error() string { return "the command could be meant for several events" }

// Find returns to a moderator the event that they name. If they name none, it is the one that they must mean, with a tool that may name a player.
func Find(ctx context.Context, a *core.App, c *core.Caller, named string, tool Tool, player uint64) (Event, error) {
	return core.View(ctx, a, c, func(t *core.Tx) (Event, error) {
		if err := t.NeedModerator(); err != nil {
			return Event{}, err
		}
		id, err := meantEvent(t, named, tool, player)
		if err != nil {
			return Event{}, err
		}
		e, err := find(t, id)
		return moderatorsView(t, e), err
	})
}

func meantEvent(t *core.Tx, named string, tool Tool, player uint64) (uint64, error) {
	if named != "" {
		return namedEvent(t, named, tool, player)
	}
	all, err := visibleEvents(t)
	if err != nil {
		return 0, err
	}
	return meantAmong(t, all, tool, player)
}

// meantAmong takes this channel's event, or the only one in the server if this channel has none. In any doubt, it asks.
func meantAmong(t *core.Tx, all []storage.Event, tool Tool, player uint64) (uint64, error) {
	isHere := func(e storage.Event) bool {
		return e.Plan.Channel == t.Caller.Channel || e.Plan.Channel == t.Caller.Parent
	}
	here, preferences := eventsWhere(all, isHere), preferencesFor(t, all, tool, player)
	meant := firstFitting(here, preferences)
	switch elsewhere := eventsWhere(firstFitting(all, preferences), func(e storage.Event) bool { return !isHere(e) }); {
	case len(meant) == 0 && len(elsewhere) > 0:
		meant = append(eventsWhere(here, current(t)), elsewhere...)
	case tool != ToDisqualify && tool != ToReinstate:
	case len(meant) == 1 && justEnded(t, meant[0]): // only another fresh result can rival this channel's
		meant = append(meant, eventsWhere(elsewhere, func(e storage.Event) bool { return justEnded(t, e) })...)
	default: // a player is reported wherever people happen to be
		meant = append(meant, elsewhere...)
	}
	switch {
	case len(meant) == 1:
		return meant[0].ID, nil
	case len(meant) > 1:
		var which WhichEvent
		for _, e := range meant {
			which = append(which, viewOf(t, e))
		}
		return 0, which
	case len(all) == 0 || tool == ToRead || tool == ToEdit:
		return 0, NoEvent
	case player != 0:
		return 0, InNoEvent
	}
	return 0, NoLiveEvent
}

type eventTest = func(storage.Event) bool

// preferencesFor lists the events that a tool could be for. Each test counts only if no event passes an earlier one.
func preferencesFor(t *core.Tx, all []storage.Event, tool Tool, player uint64) []eventTest {
	at := func(stage storage.Stage) eventTest { return func(e storage.Event) bool { return e.Stage == stage } }
	entered := func(e storage.Event) bool {
		_, found := t.Entrants(e.ID).Get(player)
		return found && e.Stage != storage.Cancelled
	}
	// only is the first test that any event in the server passes, so that this channel's cannot win by a lesser one.
	only := func(tests ...eventTest) []eventTest {
		i := slices.IndexFunc(tests, func(test eventTest) bool { return slices.ContainsFunc(all, test) })
		return tests[max(i, 0):][:1]
	}
	switch tool {
	case ToEnd:
		return []eventTest{at(storage.Running), at(storage.Pending)}
	case ToChange:
		return []eventTest{storage.Event.Live}
	case ToEdit:
		return only(storage.Event.Live, at(storage.Finished))
	case ToReinstate:
		return only(func(e storage.Event) bool { return entered(e) && isOut(t, e, player) }, entered)
	case ToDisqualify:
		if slices.ContainsFunc(eventsWhere(all, current(t)), entered) {
			return []eventTest{entered}
		}
		return []eventTest{func(e storage.Event) bool { return entered(e) || e.Live() }} // they can be barred beforehand
	}
	if tool == ToSeeBoards {
		all = eventsWhere(all, entered)
	}
	among := func(test eventTest) eventTest {
		return func(e storage.Event) bool { return test(e) && (tool != ToSeeBoards || entered(e)) }
	}
	finished := eventsWhere(all, at(storage.Finished))
	latestThere := func(e storage.Event) bool {
		i := slices.IndexFunc(finished, func(other storage.Event) bool { return other.Plan.Channel == e.Plan.Channel })
		return i >= 0 && finished[i].ID == e.ID
	}
	played := func(e storage.Event) bool { return e.Stage == storage.Running || justEnded(t, e) && latestThere(e) }
	return []eventTest{among(played), latestThere, among(at(storage.Pending))}
}

func justEnded(t *core.Tx, e storage.Event) bool {
	return e.Stage == storage.Finished && t.Now < e.Ends.Add(core.Day)
}

func current(t *core.Tx) eventTest {
	return func(e storage.Event) bool { return e.Live() || justEnded(t, e) }
}

func firstFitting(events []storage.Event, tests []eventTest) []storage.Event {
	for _, test := range tests {
		if fitting := eventsWhere(events, test); len(fitting) > 0 {
			return fitting
		}
	}
	return nil
}

func eventsWhere(events []storage.Event, test eventTest) []storage.Event {
	return slices.DeleteFunc(slices.Clone(events), func(e storage.Event) bool { return !test(e) })
}
