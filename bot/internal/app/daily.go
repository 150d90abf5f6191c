package app

import (
	"context"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// Daily opens the caller's board of the day, or returns the one that they have.
func (a *App) Daily(ctx context.Context, c *Caller) (Opening, error) {
	return update(ctx, a, c, func(t *txn) (Opening, error) {
		if err := t.needServer(); err != nil {
			return Opening{}, err
		}
		member, _ := t.Members().Get(c.Player)
		today := t.today()
		played := member.DailyDay >= int(today) // a change of zone can turn the date back
		if b, found := t.board(member.DailyBoard); found {
			if err := t.settle(b); err != nil || played || !b.Game.Over() {
				return t.resume(b), err
			}
		}
		if played {
			return Opening{}, BoardLost
		}
		if t.marked(dailyMark(int(today), c.Player)) > 0 {
			return Opening{}, Refusal{Reason: ErasedToday, Until: t.endOf(today)}
		}
		if err := t.mayStart(true); err != nil {
			return Opening{}, err
		}
		return t.openDaily(today)
	})
}

func (t *txn) openDaily(today league.Day) (Opening, error) {
	if int(today) > t.settings.LastDaily {
		t.settings.LastDaily, t.settings.LastDailyChoice = int(today), t.settings.Daily
		t.saveSettings()
		t.schedule(t.dayCloses(today), storage.CloseDay, uint64(today))
	}
	// The first board of a day fixes its rules, or its scores could not be compared.
	rules, err := preset(t.settings.LastDailyChoice)
	if err != nil {
		return Opening{}, err
	}
	record := t.ownBoard(storage.DailyBoard, rules.Ranked())
	record.Contest, record.Deadline = uint64(today), t.dayCloses(today)
	opening, err := t.openPrivate(record)
	t.amend(record.Owner, func(m *storage.Member) { m.DailyDay, m.DailyBoard = int(today), opening.ID })
	return opening, err
}

func (t *txn) dayCloses(d league.Day) storage.Instant { return t.endOf(d).Add(grace) }

func (t *txn) dailyEnded(b *Board) {
	t.amend(b.Owner, func(m *storage.Member) {
		t.Ranking(storage.DailyRanking.Of(b.Contest)).Put(storage.Standing{Player: b.Owner, Score: -Hundredths(b.Score), Count: b.result().Guesses})
		if b.won() {
			s := leagueStreak(m.Streak).Extend(league.Day(b.Contest), t.zone())
			m.Streak = storage.Streak{Current: s.Current, Best: s.Best, Last: int(s.Last), Until: storage.At(s.Until)}
			t.Ranking(storage.StreakRanking.Of(0)).Put(storage.Standing{Player: b.Owner, Score: s.Best})
		}
	})
}

func leagueStreak(s storage.Streak) league.Streak {
	if s.Best == 0 {
		return league.Streak{}
	}
	return league.Streak{Current: s.Current, Best: s.Best, Last: league.Day(s.Last), Until: s.Until.Time()}
}

func (t *txn) streak(m storage.Member) int { return leagueStreak(m.Streak).Now(t.now.Time(), t.zone()) }

func (t *txn) closeDay(d league.Day) {
	if closes := t.dayCloses(d); t.now < closes { // the zone has changed
		t.schedule(closes, storage.CloseDay, uint64(d))
		return
	}
	t.schedule(t.now.Add(dailyRetention), storage.ClearRanking, uint64(storage.DailyRanking.Of(uint64(d))))
	if t.settings.Results != 0 {
		t.post(storage.Post{Kind: storage.DailyPost, Subject: uint64(d), Channel: t.settings.Results})
	}
}
