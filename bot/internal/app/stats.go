package app

import (
	"context"
	"slices"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// Stats is a player's record in one server, or in their direct messages.
type Stats struct {
	Name                     string
	Games, Wins              int
	Tallies                  []Tally // the most played first
	Streak, BestStreak       int
	Rating                   league.Rating
	Duels                    int
	SeasonRank, SeasonPoints int // 0 if they have no points
}

// Empty reports that there is nothing to show.
func (s Stats) Empty() bool { return s.Games == 0 && s.Duels == 0 && s.SeasonRank == 0 }

// Tally sums the games of one rule set that a player played alone and unaided.
type Tally struct {
	Choice
	Games    int
	Wins     []int // by the number of guesses, from 1
	Raw      int   // guesses
	Adjusted int   // thousandths
}

// Stats returns a player's record.
func (a *App) Stats(ctx context.Context, c *Caller, p Person) (Stats, error) {
	return view(ctx, a, c, func(t *txn) (Stats, error) {
		m, _ := t.Members().Get(p.ID)
		season, _ := t.Ranking(t.seasonRanking(t.season())).Find(p.ID)
		stats := Stats{
			Name: p.Name, Games: m.Games, Wins: m.Wins, Streak: t.streak(m), BestStreak: m.Streak.Best,
			Rating: t.ratingNow(m.Rating), Duels: m.Rating.Duels, SeasonRank: season.Rank, SeasonPoints: season.Score,
		}
		for _, sum := range m.Tallies {
			stats.Tallies = append(stats.Tallies, Tally{Choice(sum.Choice), sum.Games, sum.Wins, sum.Raw, sum.Adjusted})
		}
		slices.SortStableFunc(stats.Tallies, func(a, b Tally) int { return b.Games - a.Games })
		return stats, nil
	})
}

// longGame is the last column of a tally's wins.
const longGame = 15

func addToStats(m *storage.Member, b *board) {
	if b.endedByOthers() {
		return
	}
	m.Games++
	if b.won() {
		m.Wins++
	}
	if !b.scored() {
		return
	}
	choice := storage.Choice{Mode: b.Rules.Mode, Level: b.Rules.Level}
	i := slices.IndexFunc(m.Tallies, func(t storage.Tally) bool { return t.Choice == choice })
	if i < 0 {
		i, m.Tallies = len(m.Tallies), append(m.Tallies, storage.Tally{Choice: choice})
	}
	sum := &m.Tallies[i]
	sum.Games++
	sum.Raw += b.result().Guesses
	sum.Adjusted += b.Score
	if b.won() {
		column := min(len(b.Moves), longGame)
		sum.Wins = append(sum.Wins, make([]int, max(0, column-len(sum.Wins)))...)
		sum.Wins[column-1]++
	}
}
