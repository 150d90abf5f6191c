package app

import (
	"context"
	"time"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

const (
	// recapPause lets the boards that run out of time at a day's close reach its table first.
	recapPause = 30 * time.Second
	// maxAlsoPlayed is how many players a recap names below its table.
	maxAlsoPlayed = 30
)

// Recap is what a day's results tell beside the first page of its table.
type Recap struct {
	Winners     []Line // those on that page
	AlsoPlayed  []Line // those who follow it
	Streak      int    // the server's, with this day
	EndedStreak int    // the server's, if this day broke it
}

func (t *txn) hasRecap() bool { return t.settings().Results != 0 && !t.settings().NoBot }

// postRecap stores a closed day's results, which ping the first of those who asked for that. Further posts ping the rest.
func (t *txn) postRecap(d league.Day) {
	recap := storage.Post{
		Kind: storage.DailyPost, Subject: uint64(d), Channel: t.settings().Results,
		Timer: max(t.now, t.dayCloses(d).Add(recapPause)),
	}
	if streak := t.settings().Streak; streak.Last == int(d) {
		recap.Streak = streak.Current
	} else if t.streakOn(streak, d+1) == 0 {
		recap.Streak = -t.streakOn(streak, d)
	}
	more, players := recap, t.dailyPingPlayers()
	first := min(len(players), pingsPerPost)
	if first > 0 {
		recap.Pings = &storage.Pings{Players: players[:first]}
	}
	t.post(recap)
	more.Kind = storage.RecapPing
	t.postPings(more, 0, players[first:])
}

// addRecap fills in a post about a day, and reports whether there is anything to tell.
func (t *txn) addRecap(post *Post) bool {
	d := league.Day(post.stored.Subject)
	post.Leaderboard = t.leaderboard(DailyRanking, int(d), 0)
	if post.Leaderboard.Period != int(d) || post.Leaderboard.Players == 0 { // a day after the last that was opened would show as today
		return false
	}
	t.addDailyPings(post, d)
	if post.Kind == RecapPing {
		return len(post.Pings.Players) > 0
	}
	recap := &post.Recap
	for _, line := range post.Leaderboard.Lines {
		if line.Rank == 1 && line.Count > 0 {
			recap.Winners = append(recap.Winners, line)
		}
	}
	others, _ := t.Ranking(storage.DailyRanking.Of(uint64(d))).Page(PageSize, maxAlsoPlayed)
	for _, place := range others {
		recap.AlsoPlayed = append(recap.AlsoPlayed, t.line(place))
	}
	recap.Streak, recap.EndedStreak = max(post.stored.Streak, 0), max(-post.stored.Streak, 0)
	return true
}

// extendServerStreak counts a day at its close. Until then a late solver could follow one of the next day.
func (t *txn) extendServerStreak(d league.Day) {
	solved := func(d league.Day) bool { return len(t.firstPlaced(storage.DailyRanking.Of(uint64(d)))) > 0 }
	s := t.settings()
	from := d
	// Release 1 counted no streak, but its tables tell of one.
	for s.Streak.Best == 0 && d-from < league.Day(dailyRetention/day)-1 && solved(from-1) {
		from--
	}
	for ; from <= d && solved(from); from++ {
		s.Streak = t.extendStreak(s.Streak, from)
		t.saveSettings()
	}
}

// RecapOfferDue reports whether the caller is a manager of a server that has yet to be offered the daily's recap.
func (a *App) RecapOfferDue(ctx context.Context, c *Caller) (bool, error) {
	if c.Server == 0 || c.NoBot || !c.manages() {
		return false, nil
	}
	return view(ctx, a, c, func(t *txn) (bool, error) { return t.recapOfferDue(), nil })
}

func (t *txn) recapOfferDue() bool {
	return !t.damaged && t.caller.manages() && !t.stored.RecapOffered && t.stored.Results == 0
}

// TakeRecapOffer notes that the offer is being made, and reports whether it was still due.
// It leaves no receipt, since the interaction has one for what it came to do.
func (a *App) TakeRecapOffer(ctx context.Context, c *Caller) (taken bool, err error) {
	err = a.write(ctx, c.Server, func(t *txn) error {
		t.bindCaller(c)
		if taken = t.recapOfferDue(); taken {
			t.noteServer()
			t.settings().RecapOffered = true
			t.saveSettings()
		}
		return t.needManager()
	})
	return taken && err == nil, err
}
