package moderation

import (
	"cmp"
	"context"
	"time"

	"mastermind/bot/internal/access"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/leaderboard"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/rank"
	"mastermind/storage"
)

// MaxAdjustment is the most points that one correction adds or takes.
const MaxAdjustment = 10_000

// PointsBot refuses points for a bot.
const PointsBot core.Reason = "points_bot"

// reachSeason returns to a moderator the present season, or last month's.
func reachSeason(t *core.Tx, last bool) (league.Season, error) {
	if last {
		return t.Season() - 1, t.NeedModerator()
	}
	return t.Season(), t.NeedModerator()
}

// Confirmation is the state in which a change to a season was asked about. Any later
// action by a moderator makes it stale, so that a double tap changes nothing twice.
type Confirmation struct {
	Last   bool // it is last month's
	Season league.Season
	Logged uint64 // the latest entry of the moderators' log
}

func checkConfirmation(t *core.Tx, confirmation Confirmation) error {
	season, err := reachSeason(t, confirmation.Last)
	if err == nil && (confirmation.Season != season || confirmation.Logged != t.Settings().LastLogEntry) {
		return core.StaleConfirmation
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
func Propose(ctx context.Context, a *core.App, c *core.Caller, last bool, p core.Person, points int) (Proposal, error) {
	return core.Update(ctx, a, c, func(t *core.Tx) (Proposal, error) {
		season, err := reachSeason(t, last)
		switch {
		case err != nil:
			return Proposal{}, err
		case p.Bot:
			return Proposal{}, PointsBot
		case p.ID == c.Player && points > 0:
			return Proposal{}, access.NotOnYourself
		case p.ID != 0:
			core.AddMember(t, p, nil)
		}
		standing, _ := t.Ranking(rank.SeasonID(t, season)).Get(p.ID)
		return Proposal{Confirmation{last, season, t.Settings().LastLogEntry}, standing.Score, max(standing.Score+points, 0)}, nil
	})
}

// AdjustPoints adds to a player's points in a season, and returns their new total.
func AdjustPoints(ctx context.Context, a *core.App, c *core.Caller, confirmation Confirmation, player uint64, points int) (int, error) {
	return core.Update(ctx, a, c, func(t *core.Tx) (int, error) {
		if err := checkConfirmation(t, confirmation); err != nil {
			return 0, err
		}
		if _, found := t.Members().Get(player); !found { // they have erased their data since
			return 0, core.StaleConfirmation
		}
		if points < -MaxAdjustment || points > MaxAdjustment {
			return 0, core.BadValue
		}
		if player == c.Player && points > 0 {
			return 0, access.NotOnYourself
		}
		before, _ := t.Ranking(rank.SeasonID(t, confirmation.Season)).Get(player)
		after := rank.AddPoints(t, confirmation.Season, player, points, 0)
		entry := storage.LogEntry{Action: "points", Target: player, Amount: after.Score - before.Score}
		if confirmation.Last {
			entry.Note = confirmation.Season.Start(time.UTC).Format("2006-01")
		}
		t.LogModeration(entry)
		seasonCorrected(t, confirmation.Season, player, points)
		return after.Score, nil
	})
}

// seasonCorrected has a closed season's champion and its posted results follow a change of a player's points.
func seasonCorrected(t *core.Tx, season league.Season, player uint64, points int) {
	id := rank.SeasonID(t, season)
	if !rank.Closed(t, id) {
		return
	}
	if points > 0 { // this is the way back for someone whom a ban kept out
		t.Ranking(id).SetHidden(player, false)
	}
	if message := rank.OpenSeason(t, season).Message; message != 0 {
		t.Sync(storage.SentPostEdit, message, 0)
	}
	t.Settings().SeasonTitle.Kept = 0
	leaderboard.PassTitles(t)
}

// ResetSeason empties the present season's table.
func ResetSeason(ctx context.Context, a *core.App, c *core.Caller, confirmation Confirmation) (league.Season, error) {
	confirmation.Last = false
	return core.Update(ctx, a, c, func(t *core.Tx) (league.Season, error) {
		if err := cmp.Or(t.NeedManager(), checkConfirmation(t, confirmation)); err != nil {
			return 0, err
		}
		t.Schedule(t.Now, storage.ClearRanking, uint64(rank.SeasonID(t, confirmation.Season)))
		rank.OpenSeason(t, confirmation.Season).Resets++
		t.SaveSettings()
		t.LogModeration(storage.LogEntry{Action: "reset"})
		return confirmation.Season, nil
	})
}
