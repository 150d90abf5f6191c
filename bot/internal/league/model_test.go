package league

import (
	"cmp"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"mastermind/game"
	"mastermind/game/solver"
)

var modelDays = flag.Int("days", 0, "days that model players play for each figure, and novices in a field, by all rules (default: 60, by the small rules only)")

// A model player takes the best guess, or else one that fits the clues with
// some chance, or else any. All but novices type an answer that is certain.
type model struct {
	perfect, novice bool
	care            float64
}

var (
	perfect = model{perfect: true}
	careful = model{care: 1}
	casual  = model{care: 0.5}
	sprayer = model{}
)

// novice draws one of a field that differs as widely as people do: most are careless, and a few are good.
func (tb table) novice() model {
	const meanCare = 0.17
	return model{novice: true, care: min(meanCare*tb.random.ExpFloat64(), 1)}
}

// seating says who makes a guess, knowing how many codes still fit.
type seating func(turn, fitting int) int

func alone(int, int) int { return 0 }

// inTurn goes round the players, from one game into the next.
func inTurn(players int) seating {
	var guesses int
	return func(int, int) int {
		guesses++
		return guesses % players
	}
}

// firstIf seats the first player where a condition holds, and else the second.
func firstIf(condition func(turn, fitting int) bool) seating {
	return func(turn, fitting int) int {
		if condition(turn, fitting) {
			return 0
		}
		return 1
	}
}

// table plays seeded games by one rule set.
type table struct {
	t      *testing.T
	rules  game.Rules
	codes  []game.Code
	coach  *solver.Solver
	random *rand.Rand
	days   int
}

func eachTable(t *testing.T, test func(table)) {
	for _, rules := range game.Presets() {
		t.Run(string(rules.Mode)+" "+string(rules.Level), func(t *testing.T) {
			codes := rules.Codes()
			if *modelDays == 0 && len(codes) > 2000 {
				t.Skip("these rules are slow, and need -days")
			}
			t.Parallel()
			coach, err := solver.New(rules)
			if err != nil {
				t.Fatal(err)
			}
			test(table{t, rules, codes, coach, rand.New(rand.NewPCG(1, 2)), cmp.Or(*modelDays, 60)})
		})
	}
}

// late is how many guesses it takes for a game to stay its player's.
func (tb table) late() int { return int(tb.coach.Par()) / WholeGame }

func (tb table) pick(codes []game.Code) game.Code { return codes[tb.random.IntN(len(codes))] }

func (tb table) play(seats seating, players []model) (g game.Game, guessers []int) {
	g, err := game.New(tb.rules, tb.pick(tb.codes))
	if err != nil {
		tb.t.Fatal(err)
	}
	for fitting := slices.Clone(tb.codes); !g.Over(); {
		seat, before := seats(g.Played(), len(fitting)), g.Played()
		for g.Played() == before { // a repeated guess is refused, and drawn again
			g, _ = g.Guess(tb.choose(players[seat], g, fitting))
		}
		last := g.Turns()[before]
		fitting = slices.DeleteFunc(fitting, func(code game.Code) bool { return tb.rules.Score(code, last.Guess) != last.Clue })
		guessers = append(guessers, seat)
	}
	return g, guessers
}

func (tb table) choose(player model, g game.Game, fitting []game.Code) game.Code {
	switch {
	case player.perfect:
		return tb.coach.Suggest(g.Turns())
	case len(fitting) == 1 && !player.novice || tb.random.Float64() < player.care:
		return tb.pick(fitting)
	}
	return tb.pick(tb.codes)
}

// addGame plays a game, and adds it to each player's day.
func (tb table) addGame(days []DayScore, seats seating, players []model) {
	g, guessers := tb.play(seats, players)
	first := guessers[0]
	lone := slices.IndexFunc(guessers, func(seat int) bool { return seat != first })
	own := lone < 0 || StaysOwn(tb.coach, tb.rules, g.Turns()[:lone])
	if own && days[first].Counted < CountedGames {
		days[first].Counted++
		switch par := int(tb.coach.Par()); {
		case lone >= 0:
			days[first] = days[first].WithOwn(SoloPoints(ScoreIfFinished(tb.coach, tb.rules, g.Turns()[:lone], g.Solution()), par))
		case g.Status() == game.Won:
			days[first] = days[first].WithOwn(SoloPoints(int(tb.coach.Adjusted(g.Turns())), par))
		}
	}
	if lone < 0 {
		return
	}
	for player, share := range SeasonShares(tb.coach, tb.rules, Grades(tb.coach, g.Turns()), guessers, len(players)) {
		if !own || player != first {
			days[player] = days[player].WithShare(share)
		}
	}
}

// mostGames ends the day of a player who never fills it.
const mostGames = 15

// day plays until the first player's day is full.
func (tb table) day(seats seating, players ...model) DayScore {
	days := make([]DayScore, len(players))
	for games := 0; games < mostGames*len(players) && days[0].Shared.Size < days[0].room(); games++ {
		tb.addGame(days, seats, players)
	}
	return days[0]
}

// mean is the mean of what the table's days earn.
func (tb table) mean(day func() DayScore) (mean float64) {
	for range tb.days {
		mean += float64(day().Points()) / float64(tb.days)
	}
	return mean
}

// earnings is the first player's mean points for a full day.
func (tb table) earnings(seats seating, players ...model) float64 {
	return tb.mean(func() DayScore { return tb.day(seats, players...) })
}
