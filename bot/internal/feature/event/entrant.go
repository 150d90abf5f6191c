package app

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"mastermind/storage"
)

// PlayEvent enters the caller in an event, and returns the board that they are to play.
func (a *App) PlayEvent(ctx context.Context, c *Caller, id uint64) (Opened, error) {
	return update(ctx, a, c, func(t *txn) (Opened, error) {
		e, err := t.eventToEnter(id)
		if err != nil {
			return Opened{}, err
		}
		entrant, err := t.enter(e)
		if err != nil {
			return Opened{}, err
		}
		return t.format(e).play(t, e, entrant)
	})
}

// eventToEnter is event, for a player's button. One that has outlived its event is told that this is over.
func (t *txn) eventToEnter(id uint64) (storage.Event, error) {
	e, err := t.event(id)
	if errors.Is(err, NoEvent) {
		return e, EventOver
	}
	return e, err
}

// enter returns the caller's entry in a running event, and makes it if they are admitted.
func (t *txn) enter(e storage.Event) (storage.Entrant, error) {
	if e.Stage == storage.Pending {
		return storage.Entrant{}, Refusal{Reason: EventNotOpen, Until: e.Starts.Time()}
	}
	return t.admit(e)
}

// admit is enter, for an event that need not have begun.
func (t *txn) admit(e storage.Event) (storage.Entrant, error) {
	c := t.caller
	entrant, entered := t.Entrants(e.ID).Get(c.Player)
	format := t.format(e)
	capacity := cmp.Or(format.capacity, maxEntrants)
	oldEnough := storage.At(c.accountCreated()).Add(time.Duration(e.Plan.AccountDays) * day)
	if !live(e) || t.now >= e.Ends {
		return entrant, EventOver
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
	case !entered && t.count(entrantCounter(e.ID, c.Player)) > 0:
		return entrant, ErasedEntrant
	// Everyone has the role whose ID is the server's, though no member lists it.
	case e.Plan.EntryRole != 0 && e.Plan.EntryRole != t.scope && !slices.Contains(c.Roles, e.Plan.EntryRole):
		if t.roleDeleted(e.Plan.EntryRole) {
			return entrant, EntryRoleDeleted
		}
		return entrant, Refusal{Reason: NeedsRole, Subject: e.Plan.EntryRole}
	case e.Plan.AccountDays > 0 && t.now < oldEnough:
		return entrant, Refusal{Reason: AccountTooNew, Limit: e.Plan.AccountDays}
	case entered:
		return entrant, nil
	case e.Entrants >= capacity:
		return entrant, Refusal{Reason: EventFull, Limit: capacity}
	}
	if format.enrol != nil {
		if err := format.enrol(t, e, &entrant); err != nil {
			return entrant, err
		}
	}
	e.Entrants++
	entrant.Unpinged = e.Entrants > maxPinged
	t.Events().Put(e.ID, e)
	t.addMember(c.person(), nil)
	t.JournalName(c.Player, c.Name)
	t.saveEntrant(e, c.Player, entrant)
	return entrant, nil
}

// saveEntrant stores an entry, and keeps the event's standings true to it.
func (t *txn) saveEntrant(e storage.Event, player uint64, entrant storage.Entrant) {
	format := t.format(e)
	if format.saving != nil {
		format.saving(t, e, player, entrant)
	}
	t.Entrants(e.ID).Put(player, entrant)
	ranking, standing := t.Ranking(storage.EventRanking.Of(e.ID)), t.standing(e, player, entrant)
	switch old, ranked := ranking.Get(player); {
	case entrant.Disqualified, format.unplaced != nil && format.unplaced(t, e, entrant) && !ranking.IsHidden(player):
		ranking.Delete(player)
	case !ranked || old != standing:
		ranking.Put(standing)
	default:
		return
	}
	t.refreshPosts(e.ID, standingsPause)
}

func (t *txn) addResult(event, player uint64, result storage.Result) {
	e, _ := t.Events().Get(event)
	if entrant, entered := t.Entrants(event).Get(player); entered {
		entrant.Run = storage.Run{Results: append(entrant.Run.Results, result)}
		t.saveEntrant(e, player, entrant)
	}
}
