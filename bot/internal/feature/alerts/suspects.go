package alerts

import (
	"context"
	"maps"
	"slices"
	"time"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/judge"
	"mastermind/bot/internal/rank"
	"mastermind/storage"
)

// Suspects is the marked players in the prize places of a ranking that has closed.
type Suspects struct {
	Ranking storage.RankingID
	Event   event.Event // if the ranking is an event's
	Marked  []Suspect

	names  map[uint64]string // of all who are in those places
	played judge.Played      // in an event
}

// Suspect is a player with their marks.
type Suspect struct {
	Player uint64
	Name   string
	judge.Evidence
}

// readPrizePlaces reads who is to be judged. A daily has a prize only for its first place.
func readPrizePlaces(t *core.Tx, id storage.RankingID) *Suspects {
	s := &Suspects{Ranking: id, Event: event.Peek(t, id.Event()), names: map[uint64]string{}}
	var players []uint64
	switch id.Kind() {
	case storage.EventRanking:
		s.played = event.PrizeBoards(t, id.Event())
		players = slices.Collect(maps.Keys(s.played))
	case storage.SeasonRanking:
		players = rank.FirstPlaces(t, id, rank.PrizePlaces)
	default:
		players = rank.FirstPlaced(t, id)
	}
	for _, player := range players {
		if !t.IsErased(player) {
			s.names[player] = core.NameOf(t, player)
		}
	}
	return s
}

func (s *Suspects) players() []uint64 { return slices.Sorted(maps.Keys(s.names)) }

func (s *Suspects) marked() (players []uint64) {
	for _, suspect := range s.Marked {
		players = append(players, suspect.Player)
	}
	return players
}

// judge finds the marks that the moderators' tables show.
func (s *Suspects) judge(ctx context.Context, a *core.App, server uint64, maxWait time.Duration) (err error) {
	var evidence map[uint64]judge.Evidence
	if s.Ranking.Kind() == storage.EventRanking {
		evidence = judge.All(ctx, a, s.played, maxWait)
	} else if evidence, err = judge.Ranking(ctx, a, server, s.players(), s.Ranking.Kind(), s.period(), maxWait); err != nil {
		return err
	}
	s.Marked = nil
	for _, player := range s.players() {
		if e := evidence[player]; e.Busy {
			return core.Busy
		} else if e.Marked() {
			s.Marked = append(s.Marked, Suspect{player, s.names[player], e})
		}
	}
	return nil
}

// period is the season or the day.
func (s *Suspects) period() int {
	if s.Ranking.Kind() == storage.SeasonRanking {
		return int(rank.SeasonOf(s.Ranking))
	}
	return int(s.Ranking.Period())
}

// GetSuspects is for a moderator.
func GetSuspects(ctx context.Context, a *core.App, c *core.Caller, id storage.RankingID, maxWait time.Duration) (*Suspects, error) {
	if !slices.Contains([]storage.RankingKind{storage.EventRanking, storage.SeasonRanking, storage.DailyRanking}, id.Kind()) {
		return nil, core.Outdated
	}
	if id.Event() != 0 {
		if _, err := event.Get(ctx, a, c, id.Event()); err != nil {
			return nil, err
		}
	}
	s, err := core.View(ctx, a, c, func(t *core.Tx) (*Suspects, error) { return readPrizePlaces(t, id), t.NeedModerator() })
	if err != nil {
		return nil, err
	}
	return s, s.judge(ctx, a, c.Server, maxWait)
}
