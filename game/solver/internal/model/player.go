// Package model holds the model players that the adjusted score is calibrated and tested with.
package model

import (
	"math/rand/v2"

	"mastermind/game"
	"mastermind/game/solver/internal/search"
)

// Care is how often a model player picks a guess from the codes that fit the
// clues. The other guesses are any code at all.
type Care float64

// The model players.
const (
	Careful Care = 1
	Casual  Care = 0.5
)

// Table plays seeded games. It is not safe for concurrent use.
type Table struct {
	space  *search.Space
	random *rand.Rand
	room   []search.Code
}

// NewTable returns a table whose games depend only on the seed.
func NewTable(space *search.Space, seed uint64) *Table {
	return &Table{space, rand.New(rand.NewPCG(seed, 0)), make([]search.Code, len(space.All))}
}

// Play plays until a random secret is found, however long that takes.
func (t *Table) Play(care Care) []game.Turn {
	rules, set := t.space.Rules, t.space.All
	secret := t.pick(set)
	var turns []game.Turn
	for {
		from := set
		if t.random.Float64() >= float64(care) {
			from = t.space.All
		}
		guess := t.pick(from)
		turn := game.Turn{Guess: guess, Clue: rules.Score(secret, guess)}
		if turns = append(turns, turn); rules.Wins(turn.Clue) {
			return turns
		}
		set = t.space.Clue(turn).Filter(t.room, set)
	}
}

func (t *Table) pick(set []search.Code) game.Code {
	return t.space.Spell(set[t.random.IntN(len(set))])
}
