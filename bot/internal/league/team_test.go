package league

import (
	"math/rand/v2"
	"slices"
	"testing"

	"mastermind/game"
	"mastermind/game/solver"
)

// modelTotals plays five classic boards for each of some model players, and returns their totals in hundredths.
// care is how often a guess fits the clues so far; the other guesses are random.
func modelTotals(t *testing.T, random *rand.Rand, players int, care float64) (totals []int) {
	t.Helper()
	rules, _ := game.Preset(game.Classic, game.High)
	coach, err := solver.New(rules)
	if err != nil {
		t.Fatal(err)
	}
	codes := rules.Codes()
	board := func() int {
		secret, left := codes[random.IntN(len(codes))], slices.Clone(codes)
		var turns []game.Turn
		for len(turns) < rules.Turns {
			guess := left[random.IntN(len(left))]
			if random.Float64() > care {
				guess = codes[random.IntN(len(codes))]
			}
			clue := rules.Score(secret, guess)
			if turns = append(turns, game.Turn{Guess: guess, Clue: clue}); guess == secret {
				return min(int(coach.Adjusted(turns)), 1000*rules.Turns)
			}
			left = slices.DeleteFunc(left, func(code game.Code) bool { return rules.Score(code, guess) != clue })
		}
		return 1000 * (rules.Turns + 1)
	}
	for range players {
		totals = append(totals, (board()+board()+board()+board()+board())/10)
	}
	return totals
}

const worstModelTotal = 5 * 1300

func totalOfTeam(totals []int) int {
	return TeamTotal(slices.Sorted(slices.Values(totals)), worstModelTotal)
}

// With -v, this prints the figures of docs/fairness.md.
func TestASmallTeamCanBeatALargeOne(t *testing.T) {
	t.Parallel()
	const events, pool = 2000, 200
	random := rand.New(rand.NewPCG(17, 1))
	careful, casual := modelTotals(t, random, pool, 1), modelTotals(t, random, pool, 0.4)
	team := func(from []int, size int) (totals []int) {
		for _, i := range random.Perm(pool)[:size] {
			totals = append(totals, from[i])
		}
		return totals
	}
	for _, c := range []struct {
		name         string
		size, others int
		against      []int
		least, most  int // percent
	}{
		{"casual", 3, 10, casual, 90, 100}, {"casual", 3, 30, casual, 70, 100}, {"casual", 2, 10, casual, 10, 90},
		{"careful", 3, 3, careful, 40, 60}, {"careful", 3, 10, careful, 5, 50},
	} {
		wins := 0
		for range events {
			if totalOfTeam(team(careful, c.size)) < totalOfTeam(team(c.against, c.others)) {
				wins++
			}
		}
		percent := (100*wins + events/2) / events
		t.Logf("%d careful players beat %d %s ones in %d%% of events", c.size, c.others, c.name, percent)
		if percent < c.least || percent > c.most {
			t.Errorf("want %d%% to %d%%", c.least, c.most)
		}
	}
}

func TestANewcomerNeverHurtsTheirTeam(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(17, 2))
	players := slices.Concat(modelTotals(t, random, 10, 1), modelTotals(t, random, 20, 0.1), []int{worstModelTotal})
	for range 2000 {
		var team []int
		for range 6 {
			before := totalOfTeam(team)
			team = append(team, players[random.IntN(len(players))])
			if after := totalOfTeam(team); after > before {
				t.Fatalf("the last of %v took the team from %d to %d", team, before, after)
			}
		}
	}
}
