package app

import (
	"context"
	"time"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// SeasonTool is how a moderator's command reaches a season.
type SeasonTool struct {
	Last       bool // last month's, and not the present one
	Moderation bool // it is among the moderators' tools; those among the settings take Manage Server
}

// reachSeason returns the season that a tool acts on, if the caller may use it.
func (t *txn) reachSeason(tool SeasonTool) (league.Season, error) {
	season := t.season()
	if tool.Last {
		season--
	}
	if tool.Moderation {
		return season, t.needModerator()
	}
	return season, t.needManager()
}

// Confirmation is the state in which a change to a season was asked about. Any later
// action by a moderator makes it stale, so that a double tap changes nothing twice.
type Confirmation struct {
	SeasonTool
	Season league.Season
	Logged uint64 // the latest entry of the moderators' log
}

func (t *txn) checkConfirmation(confirmation Confirmation) error {
	season, err := t.reachSeason(confirmation.SeasonTool)
	if err == nil && (confirmation.Season != season || confirmation.Logged != t.settings().LastLogEntry) {
		return StaleOffer
	}
	return err
}

// Proposal is a Confirmation, with the points that the player concerned has now and would have.
type Proposal struct {
	Confirmation
	From, To int
}

// Propose returns the Confirmation that a change to a season needs. It notes the name
// of the player concerned, if any, because a button cannot carry it.
func (a *App) Propose(ctx context.Context, c *Caller, tool SeasonTool, p Person, points int) (Proposal, error) {
	return update(ctx, a, c, func(t *txn) (Proposal, error) {
		season, err := t.reachSeason(tool)
		switch {
		case err != nil:
			return Proposal{}, err
		case p.Bot:
			return Proposal{}, PointsBot
		case p.ID == c.Player && points > 0:
			return Proposal{}, NotOnYourself
		case p.ID != 0:
			t.addMember(p, nil)
		}
		standing, _ := t.Ranking(t.seasonRanking(season)).Get(p.ID)
		return Proposal{Confirmation{tool, season, t.settings().LastLogEntry}, standing.Score, max(standing.Score+points, 0)}, nil
	})
}

// AdjustPoints adds to a player's points in a season, and returns their new total.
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
		if player == c.Player && points > 0 {
			return 0, NotOnYourself
		}
		before, _ := t.Ranking(t.seasonRanking(confirmation.Season)).Get(player)
		after := t.addPoints(confirmation.Season, player, points, 0)
		entry := storage.LogEntry{Action: "points", Target: player, Amount: after.Score - before.Score}
		if confirmation.Last {
			entry.Note = confirmation.Season.Start(time.UTC).Format("2006-01")
		}
		t.log(entry)
		t.seasonCorrected(confirmation.Season, player, points)
		return after.Score, nil
	})
}

// seasonCorrected has a closed season's champion and its posted results follow a change of a player's points.
func (t *txn) seasonCorrected(season league.Season, player uint64, points int) {
	id := t.seasonRanking(season)
	if !t.closed(id) {
		return
	}
	if points > 0 { // this is the way back for someone whom a ban kept out
		t.Ranking(id).SetHidden(player, false)
	}
	if message := t.openSeason(season).Message; message != 0 {
		t.sync(storage.SentPostEdit, message, 0)
	}
	t.settings().SeasonTitle.Kept = 0
	t.passTitles()
}

// ResetSeason empties the present season's table.
func (a *App) ResetSeason(ctx context.Context, c *Caller, confirmation Confirmation) (league.Season, error) {
	confirmation.SeasonTool = SeasonTool{}
	return update(ctx, a, c, func(t *txn) (league.Season, error) {
		if err := t.checkConfirmation(confirmation); err != nil {
			return 0, err
		}
		t.schedule(t.now, storage.ClearRanking, uint64(t.seasonRanking(confirmation.Season)))
		t.openSeason(confirmation.Season).Resets++
		t.saveSettings()
		t.log(storage.LogEntry{Action: "reset"})
		return confirmation.Season, nil
	})
}
