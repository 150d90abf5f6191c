package event

import (
	"context"
	"time"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/judge"
	"mastermind/bot/internal/rank"
	"mastermind/storage"
)

// Standings is a page of an event's ranking.
type Standings struct {
	rank.Page
	Event          Event
	NextRepetition time.Time                 // in a post, when the next repetition starts
	Winners        []uint64                  // in a post, once the event has finished; without former players
	Disqualified   bool                      // the caller is
	Moderates      bool                      // the caller does
	Evidence       map[uint64]judge.Evidence // by player, for moderators only
	Teams          []Team
	WinnerNames    []string
}

func standingsView(t *core.Tx, e storage.Event, page int) Standings {
	s := Standings{Page: rank.ReadPage(t, storage.EventRanking.Of(e.ID), page), Event: viewOf(t, e)}
	s.ShowScores(s.Event.Measure.show)
	if describe := formatOf(t, e).describeStandings; describe != nil {
		describe(t, e, &s)
	}
	return s
}

// GetStandings returns a page of an event's ranking.
func GetStandings(ctx context.Context, a *core.App, c *core.Caller, id uint64, page int) (Standings, error) {
	var played judge.Played
	standings, err := core.View(ctx, a, c, func(t *core.Tx) (Standings, error) {
		if err := t.NeedServer(); err != nil {
			return Standings{}, err
		}
		e, err := find(t, id)
		if err != nil {
			return Standings{}, err
		}
		standings := standingsView(t, e, page)
		own, _ := t.Entrants(e.ID).Get(c.Player)
		standings.Disqualified = own.Disqualified
		if standings.Moderates, _ = t.Moderates(); standings.Moderates {
			played = finishedBoards(t, e.ID, standings.PlayerIDs())
		}
		return standings, nil
	})
	if err == nil {
		standings.Evidence = judge.All(ctx, a, played, judge.ScreenWait)
	}
	return standings, err
}
