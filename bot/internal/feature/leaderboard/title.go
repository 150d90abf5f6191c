package leaderboard

import (
	"cmp"
	"slices"

	"mastermind/bot/internal/access"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/judge"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/role"
	"mastermind/storage"
)

// OneRoleTwoTitles refuses the same role for the daily's winner and the season's champion.
const OneRoleTwoTitles core.Reason = "one_role_two_titles"

// title is a role that belongs to whoever won the latest day, or the latest season.
type title struct {
	*storage.Title     // in the transaction's settings
	present        int // the day or season that it is now
	closes         func(period int) storage.Instant
	ranking        func(period int) storage.RankingID
}

func dailyTitle(t *core.Tx) title {
	return title{
		Title: &t.Settings().DailyTitle, present: int(t.Today()),
		closes:  func(d int) storage.Instant { return core.DayCloses(t, league.Day(d)) },
		ranking: func(d int) storage.RankingID { return storage.DailyRanking.Of(uint64(d)) },
	}
}

func seasonTitle(t *core.Tx) title {
	return title{
		Title: &t.Settings().SeasonTitle, present: int(t.Season()),
		closes:  func(s int) storage.Instant { return core.SeasonCloses(t, league.Season(s)) },
		ranking: func(s int) storage.RankingID { return rank.SeasonID(t, league.Season(s)) },
	}
}

// titles lists those that have a role.
func titles(t *core.Tx) (all []title) {
	if t.Settings().DailyTitle.Role != 0 {
		all = append(all, dailyTitle(t))
	}
	if t.Settings().SeasonTitle.Role != 0 {
		all = append(all, seasonTitle(t))
	}
	return all
}

// latest is the last period that has closed. A change of zone never turns it back.
func (ti title) latest(now storage.Instant) int {
	period := ti.present - 1
	for now < ti.closes(period) {
		period--
	}
	return max(period, ti.Period)
}

// PassTitles brings the roles in line with the tables, and sets a timer for the next close. After a correction it is simply run again.
func PassTitles(t *core.Tx) {
	for _, ti := range titles(t) {
		if ti.Period = ti.latest(t.Now); ti.Period != ti.Kept {
			ti.Kept = 0
		}
		t.SaveSettings()
		t.Schedule(ti.closes(ti.Period+1), storage.PassTitles, 0)
		if ti.Kept != 0 {
			continue
		}
		next := storage.Holders{Since: ti.closes(ti.Period), Players: rank.FirstPlaced(t, ti.ranking(ti.Period))}
		// If an event has the same role, its winners keep it until there is a later winner.
		if old, _ := t.Holders().Get(ti.Role); old.Event == 0 || len(next.Players) > 0 && old.Since <= next.Since {
			role.Pass(t, ti.Role, next)
			ti.Reported = ti.Reported && slices.Equal(old.Players, slices.DeleteFunc(next.Players, t.IsErased))
			t.SaveSettings()
			// A season is checked at its close, and a daily only where it has a prize.
			if id := ti.ranking(ti.Period); id.Kind() == storage.DailyRanking && old.Since != next.Since && !ti.Reported {
				judge.CheckPrizePlaces(t, id)
			}
		}
	}
}

// IsPrize reports whether a role is a title.
func IsPrize(t *core.Tx, id uint64) bool {
	return slices.ContainsFunc(titles(t), func(ti title) bool { return ti.Role == id })
}

// ChangeTitles sets the roles of the daily's winner and the season's champion. One that is nil stays as it is.
func ChangeTitles(t *core.Tx, daily, champion *uint64) error {
	if err := cmp.Or(setTitleRole(t, dailyTitle(t), daily), setTitleRole(t, seasonTitle(t), champion)); err != nil {
		return err
	}
	if s := t.Settings(); s.DailyTitle.Role != 0 && s.DailyTitle.Role == s.SeasonTitle.Role {
		return OneRoleTwoTitles
	}
	t.SaveSettings()
	PassTitles(t) // a new zone moves the closes too
	return nil
}

// setTitleRole takes a title's old role back, unless an event's winners have it by now.
func setTitleRole(t *core.Tx, ti title, id *uint64) error {
	if id == nil {
		return nil
	}
	if ti.Role != *id {
		if old, found := t.Holders().Get(ti.Role); found && old.Event == 0 {
			role.Pass(t, ti.Role, storage.Holders{})
		}
		ti.Role, ti.Kept = *id, 0
	}
	return access.MayOffer(t, *id)
}
