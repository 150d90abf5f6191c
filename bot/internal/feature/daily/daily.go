package daily

import (
	"cmp"
	"context"
	"slices"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/season"
	"mastermind/bot/internal/ui"
	"mastermind/game/solver"
	"mastermind/storage"
)

func kind() *core.Kind {
	return &core.Kind{
		Name: "daily", Leaderboard: storage.DailyRanking, Ranked: true, Scored: true,
		Deadline: func(t *core.Tx, b *core.Board) (storage.Instant, storage.Cut) {
			return boardDeadline(t, b), storage.TimedOut
		},
		Points: func(t *core.Tx, b *core.Board, s *solver.Solver) {
			if t.Scope != b.Owner { // a direct message has no season
				givePoints(t, b, s)
			}
		},
		Ended: ended, Describe: describe,
		Playing: func(t *core.Tx, player uint64) []uint64 { return []uint64{core.MemberIfIntact(t, player).DailyBoard} },
	}
}

// boardDeadline follows a day that a change of zone has made longer.
func boardDeadline(t *core.Tx, b *core.Board) storage.Instant {
	deadline := b.Deadline
	for _, daily := range t.RawSettings.Dailies {
		if daily.Day == int(b.Contest) {
			deadline = max(deadline, daily.Closes)
		}
	}
	return deadline
}

// Open opens the caller's board of the day, or returns the one that they have.
func Open(ctx context.Context, a *core.App, c *core.Caller) (Daily, error) {
	return core.Update(ctx, a, c, func(t *core.Tx) (Daily, error) {
		opened, err := open(t)
		b, found := board.Load(t, opened.ID)
		if err != nil || !found {
			return Daily{}, cmp.Or[error](err, board.NotFound)
		}
		return Daily{opened, dayOf(t, b)}, nil
	})
}

func open(t *core.Tx) (ui.Opened, error) {
	member, _ := t.Members().Get(t.Caller.Player)
	member, today := core.ForgetFuture(t, member), t.Today()
	played := member.DailyDay >= int(today) // a change of zone can turn the date back
	load := board.Load
	if !played { // damage to an earlier day's board must not cost today's
		load = board.LoadIfIntact
	}
	if b, found := load(t, member.DailyBoard); found {
		if err := board.Settle(t, b); err != nil || played || !b.Game.Over() {
			return board.Resume(t, b), err
		}
	}
	if played {
		return ui.Opened{}, board.NotFound
	}
	if core.Count(t, openedCounter(int(today), t.Caller.Player)) > 0 {
		return ui.Opened{}, core.Refusal{Reason: ErasedToday, Until: t.EndOf(today).Time()}
	}
	if err := board.MayStart(t, true); err != nil {
		return ui.Opened{}, err
	}
	return deal(t, today)
}

// ErasedToday refuses a second daily to a player who has erased their first.
const ErasedToday core.Reason = "erased_today"

// Share returns a finished daily of the caller's for them to post, once.
func Share(ctx context.Context, a *core.App, c *core.Caller, id uint64) (Daily, error) {
	return core.Update(ctx, a, c, func(t *core.Tx) (Daily, error) {
		b, err := board.PostOnce(t, id, func(b *core.Board) (*bool, bool) { return &b.ResultPosted, b.Board.Kind == storage.DailyBoard })
		if err != nil {
			return Daily{}, err
		}
		return Daily{ui.Opened{Board: board.ViewOf(t, b)}, dayOf(t, b)}, nil
	})
}

// Choice returns a day's rules. Its first board fixes them, or its scores could not be compared.
func Choice(t *core.Tx, d league.Day) (choice storage.Choice, fixed bool) {
	for _, daily := range t.Settings().Dailies {
		if daily.Day == int(d) {
			return daily.Choice, true
		}
	}
	return t.Settings().Daily, false
}

// zoneSpread is how many dates a change of zone can turn back.
const zoneSpread = 2

func deal(t *core.Tx, today league.Day) (ui.Opened, error) {
	choice, fixed := Choice(t, today)
	if s := t.Settings(); !fixed {
		s.LastDaily = max(s.LastDaily, int(today))
		s.Dailies = slices.DeleteFunc(s.Dailies, func(d storage.Daily) bool { return d.Day < int(today)-zoneSpread })
		s.Dailies = append(s.Dailies, storage.Daily{Day: int(today), Choice: choice})
		t.SaveSettings()
		if t.Caller.Server != 0 { // a direct message has no table to close
			t.Schedule(core.DayCloses(t, today), storage.CloseDay, uint64(today))
		}
	}
	rules, err := board.Preset(choice)
	if err != nil {
		return ui.Opened{}, err
	}
	record := board.NewRecord(t, storage.DailyBoard, rules.Ranked())
	record.Contest, record.Deadline = uint64(today), core.DayCloses(t, today)
	opened, err := board.OpenPrivate(t, record)
	core.ChangeMember(t, record.Owner, func(m *storage.Member) { m.DailyDay, m.DailyBoard = int(today), opened.ID })
	if wantsPing(t, record.Owner) {
		renewPing(t, record.Owner)
	}
	return opened, err
}

// ended ranks a board. Its standing counts the guesses that solved it, so none if it is unsolved.
func ended(t *core.Tx, b *core.Board) error {
	if int(b.Contest) > core.LatestDay(t) { // a wrong clock dealt it
		return nil
	}
	core.ChangeMember(t, b.Owner, func(m *storage.Member) {
		standing := storage.Standing{Player: b.Owner, Score: -league.Hundredths(b.Score)}
		if b.Won() {
			standing.Count = len(b.Moves)
			m.Streak = rank.ExtendStreak(t, m.Streak, league.Day(b.Contest))
			t.Ranking(storage.StreakRanking.Of(0)).Put(storage.Standing{Player: b.Owner, Score: m.Streak.Best})
		} else if _, banned := t.Bans().Get(b.Owner); !banned { // a ban kept them from finishing it
			m.Streak.Current = 0
		}
		if id := storage.DailyRanking.Of(b.Contest); t.Scope != b.Owner {
			if t.Ranking(id).Put(standing); rank.Closed(t, id) {
				rank.ClosePlace(t, id, b.Owner) // the bot was down when the day closed
			}
		}
	})
	return nil
}

// openedCounter keeps a player who erases their data from playing a day twice.
func openedCounter(day int, player uint64) core.Counter {
	return core.Counter{storage.DailyCounter, uint64(day), player}
}

// givePoints adds a solved daily to its day, beside the counted games.
func givePoints(t *core.Tx, b *core.Board, s *solver.Solver) {
	if !b.Won() {
		return
	}
	p, points := &b.Players[0], league.SoloPoints(b.Score, int(s.Par()))
	p.Day, p.Season = int(b.Contest), int(league.Day(b.Contest).Season())
	season.Credit(t, p, points, func(d league.DayScore) league.DayScore {
		d.Daily = points
		return d
	})
}
