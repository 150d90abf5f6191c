package app

import (
	"context"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// AdjustPoints adds to a player's points in this season, and returns their new total.
func (a *App) AdjustPoints(ctx context.Context, c *Caller, confirmation Confirmation, player uint64, points int) (int, error) {
	return update(ctx, a, c, func(t *txn) (int, error) {
		if err := t.checkConfirmation(confirmation); err != nil {
			return 0, err
		}
		if _, found := t.Members().Get(player); !found { // they have erased their data since
			return 0, StaleOffer
		}
		if points < -MaxAdjustment || points > MaxAdjustment {
			return 0, BadValue
		}
		before, _ := t.Ranking(t.seasonRanking(confirmation.Season)).Get(player)
		after := t.addPoints(confirmation.Season, player, points, 0)
		t.log(storage.Deed{Action: "points", Target: player, Amount: after.Score - before.Score})
		return after.Score, nil
	})
}

// Confirmation is the state in which a change to the season was asked about. Any later
// action by a moderator makes it stale, so that a double tap changes nothing twice.
type Confirmation struct {
	Season league.Season
	Logged uint64 // the latest entry of the moderators' log
}

func (t *txn) confirmation() Confirmation { return Confirmation{t.season(), t.settings().LastDeed} }

// ResetSeason empties this season's table.
func (a *App) ResetSeason(ctx context.Context, c *Caller, confirmation Confirmation) (league.Season, error) {
	return update(ctx, a, c, func(t *txn) (league.Season, error) {
		if err := t.checkConfirmation(confirmation); err != nil {
			return 0, err
		}
		t.schedule(t.now, storage.ClearRanking, uint64(t.seasonRanking(confirmation.Season)))
		t.openSeason(confirmation.Season).Resets++
		t.saveSettings()
		t.log(storage.Deed{Action: "reset"})
		return confirmation.Season, nil
	})
}

func (t *txn) checkConfirmation(confirmation Confirmation) error {
	if err := t.needManager(); err != nil || confirmation == t.confirmation() {
		return err
	}
	return StaleOffer
}

// Proposal is a Confirmation, with the points that the player concerned has now and would have.
type Proposal struct {
	Confirmation
	From, To int
}

// Propose returns the Confirmation that a change to the season needs. It notes the name
// of the player concerned, if any, because a button cannot carry it.
func (a *App) Propose(ctx context.Context, c *Caller, p Person, points int) (Proposal, error) {
	return update(ctx, a, c, func(t *txn) (Proposal, error) {
		switch err := t.needManager(); {
		case err != nil:
			return Proposal{}, err
		case p.Bot:
			return Proposal{}, PointsBot
		case p.ID != 0:
			t.addMember(p, nil)
		}
		standing, _ := t.Ranking(t.seasonRanking(t.season())).Get(p.ID)
		return Proposal{t.confirmation(), standing.Score, max(standing.Score+points, 0)}, nil
	})
}
