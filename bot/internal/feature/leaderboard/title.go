package app

import (
	"cmp"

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

// titles lists those that have a role.
func (t *txn) titles() (titles []title) {
	if t.settings().DailyTitle.Role != 0 {
		titles = append(titles, t.dailyTitle())
	}
	if t.settings().SeasonTitle.Role != 0 {
		titles = append(titles, t.seasonTitle())
	}
	return titles
}

// latest is the last period that has closed. A change of zone never turns it back.
func (ti title) latest(now storage.Instant) int {
	period := ti.present - 1
	for now < ti.closes(period) {
		period--
	}
	return max(period, ti.Period)
}

// passTitles brings the roles in line with the tables, and sets a timer for the next close. After a correction it is simply run again.
func (t *txn) passTitles() {
	for _, ti := range t.titles() {
		if ti.Period = ti.latest(t.now); ti.Period != ti.Kept {
			ti.Kept = 0
		}
		t.saveSettings()
		t.schedule(ti.closes(ti.Period+1), storage.PassTitles, 0)
		if ti.Kept != 0 {
			continue
		}
		next := storage.Holders{Since: ti.closes(ti.Period), Players: t.firstPlaced(ti.ranking(ti.Period))}
		// If an event has the same role, its winners keep it until there is a later winner.
		if old, _ := t.Holders().Get(ti.Role); old.Event == 0 || len(next.Players) > 0 && old.Since <= next.Since {
			t.passRole(ti.Role, next)
		}
	}
}

func (t *txn) changeTitles(change SetupChange) error {
	if err := cmp.Or(t.setTitleRole(t.dailyTitle(), change.DailyRole), t.setTitleRole(t.seasonTitle(), change.ChampionRole)); err != nil {
		return err
	}
	if s := t.settings(); s.DailyTitle.Role != 0 && s.DailyTitle.Role == s.SeasonTitle.Role {
		return OneRoleTwoTitles
	}
	t.saveSettings()
	t.passTitles() // a new zone moves the closes too
	return nil
}

// setTitleRole takes a title's old role back, unless an event's winners have it by now.
func (t *txn) setTitleRole(ti title, role *uint64) error {
	if role == nil {
		return nil
	}
	if ti.Role != *role {
		if old, found := t.Holders().Get(ti.Role); found && old.Event == 0 {
			t.passRole(ti.Role, storage.Holders{})
		}
		ti.Role, ti.Kept = *role, 0
	}
	return t.mayOffer(*role)
}
