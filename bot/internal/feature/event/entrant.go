package event

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"mastermind/bot/internal/access"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/outbox"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// Play enters the caller in an event, and returns the board that they are to play. The side is the one that they have
// picked, AnySide or 0. Whoever has one already keeps it.
func Play(ctx context.Context, a *core.App, c *core.Caller, id uint64, side int) (ui.Opened, error) {
	return core.Update(ctx, a, c, func(t *core.Tx) (ui.Opened, error) {
		e, err := eventToEnter(t, id)
		if err != nil {
			return ui.Opened{}, err
		}
		entrant, err := enter(t, e)
		if err == nil && IsSide(e.Plan.Teams[0]) {
			err = takeSide(t, e, &entrant, side)
		}
		if err != nil {
			return ui.Opened{}, err
		}
		return formatOf(t, e).play(t, e, entrant)
	})
}

// eventToEnter is event, for a player's button. One that has outlived its event is told that this is over.
func eventToEnter(t *core.Tx, id uint64) (storage.Event, error) {
	e, err := find(t, id)
	if errors.Is(err, NoEvent) {
		return e, Over
	}
	return e, err
}

// enter returns the caller's entry in a running event, and makes it if they are admitted.
func enter(t *core.Tx, e storage.Event) (storage.Entrant, error) {
	if e.Stage == storage.Pending {
		return storage.Entrant{}, core.Refusal{Reason: NotOpen, Until: e.Starts.Time()}
	}
	return admit(t, e)
}

// admit is enter, for an event that need not have begun.
func admit(t *core.Tx, e storage.Event) (storage.Entrant, error) {
	c := t.Caller
	entrant, entered := t.Entrants(e.ID).Get(c.Player)
	format := formatOf(t, e)
	capacity := cmp.Or(format.capacity, maxEntrants)
	oldEnough := storage.At(c.AccountCreated()).Add(time.Duration(e.Plan.AccountDays) * core.Day)
	if !e.Live() || t.Now >= e.Ends {
		return entrant, Over
	}
	if format.admit != nil {
		if err := format.admit(t, e); err != nil {
			return entrant, err
		}
	}
	switch {
	case entrant.Disqualified:
		return entrant, Disqualified
	case entrant.Run.Open != 0 || len(entrant.Run.Results) > 0: // until they play they are checked again, since an edit can change the terms
		return entrant, nil
	case !entered && core.Count(t, entrantCounter(e.ID, c.Player)) > 0:
		return entrant, ErasedEntrant
	// Everyone has the role whose ID is the server's, though no member lists it.
	case e.Plan.EntryRole != 0 && e.Plan.EntryRole != t.Scope && !slices.Contains(c.Roles, e.Plan.EntryRole):
		if access.IsRoleDeleted(t, e.Plan.EntryRole) {
			return entrant, EntryRoleDeleted
		}
		return entrant, core.Refusal{Reason: NeedsRole, Subject: e.Plan.EntryRole}
	case e.Plan.AccountDays > 0 && t.Now < oldEnough:
		return entrant, core.Refusal{Reason: AccountTooNew, Limit: e.Plan.AccountDays}
	case entered:
		return entrant, nil
	case e.Entrants >= capacity:
		return entrant, core.Refusal{Reason: Full, Limit: capacity}
	}
	if format.enrol != nil {
		if err := format.enrol(t, e, &entrant); err != nil {
			return entrant, err
		}
	}
	e.Entrants++
	entrant.Unpinged = e.Entrants > maxPinged
	t.Events().Put(e.ID, e)
	core.AddMember(t, c.Person(), nil)
	t.JournalName(c.Player, c.Name)
	saveEntrant(t, e, c.Player, entrant)
	return entrant, nil
}

// saveEntrant stores an entry, and keeps the event's standings true to it.
func saveEntrant(t *core.Tx, e storage.Event, player uint64, entrant storage.Entrant) {
	format := formatOf(t, e)
	if format.saving != nil {
		format.saving(t, e, player, entrant)
	}
	t.Entrants(e.ID).Put(player, entrant)
	ranking, standing := t.Ranking(storage.EventRanking.Of(e.ID)), standingOf(t, e, player, entrant)
	switch old, ranked := ranking.Get(player); {
	case entrant.Disqualified, format.unplaced != nil && format.unplaced(t, e, entrant) && !ranking.IsHidden(player):
		ranking.Delete(player)
	case !ranked || old != standing:
		ranking.Put(standing)
	default:
		return
	}
	refreshPosts(t, e.ID, outbox.EditPause)
}

func addResult(t *core.Tx, event, player uint64, result storage.Result) {
	e, _ := t.Events().Get(event)
	if entrant, entered := t.Entrants(event).Get(player); entered {
		entrant.Run = storage.Run{Results: append(entrant.Run.Results, result)}
		saveEntrant(t, e, player, entrant)
	}
}

func entrantCounter(event, player uint64) core.Counter {
	return core.Counter{storage.EntrantCounter, event, player}
}

// FollowBan has a running event follow an entrant's ban, or its end.
func FollowBan(t *core.Tx, id uint64) {
	refreshPosts(t, id, 0)
	if e, _ := t.Events().Get(id); formatOf(t, e).refiled != nil {
		formatOf(t, e).refiled(t, e)
	}
}
