package app

import (
	"context"
	"slices"

	"mastermind/bot/internal/league"
	"mastermind/game/solver"
	"mastermind/storage"
)

func (t *txn) season() league.Season { return league.SeasonOf(t.now.Time(), t.zone()) }

// seasonCloses is when a season's table takes no more points.
func (t *txn) seasonCloses(s league.Season) storage.Instant {
	return storage.At((s + 1).Start(t.zone())).Add(grace)
}

// claimCountedGame uses up one of the caller's counted games of the day, and
// returns the season that it counts for, or 0 if none was left.
func (t *txn) claimCountedGame(m *storage.Member) (season int) {
	// A change of zone can turn the date back; that opens no new day.
	if today := int(t.today()); today > m.Day {
		m.Day, m.Counted = today, t.marked(gamesMark(today, t.caller.Player))
	}
	if m.Counted >= league.CountedGames {
		return 0
	}
	m.Counted++
	return int(t.season())
}

// returnCountedGames gives a game that an event displaced back to those whom it earned nothing.
func (t *txn) returnCountedGames(b *Board) {
	for i, p := range b.Players {
		if p.Season == 0 || p.Points > 0 || b.Hinted {
			continue
		}
		first := b.Moves[slices.Index(b.Guessers(), i)]
		t.amend(p.ID, func(m *storage.Member) {
			if m.Day == int(league.DayOf(first.At.Time(), t.zone())) {
				m.Counted = max(m.Counted-1, 0)
			}
		})
	}
}

// creditPoints works out what an ended game earns each of its players.
func (t *txn) creditPoints(b *Board, s *solver.Solver) {
	var points []int
	switch {
	case b.Kind == storage.TogetherBoard || b.Ordinary() && len(b.Players) > 1 || b.Cut == storage.Interrupted:
		points = league.SharedPoints(s.Remaining(b.Game.Turns()), b.Guessers(), len(b.Players), b.won())
	case b.Ordinary() && b.won():
		points = []int{league.SoloPoints(b.Score, int(s.Par()))}
	}
	for i, earned := range points {
		p := &b.Players[i]
		season := league.Season(p.Season)
		switch {
		case b.Kind == storage.TogetherBoard:
			p.Points = earned
		case p.ID != 0 && season != 0 && earned > 0 && !b.Hinted && !t.damaged && t.now < t.seasonCloses(season):
			p.Points = earned
			t.addPoints(season, p.ID, earned, 1)
		}
	}
}

// addPoints never takes a player below 0, where they leave the table.
func (t *txn) addPoints(season league.Season, player uint64, points, games int) storage.Standing {
	t.openSeason(season)
	ranking := t.Ranking(t.seasonRanking(season))
	standing, _ := ranking.Get(player)
	standing.Count += games
	if standing.Score = max(standing.Score+points, 0); standing.Score > 0 {
		ranking.Put(standing)
	} else {
		ranking.Delete(player)
	}
	return standing
}

func (t *txn) seasonIndex(season league.Season) (int, bool) {
	return slices.BinarySearchFunc(t.settings().Seasons, int(season), func(s storage.Season, n int) int { return s.Number - n })
}

func (t *txn) openSeason(season league.Season) *storage.Season {
	i, found := t.seasonIndex(season)
	if !found {
		t.settings().Seasons = slices.Insert(t.settings().Seasons, i, storage.Season{Number: int(season)})
		t.saveSettings()
		t.schedule(t.seasonCloses(season), storage.CloseSeason, uint64(season))
	}
	return &t.settings().Seasons[i]
}

const resetBits = 32

// seasonRanking changes with each reset, which so takes effect at once, however large the table.
func (t *txn) seasonRanking(season league.Season) storage.RankingID {
	period := uint64(season) << resetBits
	if i, found := t.seasonIndex(season); found {
		period += uint64(t.settings().Seasons[i].Resets)
	}
	return storage.SeasonRanking.Of(period)
}

func (t *txn) closeSeason(season league.Season) {
	if closes := t.seasonCloses(season); t.now < closes { // the zone has changed
		t.schedule(closes, storage.CloseSeason, uint64(season))
	} else if t.settings().Results != 0 {
		t.post(storage.Post{Kind: storage.SeasonPost, Subject: uint64(season), Channel: t.settings().Results})
	}
}

// AdjustPoints adds to a player's points in this season, and returns their new total.
func (a *App) AdjustPoints(ctx context.Context, c *Caller, offer Offer, player uint64, points int) (int, error) {
	return update(ctx, a, c, func(t *txn) (int, error) {
		if err := t.honours(offer); err != nil {
			return 0, err
		}
		if _, found := t.Members().Get(player); !found { // they have erased their data since
			return 0, StaleOffer
		}
		if points < -MaxAdjustment || points > MaxAdjustment {
			return 0, BadValue
		}
		before, _ := t.Ranking(t.seasonRanking(offer.Season)).Get(player)
		after := t.addPoints(offer.Season, player, points, 0)
		t.log(storage.Deed{Action: "points", Target: player, Amount: after.Score - before.Score})
		return after.Score, nil
	})
}

// Offer is what a confirmation of a change to the season is good for. Any deed
// by a moderator makes it stale, so that a double tap changes nothing twice.
type Offer struct {
	Season league.Season
	Deed   uint64
}

func (t *txn) offer() Offer { return Offer{t.season(), t.settings().LastDeed} }

// ResetSeason empties this season's table.
func (a *App) ResetSeason(ctx context.Context, c *Caller, offer Offer) (league.Season, error) {
	return update(ctx, a, c, func(t *txn) (league.Season, error) {
		if err := t.honours(offer); err != nil {
			return 0, err
		}
		t.schedule(t.now, storage.ClearRanking, uint64(t.seasonRanking(offer.Season)))
		t.openSeason(offer.Season).Resets++
		t.log(storage.Deed{Action: "reset"})
		return offer.Season, nil
	})
}

func (t *txn) honours(offer Offer) error {
	if err := t.needManager(); err != nil || offer == t.offer() {
		return err
	}
	return StaleOffer
}

// Proposal is an Offer, with the points that the player concerned has now.
type Proposal struct {
	Offer
	Points int
}

// Propose returns the Offer that a change to the season needs. It notes the name
// of the player concerned, if any, because a button cannot carry it.
func (a *App) Propose(ctx context.Context, c *Caller, p Person) (Proposal, error) {
	return update(ctx, a, c, func(t *txn) (Proposal, error) {
		switch err := t.needManager(); {
		case err != nil:
			return Proposal{}, err
		case p.Bot:
			return Proposal{}, PointsBot
		case p.ID != 0:
			t.enrol(p, nil)
		}
		standing, _ := t.Ranking(t.seasonRanking(t.season())).Get(p.ID)
		return Proposal{t.offer(), standing.Score}, nil
	})
}
