package app

import (
	"cmp"
	"context"
	"math"
	"slices"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

const (
	// longGame is the last column of a tally's wins.
	longGame = 15
	// trendGames is how many of the latest scores a tally keeps. A trend compares the later half with the earlier.
	trendGames = 20
	// A best is mentioned only from this game on, since each of the first few would be one.
	firstBestGame = 4
)

// Stats is a player's record in one server, in their direct messages, or summed over all of them.
type Stats struct {
	Name                     string
	Own                      bool // it is the caller's
	Games, Wins              int
	Tallies                  []Tally // the most played first
	Streak, BestStreak       int
	Rating                   league.Rating
	Duels                    int
	SeasonRank, SeasonPoints int // 0 if they have no points

	Puzzles, PuzzleRating, BestPuzzleStreak int
}

// Empty reports that there is nothing to show.
func (s Stats) Empty() bool {
	return s.Games == 0 && s.Duels == 0 && s.SeasonRank == 0 && s.Puzzles == 0 && s.BestPuzzleStreak == 0
}

// Tally sums the games of one rule set that a player played alone and unaided. Its scores are adjusted, in thousandths.
type Tally struct {
	Choice
	Games    int
	Wins     []int // by the number of guesses, from 1
	Raw      int   // guesses
	Adjusted int
	Par      int
	Best     int   // 0 for none
	Recent   []int // oldest first
}

// Fewest returns the guesses of the quickest win, or 0. Long games are counted together, so it may have taken more.
func (t Tally) Fewest() (guesses int, orMore bool) {
	guesses = fewest(t.Wins)
	return guesses, guesses == longGame
}

func fewest(wins []int) int { return slices.IndexFunc(wins, func(n int) bool { return n > 0 }) + 1 }

// Trend returns how many games each half of the recent ones has, and the mean of each half over par. With fewer than six games there are no halves.
func (t Tally) Trend() (games, earlier, later int) {
	if games = len(t.Recent) / 2; games < 3 {
		return 0, 0, 0
	}
	overPar := func(scores []int) (sum int) {
		for _, score := range scores {
			sum += score - t.Par
		}
		return sum / len(scores)
	}
	latest := t.Recent[len(t.Recent)-2*games:]
	return games, overPar(latest[:games]), overPar(latest[games:])
}

// Stats returns a player's record.
func (a *App) Stats(ctx context.Context, c *Caller, p Person) (Stats, error) {
	return view(ctx, a, c, func(t *txn) (Stats, error) {
		m, _ := t.Members().Get(p.ID)
		if t.hasScoreToBeat(m) { // the change in their mean would give it away
			return Stats{}, OwnOpponent
		}
		season, _ := t.Ranking(t.seasonRanking(t.season())).Find(p.ID)
		stats := Stats{
			Name: p.Name, Own: p.ID == c.Player, Streak: t.streak(m), Rating: t.ratingNow(m.Rating), Duels: m.Rating.Games,
			SeasonRank: season.Rank, SeasonPoints: season.Score, PuzzleRating: int(math.Round(m.Puzzles.Rating.Value)),
		}
		a.addRecord(&stats, m)
		return stats, nil
	})
}

// Totals sums the caller's own record over all the places that know them, and counts those. Ratings and ranks belong to one place, and are left out.
func (a *App) Totals(ctx context.Context, c *Caller) (stats Stats, places int, err error) {
	scopes, err := view(ctx, a, c, func(t *txn) ([]uint64, error) { return t.scopesOf(c.Player), nil })
	stats = Stats{Name: c.Name, Own: true}
	for _, scope := range scopes {
		if err == nil {
			err = a.read(ctx, scope, func(t *txn) error {
				if m := t.shownMember(c.Player); m.Games+m.Puzzles.Rating.Games+m.Puzzles.BestStreak > 0 {
					a.addRecord(&stats, m)
					places++
				}
				return nil
			})
		}
	}
	for i := range stats.Tallies {
		stats.Tallies[i].Recent = nil // the places' games have no common order
	}
	return stats, places, err
}

// addRecord adds to some stats what can be summed of a member's.
func (a *App) addRecord(stats *Stats, m storage.Member) {
	stats.Games += m.Games
	stats.Wins += m.Wins
	stats.Puzzles += m.Puzzles.Rating.Games
	stats.BestStreak, stats.BestPuzzleStreak = max(stats.BestStreak, m.Streak.Best), max(stats.BestPuzzleStreak, m.Puzzles.BestStreak)
	for _, stored := range m.Tallies {
		i := slices.IndexFunc(stats.Tallies, func(t Tally) bool { return t.Choice == Choice(stored.Choice) })
		if i < 0 {
			i, stats.Tallies = len(stats.Tallies), append(stats.Tallies, Tally{Choice: Choice(stored.Choice), Par: a.par(Choice(stored.Choice))})
		}
		sum := &stats.Tallies[i]
		sum.Games, sum.Raw, sum.Adjusted, sum.Recent = sum.Games+stored.Games, sum.Raw+stored.Raw, sum.Adjusted+stored.Adjusted, stored.Recent
		if knowsBest(stored) && (sum.Best == 0 || stored.Best < sum.Best) {
			sum.Best = stored.Best
		}
		sum.Wins = append(sum.Wins, make([]int, max(0, len(stored.Wins)-len(sum.Wins)))...)
		for column, wins := range stored.Wins {
			sum.Wins[column] += wins
		}
	}
	slices.SortStableFunc(stats.Tallies, func(a, b Tally) int { return b.Games - a.Games })
}

// knowsBest is false while the mean shows that a game of release 1, which kept no best, was better.
func knowsBest(t storage.Tally) bool { return t.Best != 0 && t.Best*t.Games <= t.Adjusted }

// par is 0 for rules that this version does not know.
func (a *App) par(choice Choice) int {
	rules, _ := preset(choice)
	s, err := a.solver(rules)
	if err != nil {
		return 0
	}
	return int(s.Par())
}

// addToStats counts an ended game in a player's record, and marks it if it is a best of theirs.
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
	sum.Recent = append(sum.Recent[max(0, len(sum.Recent)-trendGames+1):], b.Score)
	if !b.won() {
		return
	}
	column := min(len(b.Moves), longGame)
	better := Hundredths(b.Score) < Hundredths(sum.Best)
	b.FewestGuesses = sum.Games >= firstBestGame && column < fewest(sum.Wins)
	sum.Best = min(cmp.Or(sum.Best, b.Score), b.Score)
	b.BestScore = better && len(sum.Recent) >= firstBestGame && knowsBest(*sum)
	sum.Wins = append(sum.Wins, make([]int, max(0, column-len(sum.Wins)))...)
	sum.Wins[column-1]++
}
