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

// The levels of care.
const (
	Careful Care = 1
	Casual  Care = 0.5
)

// Player plays seeded games. It is not safe for concurrent use.
type Player struct {
	space  *search.Space
	random *rand.Rand
	buffer []search.Code
}

// NewPlayer returns a player whose games depend only on the seed.
func NewPlayer(space *search.Space, seed uint64) *Player {
	return &Player{space, rand.New(rand.NewPCG(seed, 0)), make([]search.Code, len(space.All))}
}

// Play plays until a random secret is found, however long that takes.
func (p *Player) Play(care Care) []game.Turn {
	rules, set := p.space.Rules, p.space.All
	secret := p.pick(set)
	var turns []game.Turn
	for {
		from := set
		if p.random.Float64() >= float64(care) {
			from = p.space.All
		}
		guess := p.pick(from)
		turn := game.Turn{Guess: guess, Clue: rules.Score(secret, guess)}
		turns = append(turns, turn)
		if rules.Wins(turn.Clue) {
			return turns
		}
		set = p.space.Clue(turn).Filter(p.buffer, set)
	}
}

func (p *Player) pick(set []search.Code) game.Code {
	return p.space.Spell(set[p.random.IntN(len(set))])
}
