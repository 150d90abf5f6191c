package app

import (
	"context"
	"time"

	"mastermind/storage"
)

// Standings is a page of an event's ranking.
type Standings struct {
	Page
	Event          Event
	NextRepetition time.Time           // in a post, when the next repetition starts
	Winners        []uint64            // in a post, once the event has finished; without former players
	Disqualified   bool                // the caller is
	Evidence       map[uint64]Evidence // by player, for moderators only
	Teams          []Team
	WinnerNames    []string
}

func (t *txn) standingsView(e storage.Event, page int) Standings {
	s := Standings{Page: t.page(storage.EventRanking.Of(e.ID), page), Event: t.eventView(e)}
	s.showScores(s.Event.Measure.show)
	if describe := t.format(e).describeStandings; describe != nil {
		describe(t, e, &s)
	}
	return s
}

// Standings returns a page of an event's ranking.
func (a *App) Standings(ctx context.Context, c *Caller, id uint64, page int) (Standings, error) {
	var played playedBoards
	standings, err := view(ctx, a, c, func(t *txn) (Standings, error) {
		if err := t.needServer(); err != nil {
			return Standings{}, err
		}
		e, err := t.event(id)
		if err != nil {
			return Standings{}, err
		}
		standings := t.standingsView(e, page)
		own, _ := t.Entrants(e.ID).Get(c.Player)
		standings.Disqualified = own.Disqualified
		if moderates, _ := t.moderates(); moderates {
			played = t.eventBoards(e.ID, standings.players())
		}
		return standings, nil
	})
	if err == nil {
		standings.Evidence = a.judgeAll(ctx, played, screenPatience)
	}
	return standings, err
}
