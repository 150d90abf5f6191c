package league

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"mastermind/game"
	"mastermind/game/solver"
)

// result is a ranked board as contests count it, in thousandths of a guess.
type result struct {
	raw, adjusted int
	solved        bool
}

func byGuesses(r result) int { return r.raw }
func byScore(r result) int   { return r.adjusted }

func (tb table) resultOf(g game.Game) result {
	score := int(tb.coach.Adjusted(g.Turns()))
	if g.Status() != game.Won {
		return result{raw: score, adjusted: score}
	}
	return result{g.Played() * Thousandths, min(score, tb.rules.Turns*Thousandths), true}
}

// entrant is a model player with a stock of ranked boards, from which each contest draws some.
type entrant struct {
	model
	boards []result
}

func (tb table) entrant(player model) entrant {
	const stock = 20
	tb.rules = tb.rules.Ranked()
	e := entrant{model: player}
	for range stock {
		g, _ := tb.play(alone, []model{player})
		e.boards = append(e.boards, tb.resultOf(g))
	}
	return e
}

func (tb table) novices() (field []entrant) {
	for range tb.days {
		field = append(field, tb.entrant(tb.novice()))
	}
	return field
}

func (tb table) carefulOnes() (field []entrant) {
	for range tb.days / 5 {
		field = append(field, tb.entrant(careful))
	}
	return field
}

// contest draws so many entrants of a field, each with so many of their boards.
func (tb table) contest(field []entrant, entrants, boards int) (drawn []entrant) {
	for _, i := range tb.random.Perm(len(field))[:entrants] {
		e := entrant{model: field[i].model}
		for _, j := range tb.random.Perm(len(field[i].boards))[:boards] {
			e.boards = append(e.boards, field[i].boards[j])
		}
		drawn = append(drawn, e)
	}
	return drawn
}

func sum(boards []result, by func(result) int) (total int) {
	for _, board := range boards {
		total += by(board)
	}
	return total
}

// tally counts how often something held.
type tally struct{ held, tried int }

func (c *tally) add(held bool) {
	if c.tried++; held {
		c.held++
	}
}

func (c *tally) percent() float64 { return 100 * float64(c.held) / float64(c.tried) }

// betterAhead returns the percentage of pairs in which a novice is ahead of one with under half their care. A tie is not.
func betterAhead(field []model, ahead func(better, worse int) bool) float64 {
	var pairs tally
	for i, better := range field {
		for j, worse := range field {
			if better.care > 2*worse.care {
				pairs.add(ahead(i, j))
			}
		}
	}
	return pairs.percent()
}

func correlation(pairs [][2]float64) float64 {
	var x, y, xx, yy, xy float64
	for _, p := range pairs {
		x, y, xx, yy, xy = x+p[0], y+p[1], xx+p[0]*p[0], yy+p[1]*p[1], xy+p[0]*p[1]
	}
	n := float64(len(pairs))
	return (n*xy - x*y) / math.Sqrt((n*xx-x*x)*(n*yy-y*y))
}

// The people are those of docs/fairness.md, who played about ten games each, with 256 codes.
func TestNovicesPlayAsPeopleDid(t *testing.T) {
	t.Parallel()
	classic, _ := game.Preset(game.Classic, game.High)
	rules, _ := classic.Resize(4, 4, true)
	coach, err := solver.New(rules)
	if err != nil {
		t.Fatal(err)
	}
	tb := table{t: t, rules: rules, codes: rules.Codes(), coach: coach, random: rand.New(rand.NewPCG(1, 2))}
	var fitted, solved tally
	var raw, adjusted [][2]float64
	for range 2000 {
		player := tb.novice()
		var boards []result
		for range 10 {
			g, _ := tb.play(alone, []model{player})
			for turns, i := g.Turns(), 1; i < len(turns); i++ {
				fitted.add(rules.Fits(turns[i].Guess, turns[:i]))
			}
			solved.add(g.Status() == game.Won)
			boards = append(boards, tb.resultOf(g))
		}
		halves := func(by func(result) int) [2]float64 {
			return [2]float64{float64(sum(boards[:5], by)), float64(sum(boards[5:], by))}
		}
		raw, adjusted = append(raw, halves(byGuesses)), append(adjusted, halves(byScore))
	}
	got := []float64{fitted.percent() / 100, solved.percent() / 100, correlation(raw), correlation(adjusted)}
	people := []float64{0.17, 0.62, 0.763, 0.788}
	t.Logf("guesses that fit, games solved, and one half against the other by guesses and by score: %.3f", got)
	if !slices.EqualFunc(got, people, func(a, b float64) bool { return math.Abs(a-b) < 0.03 }) {
		t.Errorf("people had %.3f", people)
	}
}
