package league

import (
	"math/rand/v2"
	"slices"
	"testing"

	"mastermind/game"
	"mastermind/game/solver"
)

// A model player takes the best guess, or else one that fits the clues with
// some chance, or else any. All of them type an answer that is certain.
type model struct {
	perfect bool
	care    float64
}

var (
	perfect = model{perfect: true}
	careful = model{care: 1}
	casual  = model{care: 0.5}
	sprayer = model{}
)

// seating says who makes a guess, knowing how many codes still fit.
type seating func(turn, fitting int) int

func alone(int, int) int { return 0 }

// table plays seeded games by one rule set.
type table struct {
	t      *testing.T
	rules  game.Rules
	codes  []game.Code
	coach  *solver.Solver
	random *rand.Rand
}

func eachTable(t *testing.T, test func(table)) {
	for _, rules := range game.Presets() {
		t.Run(string(rules.Mode)+" "+string(rules.Level), func(t *testing.T) {
			t.Parallel()
			coach, err := solver.New(rules)
			if err != nil {
				t.Fatal(err)
			}
			test(table{t, rules, rules.Codes(), coach, rand.New(rand.NewPCG(1, 2))})
		})
	}
}

func (tb table) pick(codes []game.Code) game.Code { return codes[tb.random.IntN(len(codes))] }

func (tb table) play(seats seating, players []model) (g game.Game, guessers []int) {
	g, err := game.New(tb.rules, tb.pick(tb.codes))
	if err != nil {
		tb.t.Fatal(err)
	}
	for fitting := slices.Clone(tb.codes); !g.Over(); {
		seat, guess := seats(g.Played(), len(fitting)), tb.pick(tb.codes)
		if players[seat].perfect {
			guess = tb.coach.Suggest(g.Turns())
		} else if len(fitting) == 1 || tb.random.Float64() < players[seat].care {
			guess = tb.pick(fitting)
		}
		if g, err = g.Guess(guess); err != nil {
			continue // a repeated guess is drawn again
		}
		clue := g.Turns()[g.Played()-1].Clue
		fitting = slices.DeleteFunc(fitting, func(code game.Code) bool { return tb.rules.Score(code, guess) != clue })
		guessers = append(guessers, seat)
	}
	return g, guessers
}

// earnings returns each player's mean points for a game.
func (tb table) earnings(seats seating, players ...model) []float64 {
	games := 60.0
	if players[0].perfect || len(tb.codes) > 10_000 {
		games = 16 // these are slow
	}
	means := make([]float64, len(players))
	for range int(games) {
		g, guessers := tb.play(seats, players)
		won := g.Status() == game.Won
		if len(players) > 1 {
			for player, points := range SharedPoints(tb.coach.Remaining(g.Turns()), guessers, len(players), won) {
				means[player] += float64(points) / games
			}
		} else if won {
			means[0] += float64(SoloPoints(int(tb.coach.Adjusted(g.Turns())), int(tb.coach.Par()))) / games
		}
	}
	return means
}

func TestNoModeIsAFarm(t *testing.T) {
	eachTable(t, func(tb table) {
		var means []float64
		for _, player := range []model{perfect, careful, casual, sprayer} {
			means = append(means, tb.earnings(alone, player)[0])
		}
		tb.t.Logf("perfect, careful, casual, sprayer: %.0f", means)
		if means[0] < 95 || means[0] > 105 || means[1] < 80 || means[1] > 101 || means[2] > means[1]-3 || means[3] > means[2]-3 {
			tb.t.Error("good play should earn about 100, and careless play less")
		}
	})
}

func TestWaitingForACertainAnswerEarnsLittle(t *testing.T) {
	eachTable(t, func(tb table) {
		means := tb.earnings(func(_, fitting int) int { return min(fitting-1, 1) }, careful, careful)
		tb.t.Logf("waiter, worker: %.0f", means)
		if means[0] > winBonus || means[1] < 10*means[0] {
			tb.t.Error("the waiter should earn under a tenth of what the worker does")
		}
	})
}

func TestSprayingEarnsLessThanThinking(t *testing.T) {
	eachTable(t, func(tb table) {
		// The first guess is as good from anyone, so each opens half of the games.
		var opener int
		turns := func(cycle int) seating {
			return func(turn, _ int) int {
				if turn == 0 {
					opener++
				}
				return min((turn+opener)%cycle, 1)
			}
		}
		even := tb.earnings(turns(2), careful, sprayer)
		tb.t.Logf("thinker, sprayer, in turn: %.0f", even)
		if even[0] <= even[1] {
			tb.t.Error("the thinker should earn more")
		}
		thinking, spraying := tb.earnings(turns(4), careful, careful)[1], tb.earnings(turns(4), careful, sprayer)[1]
		tb.t.Logf("with three guesses in four: %.0f by thinking, %.0f by spraying", thinking, spraying)
		if thinking <= spraying {
			tb.t.Error("even someone who takes most of the turns should do better by thinking")
		}
	})
}

func TestASecondAccountIsNoFarm(t *testing.T) {
	eachTable(t, func(tb table) {
		// The second account takes no credit: it only types the answer once that is certain.
		helped := func(_, fitting int) int { return 1 - min(fitting-1, 1) }
		for _, player := range []model{careful, casual, sprayer} {
			solo, team := tb.earnings(alone, player)[0], tb.earnings(helped, player, player)
			tb.t.Logf("care %.1f: %.0f alone, %.0f as a team", player.care, solo, team)
			if team[0] >= solo {
				tb.t.Error("the first account should earn less than it does alone")
			}
		}
	})
}
