package app

import (
	"context"
	"slices"

	"mastermind/bot/internal/league"
	"mastermind/game/solver"
	"mastermind/storage"
)

// DailyKind is a player's one attempt of the day.
const DailyKind Kind = "daily"

func dailyKind() *kind {
	return &kind{
		stored: storage.DailyBoard, name: DailyKind, ranked: true, scored: true,
		deadline: func(t *txn, b *board) (storage.Instant, storage.Cut) { return t.dailyDeadline(b), storage.TimedOut },
		points: func(t *txn, b *board, s *solver.Solver) {
			if t.scope != b.Owner { // a direct message has no season
				t.giveDailyPoints(b, s)
			}
		},
		ended: (*txn).dailyEnded, describe: (*txn).describeDaily,
	}
}

// dailyDeadline follows a day that a change of zone has made longer.
func (t *txn) dailyDeadline(b *board) storage.Instant {
	deadline := b.Deadline
	for _, daily := range t.stored.Dailies {
		if daily.Day == int(b.Contest) {
			deadline = max(deadline, daily.Closes)
		}
	}
	return deadline
}

func (t *txn) describeDaily(b *board, v *Board) {
	member, _ := t.Members().Get(b.Owner)
	until, next := t.dailyDeadline(b), t.endOf(league.Day(b.Contest))
	if t.now < next {
		until = next // the hour of grace is shown only to those who need it
	}
	v.Contest = Contest{Day: league.Day(b.Contest), Until: until.Time(), NextDaily: next.Time(), Streak: t.streak(member), Alone: t.scope == b.Owner}
	if b.game.Over() && !v.Contest.Alone {
		v.Contest.Daily = t.dailyStanding(b)
	}
}

// DailyStanding is where a finished daily stands among its day's.
type DailyStanding struct {
	Rank, Players int  // Rank is 0 if it is not on the table
	Final         bool // the day has closed
	HasRecap      bool // the server posts one
	Pinged        bool // the recap pings its player
}

func (t *txn) dailyStanding(b *board) DailyStanding {
	s := DailyStanding{Final: t.now >= t.dailyDeadline(b), HasRecap: t.hasRecap(), Pinged: t.wantsDailyPing(b.Owner)}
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

// ShareDaily returns a finished daily of the caller's for them to post, once.
func (a *App) ShareDaily(ctx context.Context, c *Caller, id uint64) (Board, error) {
	return a.postOnce(ctx, c, id, func(b *board) (*bool, bool) { return &b.ResultPosted, b.Kind == storage.DailyBoard })
}

// Daily opens the caller's board of the day, or returns the one that they have.
func (a *App) Daily(ctx context.Context, c *Caller) (Opened, error) {
	return update(ctx, a, c, func(t *txn) (Opened, error) {
		member, _ := t.Members().Get(c.Player)
		member, today := t.forgetFuture(member), t.today()
		played := member.DailyDay >= int(today) // a change of zone can turn the date back
		load := t.board
		if !played { // damage to an earlier day's board must not cost today's
			load = t.soundBoard
		}
		if b, found := load(member.DailyBoard); found {
			if err := t.settle(b); err != nil || played || !b.game.Over() {
				return t.resume(b), err
			}
		}
		if played {
			return Opened{}, BoardLost
		}
		if t.count(dailyCounter(int(today), c.Player)) > 0 {
			return Opened{}, Refusal{Reason: ErasedToday, Until: t.endOf(today).Time()}
		}
		if err := t.mayStart(true); err != nil {
			return Opened{}, err
		}
		return t.openDaily(today)
	})
}

// dailyChoice returns a day's rules. Its first board fixes them, or its scores could not be compared.
func (t *txn) dailyChoice(d league.Day) (choice storage.Choice, fixed bool) {
	for _, daily := range t.settings().Dailies {
		if daily.Day == int(d) {
			return daily.Choice, true
		}
	}
	return t.settings().Daily, false
}

// zoneSpread is how many dates a change of zone can turn back.
const zoneSpread = 2

func (t *txn) openDaily(today league.Day) (Opened, error) {
	choice, fixed := t.dailyChoice(today)
	if s := t.settings(); !fixed {
		s.LastDaily = max(s.LastDaily, int(today))
		s.Dailies = slices.DeleteFunc(s.Dailies, func(d storage.Daily) bool { return d.Day < int(today)-zoneSpread })
		s.Dailies = append(s.Dailies, storage.Daily{Day: int(today), Choice: choice})
		t.saveSettings()
		if t.caller.Server != 0 { // a direct message has no table to close
			t.schedule(t.dayCloses(today), storage.CloseDay, uint64(today))
		}
	}
	rules, err := preset(Choice(choice))
	if err != nil {
		return Opened{}, err
	}
	record := t.ownBoard(storage.DailyBoard, rules.Ranked())
	record.Contest, record.Deadline = uint64(today), t.dayCloses(today)
	opened, err := t.openPrivate(record)
	t.changeMember(record.Owner, func(m *storage.Member) { m.DailyDay, m.DailyBoard = int(today), opened.ID })
	if t.wantsDailyPing(record.Owner) {
		t.renewDailyPing(record.Owner)
	}
	return opened, err
}

// dailyEnded ranks a board. Its standing counts the guesses that solved it, so none if it is unsolved.
func (t *txn) dailyEnded(b *board) error {
	if int(b.Contest) > t.latestDay() { // a wrong clock dealt it
		return nil
	}
	t.changeMember(b.Owner, func(m *storage.Member) {
		standing := storage.Standing{Player: b.Owner, Score: -Hundredths(b.Score)}
		if b.won() {
			standing.Count = len(b.Moves)
			m.Streak = t.extendStreak(m.Streak, league.Day(b.Contest))
			t.Ranking(storage.StreakRanking.Of(0)).Put(storage.Standing{Player: b.Owner, Score: m.Streak.Best})
		} else {
			m.Streak.Current = 0
		}
		if id := storage.DailyRanking.Of(b.Contest); t.scope != b.Owner {
			if t.Ranking(id).Put(standing); t.closed(id) {
				t.closePlace(id, b.Owner) // the bot was down when the day closed
			}
		}
	})
	return nil
}

func (t *txn) closeDay(d league.Day) {
	if closes := t.dayCloses(d); t.now < closes { // the zone has changed
		t.schedule(closes, storage.CloseDay, uint64(d))
		return
	}
	t.schedule(t.now.Add(dailyRetention), storage.ClearRanking, uint64(storage.DailyRanking.Of(uint64(d))))
	told := int(d) <= t.settings().ClosedDay // before a restore
	t.settings().ClosedDay = max(t.settings().ClosedDay, int(d))
	t.saveSettings()
	t.closeRanking(storage.DailyRanking.Of(uint64(d)))
	if told {
		return
	}
	t.extendServerStreak(d)
	if t.settings().Results != 0 {
		t.postRecap(d)
	}
}
