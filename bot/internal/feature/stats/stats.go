package stats

import (
	"context"
	"math"
	"slices"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/rank"
	"mastermind/game"
	"mastermind/storage"
)

// Stats is a player's record in one server, in their direct messages, or summed over all of them.
type Stats struct {
	Name                     string
	Own                      bool // it is the caller's
	Games, Wins              int
	Tallies                  []Tally // the most played first
	Streak, BestStreak       int
	Duels, DuelsWon          int // against people
	Rating                   int // 0 without a rated duel
	SeasonRank, SeasonPoints int // 0 if they have no points

	Puzzles, PuzzleRating, BestPuzzleStreak int
}

// Empty reports that there is nothing to show.
func (s Stats) Empty() bool {
	return s.Games == 0 && s.Duels == 0 && s.Rating == 0 && s.SeasonRank == 0 && s.Puzzles == 0 && s.BestPuzzleStreak == 0
}

// Tally sums the games of one rule set that a player played alone and unaided. Its scores are adjusted, in thousandths.
type Tally struct {
	storage.Choice
	Games      int
	Wins       []int // by the number of guesses, from 1
	Adjusted   int
	Par        int
	UnsolvedAs int   // the guesses that an unsolved game counts as
	Best       int   // 0 for none
	Recent     []int // oldest first
}

// Fewest returns the guesses of the quickest win, or 0. Long games are counted together, so it may have taken more.
func (t Tally) Fewest() (guesses int, orMore bool) {
	guesses = board.Fewest(t.Wins)
	return guesses, guesses == board.LongGame
}

// Unsolved counts the games that were lost or given up.
func (t Tally) Unsolved() int {
	unsolved := t.Games
	for _, wins := range t.Wins {
		unsolved -= wins
	}
	return unsolved
}

// Trend returns how many games each half of the recent ones has, and the mean score of each. With fewer than six games there are no halves.
func (t Tally) Trend() (games, earlier, later int) {
	if games = len(t.Recent) / 2; games < 3 {
		return 0, 0, 0
	}
	mean := func(scores []int) (sum int) {
		for _, score := range scores {
			sum += score
		}
		return sum / len(scores)
	}
	latest := t.Recent[len(t.Recent)-2*games:]
	return games, mean(latest[:games]), mean(latest[games:])
}

// Get returns a player's record.
func Get(ctx context.Context, a *core.App, c *core.Caller, p core.Person) (Stats, error) {
	return core.View(ctx, a, c, func(t *core.Tx) (Stats, error) {
		m, _ := t.Members().Get(p.ID)
		if hasScoreToBeat(t, m) { // the change in their mean would give it away
			return Stats{}, core.OwnOpponent
		}
		season, _ := t.Ranking(rank.SeasonID(t, t.Season())).Find(p.ID)
		stats := Stats{
			Name: p.Name, Own: p.ID == c.Player, Streak: rank.Streak(t, m), Rating: int(math.Round(m.Rating.Value)),
			SeasonRank: season.Rank, SeasonPoints: season.Score, PuzzleRating: int(math.Round(m.Puzzles.Rating.Value)),
		}
		addRecord(a, &stats, m)
		return stats, nil
	})
}

// Totals sums the caller's own record over all the places that know them, and counts those. Ratings and ranks belong to one place, and are left out.
func Totals(ctx context.Context, a *core.App, c *core.Caller) (stats Stats, places int, err error) {
	scopes, err := core.View(ctx, a, c, func(t *core.Tx) ([]uint64, error) { return core.ScopesOf(t, c.Player), nil })
	stats = Stats{Name: c.Name, Own: true}
	for _, scope := range scopes {
		if err == nil {
			err = a.ViewScope(ctx, scope, func(t *core.Tx) error {
				if m := core.MemberIfIntact(t, c.Player); m.Games+m.Puzzles.Rating.Games+m.Puzzles.BestStreak > 0 {
					addRecord(a, &stats, m)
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
func addRecord(a *core.App, stats *Stats, m storage.Member) {
	stats.Games += m.Games
	stats.Wins += m.Wins
	duels := m.PastRivals
	for _, rival := range m.Rivals {
		duels = duels.Plus(rival)
	}
	stats.Duels += duels.Wins + duels.Losses + duels.Draws
	stats.DuelsWon += duels.Wins
	stats.Puzzles += m.Puzzles.Rating.Games
	stats.BestStreak, stats.BestPuzzleStreak = max(stats.BestStreak, m.Streak.Best), max(stats.BestPuzzleStreak, m.Puzzles.BestStreak)
	for _, stored := range m.Tallies {
		i := slices.IndexFunc(stats.Tallies, func(t Tally) bool { return t.Choice == stored.Choice })
		if i < 0 {
			rules, _ := board.Preset(stored.Choice)
			i, stats.Tallies = len(stats.Tallies), append(stats.Tallies, Tally{Choice: stored.Choice, Par: par(a, rules), UnsolvedAs: core.Unsolved(storage.Rules(rules))})
		}
		sum := &stats.Tallies[i]
		sum.Games, sum.Adjusted, sum.Recent = sum.Games+stored.Games, sum.Adjusted+stored.Adjusted, stored.Recent
		if board.KnowsBest(stored) && (sum.Best == 0 || stored.Best < sum.Best) {
			sum.Best = stored.Best
		}
		sum.Wins = append(sum.Wins, make([]int, max(0, len(stored.Wins)-len(sum.Wins)))...)
		for column, wins := range stored.Wins {
			sum.Wins[column] += wins
		}
	}
	slices.SortStableFunc(stats.Tallies, func(a, b Tally) int { return b.Games - a.Games })
}

// par is 0 for rules that this version does not know.
func par(a *core.App, rules game.Rules) int {
	s, err := a.Solver(rules)
	if err != nil {
		return 0
	}
	return int(s.Par())
}

// hasScoreToBeat reports whether one of a member's latest games is such a board.
func hasScoreToBeat(t *core.Tx, m storage.Member) bool {
	return slices.ContainsFunc(m.Finished, func(id uint64) (opponents bool) {
		b, found := board.LoadIfIntact(t, id)
		t.Try(func() { opponents = found && board.HoldsScoreToBeat(t, b) }) // damage elsewhere must not cost the statistics
		return opponents
	})
}
