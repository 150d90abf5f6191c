package app

import (
	"context"
	"slices"
	"time"

	"mastermind/storage"
)

// PlayEvent opens the caller's board in an event or, in a together event, returns the shared one.
func (a *App) PlayEvent(ctx context.Context, c *Caller, id uint64) (Opening, error) {
	return update(ctx, a, c, func(t *txn) (Opening, error) {
		e, _ := t.Events().Get(id)
		entrant, err := t.enter(e)
		if err != nil {
			return Opening{}, err
		}
		if e.Plan.Together {
			b, found := t.board(e.Board)
			if !found {
				return Opening{}, BoardLost
			}
			return t.resume(b), nil
		}
		if len(entrant.Run.Results) >= e.Plan.Boards {
			return Opening{}, Refusal{Reason: EventPlayed, Until: e.Ends}
		}
		opening, err := t.continueRun(&entrant.Run, storage.EventBoard, id, e.Plan.Rules)
		t.Entrants(id).Put(c.Player, entrant)
		return opening, err
	})
}

// enter returns the caller's entry in an event, and makes it if they are admitted.
func (t *txn) enter(e storage.Event) (storage.Entrant, error) {
	c := t.caller
	entrant, entered := t.Entrants(e.ID).Get(c.Player)
	oldEnough := storage.At(c.accountCreated()).Add(time.Duration(e.Plan.AccountDays) * day)
	switch {
	case e.Stage == storage.Pending:
		return entrant, Refusal{Reason: EventNotOpen, Until: e.Starts}
	case !t.eventOpen(e):
		return entrant, EventOver
	case e.Plan.Together && c.Channel != e.Plan.Channel: // or its guesses would be shown there, and not to the other players
		return entrant, Refusal{Reason: EventElsewhere, Subject: e.Plan.Channel}
	case entrant.Disqualified:
		return entrant, Disqualified
	case entered:
		return entrant, nil
	case t.marked(entrantMark(e.ID, c.Player)) > 0:
		return entrant, ErasedEntrant
	// Everyone has the role whose ID is the server's, though no member lists it.
	case e.Plan.EntryRole != 0 && e.Plan.EntryRole != t.scope && !slices.Contains(c.Roles, e.Plan.EntryRole):
		return entrant, Refusal{Reason: NeedsRole, Subject: e.Plan.EntryRole}
	case e.Plan.AccountDays > 0 && t.now < oldEnough:
		return entrant, Refusal{Reason: AccountTooNew, Limit: e.Plan.AccountDays}
	case e.Entrants >= maxEntrants:
		return entrant, Refusal{Reason: EventFull, Limit: maxEntrants}
	}
	e.Entrants++
	t.Events().Put(e.ID, e)
	t.enrol(c.person(), nil)
	t.saveEntrant(e, c.Player, entrant)
	return entrant, nil
}

// saveEntrant stores an entry, and keeps the event's standings true to it.
func (t *txn) saveEntrant(e storage.Event, player uint64, entrant storage.Entrant) {
	t.Entrants(e.ID).Put(player, entrant)
	ranking, standing := t.Ranking(storage.EventRanking.Of(e.ID)), standingOf(e, player, entrant)
	switch old, ranked := ranking.Get(player); {
	case entrant.Disqualified:
		ranking.Delete(player)
	case !ranked || old != standing:
		ranking.Put(standing)
	default:
		return
	}
	t.refresh(e.ID, standingsPause)
}

func standingOf(e storage.Event, player uint64, entrant storage.Entrant) storage.Standing {
	standing := storage.Standing{Player: player}
	for _, result := range entrant.Run.Results {
		if standing.Score += result.Points; result.Solved || result.Points > 0 {
			standing.Count++
		}
	}
	if !e.Plan.Together {
		standing.Score = -Total(entrant.Run, e.Plan.Rules, e.Plan.Boards, e.Plan.Raw)
	}
	return standing
}

func (t *txn) eventBoardEnded(b *Board) {
	t.addResult(b.Contest, b.Owner, b.result())
}

func (t *txn) addResult(event, player uint64, result storage.Result) {
	e, _ := t.Events().Get(event)
	if entrant, entered := t.Entrants(event).Get(player); entered {
		entrant.Run = storage.Run{Results: append(entrant.Run.Results, result)}
		t.saveEntrant(e, player, entrant)
	}
}
