package daily

import (
	"slices"
	"time"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/outbox"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

const (
	// recapPause lets the boards that run out of time at a day's close reach its table first.
	recapPause = 30 * time.Second
	// maxAlsoPlayed is how many players a recap names below its table.
	maxAlsoPlayed = 30
)

// recap is a day's results.
type recap struct {
	rank.Leaderboard // its first page
	Pings            []uint64
	Winners          []rank.Line // those on that page
	AlsoPlayed       []rank.Line // those who follow it
	Streak           int         // the server's, with this day
	EndedStreak      int         // the server's, if this day broke it
}

func hasRecap(t *core.Tx) bool { return t.Settings().Results != 0 && !t.Settings().NoBot }

// postRecap stores a closed day's results, which ping the first of those who asked for that. Further posts ping the rest.
func postRecap(t *core.Tx, d league.Day) {
	recap := storage.Post{
		Kind: storage.DailyPost, Subject: uint64(d), Channel: t.Settings().Results,
		Timer: max(t.Now, core.DayCloses(t, d).Add(recapPause)),
	}
	if streak := t.Settings().Streak; streak.Last == int(d) {
		recap.Streak = streak.Current
	} else if rank.StreakOn(t, streak, d+1) == 0 {
		recap.Streak = -rank.StreakOn(t, streak, d)
	}
	more, players := recap, pingedPlayers(t)
	const besideTable = 20 // pings, for which the recap itself has room
	first := min(len(players), besideTable)
	if first > 0 {
		recap.Pings = &storage.Pings{Players: players[:first]}
	}
	t.Post(recap)
	more.Kind = storage.RecapPing
	outbox.PostPings(t, more, 0, players[first:])
}

// readRecap serves the recap, and the posts that ping those for whom it has no room.
func readRecap(t *core.Tx, post *outbox.Post) (payload outbox.Payload, owed bool) {
	stored, d := post.Stored, league.Day(post.Stored.Subject)
	news := recap{Leaderboard: rank.ReadLeaderboard(t, storage.DailyRanking, int(d), 0)}
	if news.Period != int(d) || news.Players == 0 { // a day after the last that was opened would show as today
		return payload, false
	}
	if stored.Pings != nil && t.Now < core.DayCloses(t, d+1) { // a recap that a later one has overtaken pings nobody
		news.Pings = slices.DeleteFunc(slices.Clone(stored.Pings.Players), func(player uint64) bool { return !wantsPing(t, player) || t.Banned(player) })
	}
	payload.Named = slices.Clone(news.Pings)
	if stored.Kind == storage.RecapPing {
		payload.Send = outbox.Message(news.pingScreen)
		return payload, len(news.Pings) > 0
	}
	for _, line := range news.Lines {
		if line.Rank == 1 && line.Count > 0 {
			news.Winners = append(news.Winners, line)
		}
	}
	others, _ := t.Ranking(storage.DailyRanking.Of(uint64(d))).Page(ui.PageSize, maxAlsoPlayed)
	news.AlsoPlayed, news.Streak, news.EndedStreak = rank.Lines(t, others), max(stored.Streak, 0), max(-stored.Streak, 0)
	for _, line := range slices.Concat(news.Lines, news.AlsoPlayed) {
		payload.Named = outbox.AppendNamed(payload.Named, line.Player, line.Name)
	}
	payload.Send, payload.Delivered = outbox.Message(news.screen), post.DropResultsChannel
	return payload, true
}

func isDayKept(t *core.Tx, sent storage.Post) bool {
	_, players := t.Ranking(storage.DailyRanking.Of(sent.Subject)).Page(0, 0)
	return players > 0
}
