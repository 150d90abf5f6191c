package board

import (
	"cmp"
	"slices"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/storage"
)

const (
	// LongGame is the last column of a tally's wins.
	LongGame = 15
	// trendGames is how many of the latest scores a tally keeps. A trend compares the later half with the earlier.
	trendGames = 20
	// A best is mentioned only from this game on, since each of the first few would be one.
	firstBestGame = 4
)

// Fewest returns the guesses of a tally's quickest win, or 0.
func Fewest(wins []int) int { return slices.IndexFunc(wins, func(n int) bool { return n > 0 }) + 1 }

// KnowsBest is false while the mean shows that a game of release 1, which kept no best, was better.
func KnowsBest(t storage.Tally) bool { return t.Best != 0 && t.Best*t.Games <= t.Adjusted }

// addToStats counts an ended game in a player's record, and marks it if it is a best of theirs.
func addToStats(m *storage.Member, b *core.Board) {
	if b.EndedByOthers() {
		return
	}
	m.Games++
	if b.Won() {
		m.Wins++
	}
	if !b.Scored() {
		return
	}
	choice := storage.Choice{Mode: b.Rules.Mode, Level: b.Rules.Level}
	i := slices.IndexFunc(m.Tallies, func(t storage.Tally) bool { return t.Choice == choice })
	if i < 0 {
		i, m.Tallies = len(m.Tallies), append(m.Tallies, storage.Tally{Choice: choice})
	}
	sum := &m.Tallies[i]
	sum.Games++
	sum.Raw += b.Result().Guesses
	sum.Adjusted += b.Score
	sum.Recent = append(sum.Recent[max(0, len(sum.Recent)-trendGames+1):], b.Score)
	if !b.Won() {
		return
	}
	column := min(len(b.Moves), LongGame)
	better := league.Hundredths(b.Score) < league.Hundredths(sum.Best)
	b.FewestGuesses = sum.Games >= firstBestGame && column < Fewest(sum.Wins)
	sum.Best = min(cmp.Or(sum.Best, b.Score), b.Score)
	b.BestScore = better && len(sum.Recent) >= firstBestGame && KnowsBest(*sum)
	sum.Wins = append(sum.Wins, make([]int, max(0, column-len(sum.Wins)))...)
	sum.Wins[column-1]++
}

// maxPastGames is how many of a player's finished games can be listed.
const maxPastGames = 30

func rememberFinished(m *storage.Member, id uint64) {
	if len(m.Finished) == 0 && m.LastBoard != 0 { // from before the list was kept
		m.Finished = []uint64{m.LastBoard}
	}
	m.LastBoard, m.Finished = id, append(m.Finished[max(0, len(m.Finished)-maxPastGames+1):], id)
}
