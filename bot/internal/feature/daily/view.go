package daily

import (
	"time"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// Daily is a player's board of a day.
type Daily struct {
	ui.Opened
	Day
}

// Day is what only a daily shows beside its board.
type Day struct {
	Date   league.Day
	Next   time.Time // when the next daily begins
	Streak int       // its player's run of dailies
	Alone  bool      // nobody else plays it, so it has no leaderboard
	place  place     // once it is over
}

// place is where a finished daily stands among its day's.
type place struct {
	Rank, Players int  // Rank is 0 if it is not on the table
	Final         bool // the day has closed
	HasRecap      bool // the server posts one
	Pinged        bool // the recap pings its player
}

func describe(t *core.Tx, b *core.Board, v *ui.Board) {
	day := dayOf(t, b)
	v.Look, v.Contest.Until = look(day), boardDeadline(t, b).Time()
	if t.Now.Time().Before(day.Next) {
		v.Contest.Until = day.Next // the hour of grace is shown only to those who need it
	}
}

func dayOf(t *core.Tx, b *core.Board) Day {
	member, _ := t.Members().Get(b.Owner)
	date := league.Day(b.Contest)
	day := Day{Date: date, Next: t.EndOf(date).Time(), Streak: rank.Streak(t, member), Alone: t.Scope == b.Owner || t.Caller != nil && t.Caller.Alone()}
	if b.Game.Over() && !day.Alone {
		day.place = placeOf(t, b)
	}
	return day
}

func placeOf(t *core.Tx, b *core.Board) place {
	s := place{Final: t.Now >= boardDeadline(t, b), HasRecap: hasRecap(t), Pinged: wantsPing(t, b.Owner)}
	ranking := t.Ranking(storage.DailyRanking.Of(b.Contest))
	t.Try(func() { // a board can be shown without its place
		if place, found := ranking.Find(b.Owner); found {
			if _, s.Players = ranking.Page(0, 0); s.Players > 0 {
				s.Rank = place.Rank
			}
		}
	})
	return s
}
