package app

import (
	"context"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// OneRoleTwoTitles refuses the same role for the daily's winner and the season's champion.
const OneRoleTwoTitles Reason = "one_role_two_titles"

// title is a role that belongs to whoever won the latest day, or the latest season.
type title struct {
	*storage.Title     // in the transaction's settings
	present        int // the day or season that it is now
	closes         func(period int) storage.Instant
	ranking        func(period int) storage.RankingID
}

func (t *txn) dailyTitle() title {
	return title{
		Title: &t.settings().DailyTitle, present: int(t.today()),
		closes:  func(d int) storage.Instant { return t.dayCloses(league.Day(d)) },
		ranking: func(d int) storage.RankingID { return storage.DailyRanking.Of(uint64(d)) },
	}
}

func (t *txn) seasonTitle() title {
	return title{
		Title: &t.settings().SeasonTitle, present: int(t.season()),
		closes:  func(s int) storage.Instant { return t.seasonCloses(league.Season(s)) },
		ranking: func(s int) storage.RankingID { return t.seasonRanking(league.Season(s)) },
	}
}

// titles lists those that have a role. While the settings are damaged that is none, so that bans go on working.
func (t *txn) titles() (titles []title) {
	if t.stored.DailyTitle.Role != 0 {
		titles = append(titles, t.dailyTitle())
	}
	if t.stored.SeasonTitle.Role != 0 {
		titles = append(titles, t.seasonTitle())
	}
	return titles
}

// latest is the last period that has closed. A change of zone never turns it back.
func (ti title) latest(now storage.Instant) int {
	period := ti.present - 1
	if now < ti.closes(period) {
		period--
	}
	return max(period, ti.Period)
}

// passTitles brings the roles in line with the tables, and sets a timer for the next close. After a correction it is simply run again.
func (t *txn) passTitles() {
	for _, ti := range t.titles() {
		ti.Period = ti.latest(t.now)
		t.saveSettings()
		t.schedule(ti.closes(ti.Period+1), storage.PassTitles, 0)
		next := storage.Holders{Since: ti.closes(ti.Period), Players: t.firstPlaced(ti.ranking(ti.Period))}
		// If an event has the same role, its winners keep it until there is a later winner.
		if old, _ := t.Holders().Get(ti.Role); old.Event == 0 || len(next.Players) > 0 && old.Since <= next.Since {
			t.passRole(ti.Role, next, true)
		}
	}
}

func (t *txn) changeTitles(change SetupChange) error {
	t.setTitleRole(t.dailyTitle(), change.DailyRole)
	t.setTitleRole(t.seasonTitle(), change.ChampionRole)
	if s := t.settings(); s.DailyTitle.Role != 0 && s.DailyTitle.Role == s.SeasonTitle.Role {
		return OneRoleTwoTitles
	}
	t.saveSettings()
	t.passTitles() // a new zone moves the closes too
	return nil
}

// setTitleRole takes a title's old role back, and has the caller answer for the new one. They must have passed mayChangeTitles.
func (t *txn) setTitleRole(ti title, role *uint64) {
	if role == nil {
		return
	}
	if ti.Role != 0 && ti.Role != *role {
		t.sponsorRole(ti.Role)
		if old, _ := t.Holders().Get(ti.Role); old.Event == 0 {
			t.passRole(ti.Role, storage.Holders{}, true)
		}
	}
	ti.Role = *role
	t.sponsorRole(*role)
}

// mayChangeTitles guards the settings that give a title's role, take it back, or move the close that decides it.
func (a *App) mayChangeTitles(ctx context.Context, c *Caller, change SetupChange) error {
	setup, err := a.Setup(ctx, c, c.Channel)
	for _, role := range []struct {
		old  uint64
		next *uint64
	}{{setup.DailyRole, change.DailyRole}, {setup.ChampionRole, change.ChampionRole}} {
		if err == nil && role.next != nil {
			err = mayOfferRole(ctx, c, *role.next)
		}
		if err == nil && (role.next != nil || change.Zone != nil) {
			err = mayDecideRole(ctx, c, role.old)
		}
	}
	return err
}

// mayDecideChampion guards the tools that change a season's table.
func (a *App) mayDecideChampion(ctx context.Context, c *Caller, tool SeasonTool) error {
	role, err := view(ctx, a, c, func(t *txn) (uint64, error) {
		_, err := t.reachSeason(tool)
		return t.settings().SeasonTitle.Role, err
	})
	if err != nil {
		return err
	}
	return mayDecideRole(ctx, c, role)
}

// titlesAtStake lists the roles that a player has won or is about to win, or would but for a ban.
func (t *txn) titlesAtStake(player uint64) (roles []uint64) {
	for _, ti := range t.titles() {
		for period := ti.latest(t.now); period <= ti.present; period++ {
			if t.wouldBeFirst(ti.ranking(period), player) {
				roles = append(roles, ti.Role)
			}
		}
	}
	return roles
}
