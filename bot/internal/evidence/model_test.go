package evidence

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"mastermind/game"
	"mastermind/game/solver"
)

// table plays model games. It knows codes by their index, and remembers each guess's clues.
type table struct {
	rules     game.Rules
	codes     []game.Code
	clues     map[game.Clue]uint8
	rows      [][]uint8 // by guess, then by secret
	coach     *solver.Solver
	random    *rand.Rand
	suggested map[string]game.Code
}

func newTable(rules game.Rules) *table {
	t := &table{rules: rules, suggested: map[string]game.Code{}, clues: map[game.Clue]uint8{}, random: rand.New(rand.NewPCG(16, 1))}
	eachCode(rules, nil, 0, func(code []byte) { t.codes = append(t.codes, game.Code(code)) })
	t.rows = make([][]uint8, len(t.codes))
	t.coach, _ = solver.New(rules) // only the player that follows it needs one
	return t
}

func (t *table) row(guess int) []uint8 {
	if t.rows[guess] == nil {
		t.rows[guess] = make([]uint8, len(t.codes))
		for secret, code := range t.codes {
			clue := t.rules.Score(code, t.codes[guess])
			id, known := t.clues[clue]
			if !known {
				id = uint8(len(t.clues))
				t.clues[clue] = id
			}
			t.rows[guess][secret] = id
		}
	}
	return t.rows[guess]
}

// player chooses a guess after the opening.
type player func(t *table, turns []game.Turn, fitting []int) int

// cost rates the sizes of the parts that a guess leaves; lower is better.
type cost func(sizes []int) float64

func entropy(sizes []int) (sum float64) {
	for _, n := range sizes {
		if n > 1 {
			sum += float64(n * int(1e6*math.Log(float64(n))))
		}
	}
	return sum
}

func knuth(sizes []int) float64 { return float64(slices.Max(sizes)) }

func mostParts(sizes []int) (sum float64) {
	for _, n := range sizes {
		sum -= float64(min(n, 1))
	}
	return sum
}

// cheapest returns the first of the guesses that cost least.
func (t *table) cheapest(guesses, fitting []int, by cost) (best int) {
	least := math.Inf(1)
	var sizes [256]int
	for _, guess := range guesses {
		row := t.row(guess)
		clear(sizes[:len(t.clues)])
		for _, secret := range fitting {
			sizes[row[secret]]++
		}
		if c := by(sizes[:len(t.clues)]); c < least {
			best, least = guess, c
		}
	}
	return best
}

func (t *table) everyCode() []int {
	all := make([]int, len(t.codes))
	for i := range all {
		all[i] = i
	}
	return all
}

func careful(t *table, _ []game.Turn, fitting []int) int { return fitting[t.random.IntN(len(fitting))] }

func casual(t *table, turns []game.Turn, fitting []int) int {
	if t.random.IntN(2) == 0 {
		return t.random.IntN(len(t.codes))
	}
	return careful(t, turns, fitting)
}

// novice stands for a field that differs as widely as people do. Package league's tests compare the two.
func (t *table) novice() player {
	care := 0.17 * t.random.ExpFloat64()
	return func(t *table, turns []game.Turn, fitting []int) int {
		if t.random.Float64() >= care {
			return t.random.IntN(len(t.codes))
		}
		return careful(t, turns, fitting)
	}
}

func keen(t *table, _ []game.Turn, fitting []int) int {
	return t.cheapest([]int{careful(t, nil, fitting), careful(t, nil, fitting), careful(t, nil, fitting)}, fitting, entropy)
}

func best(t *table, turns []game.Turn, _ []int) int {
	suggested := t.suggest(turns)
	return slices.IndexFunc(t.codes, func(code game.Code) bool { return t.rules.Wins(t.rules.Score(code, suggested)) })
}

// greedy plays the cheapest of all codes, and on a tie one that fits.
func greedy(by cost) player {
	known := map[string]int{}
	return func(t *table, turns []game.Turn, fitting []int) int {
		if len(fitting) <= 2 {
			return fitting[0]
		}
		key := fmt.Sprint(turns)
		if _, found := known[key]; !found {
			known[key] = t.cheapest(slices.Concat(fitting, t.everyCode()), fitting, by)
		}
		return known[key]
	}
}

// varying plays any fitting code at one move in five.
func varying(p player) player {
	return func(t *table, turns []game.Turn, fitting []int) int {
		if t.random.IntN(5) == 0 {
			return careful(t, turns, fitting)
		}
		return p(t, turns, fitting)
	}
}

// play returns a game with a random secret. Everyone opens as the coach does, where there is one.
func (t *table) play(p player) (turns []game.Turn) {
	secret, fitting := t.random.IntN(len(t.codes)), t.everyCode()
	choose := careful
	if t.coach != nil {
		choose = best
	}
	for guess := -1; guess != secret && len(turns) < t.rules.Ranked().Turns; choose = p {
		guess = choose(t, turns, fitting)
		turns = append(turns, game.Turn{Guess: t.codes[guess], Clue: t.rules.Score(t.codes[secret], t.codes[guess])})
		row := t.row(guess)
		fitting = slices.DeleteFunc(fitting, func(code int) bool { return row[code] != row[secret] })
	}
	return turns
}

// judged has so many players each play so many boards, and judges each player.
func (t *table) judged(p player, players, boards int) []Choices {
	all := make([]Choices, players)
	for i := range all {
		games := make([]Game, boards)
		for j := range games {
			turns := t.play(p)
			games[j] = Game{Rules: t.rules, Turns: turns, Own: slices.Repeat([]bool{true}, len(turns))}
			if t.coach != nil {
				games[j].Coach = t.suggest
			}
		}
		all[i] = Judge(games)
	}
	return all
}

// suggest remembers the coach's moves, which saves most of a long simulation's searches.
func (t *table) suggest(turns []game.Turn) game.Code {
	key := fmt.Sprint(turns)
	if t.suggested[key] == "" {
		t.suggested[key] = t.coach.Suggest(turns)
	}
	return t.suggested[key]
}

func percentMarked(players []Choices) float64 {
	marked := 0
	for _, c := range players {
		if c.SolverLike() {
			marked++
		}
	}
	return 100 * float64(marked) / float64(len(players))
}
