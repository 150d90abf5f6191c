package event

import (
	"cmp"
	"slices"

	"mastermind/bot/internal/access"
	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// find is the one way to an event that a caller names. To an outsider, a hidden one does not exist.
func find(t *core.Tx, id uint64) (storage.Event, error) {
	e, found := t.Events().Get(id)
	if !found {
		return e, NoEvent
	}
	switch seen, err := access.Sees(t, e.Plan.Channel); {
	case err != nil:
		return storage.Event{}, err
	case seen:
		return e, nil
	}
	if entrant, entered := t.Entrants(id).Get(t.Caller.Player); entered && !entrant.Barred {
		return storage.Event{}, core.Refusal{Reason: Elsewhere, Subject: e.Plan.Channel}
	}
	return storage.Event{}, NoEvent
}

// visibleEvents is events, for the caller. Its error says that some were left out because Discord did not answer.
func visibleEvents(t *core.Tx) (events []storage.Event, unsure error) {
	return slices.DeleteFunc(listed(t), func(e storage.Event) bool {
		seen, err := access.Sees(t, e.Plan.Channel)
		unsure = cmp.Or(unsure, err)
		return !seen
	}), unsure
}

// isHidden reports whether a board is part of an event that the caller cannot see.
func isHidden(t *core.Tx, b *core.Board) bool {
	e, _ := t.Events().Get(b.Contest)
	seen, _ := access.Sees(t, cmp.Or(e.Plan.Channel, b.Channel))
	return !seen
}

// isToBeat reports whether a board is one of the caller's present opponent's.
func isToBeat(t *core.Tx, b *core.Board) bool {
	if b.Match == 0 {
		return false
	}
	e, _ := t.Events().Get(b.Contest)
	return b.Match == roundAgainst(t, e, b.Owner)
}

// roundAgainst returns the round in which the caller is playing against a player now, or 0.
func roundAgainst(t *core.Tx, e storage.Event, player uint64) int {
	against := formatOf(t, e).playingAgainst
	if against == nil || e.Stage != storage.Running || player == t.Caller.Player {
		return 0
	}
	return against(t, e, player)
}
