package game

import (
	"fmt"
	"slices"
)

// Status is where a game stands.
type Status uint8

// A game starts InProgress, and no other status ever changes.
const (
	InProgress Status = iota
	Won
	Lost
	Stopped
)

// Turn is a guess and its clue.
type Turn struct {
	Guess Code
	Clue  Clue
}

// Game is a value: a move returns a new game and leaves the old one as it was.
// It gives up its secret only once it is over.
type Game struct {
	rules  Rules
	secret Code
	turns  []Turn
	status Status
}

// New starts a game, or rebuilds one from the guesses that it has accepted.
func New(rules Rules, secret Code, guesses ...Code) (Game, error) {
	if !rules.playable() {
		return Game{}, errUnplayable
	}
	if err := rules.Check(secret); err != nil {
		return Game{}, fmt.Errorf("the secret: %w", err)
	}
	g := Game{rules: rules, secret: secret, turns: make([]Turn, 0, len(guesses))}
	for _, guess := range guesses {
		if err := g.admits(guess); err != nil {
			return Game{}, err
		}
		g.play(guess)
	}
	return g, nil
}

// Guess plays a code. Its error is ErrOver or a *GuessError.
func (g Game) Guess(code Code) (Game, error) {
	if err := g.admits(code); err != nil {
		return g, err
	}
	for i, turn := range g.turns {
		// Two guesses are the same move when one would win against the other.
		if g.rules.Wins(g.rules.Score(turn.Guess, code)) {
			return g, &GuessError{Fault: AlreadyGuessed, Count: i + 1, Text: string(turn.Guess)}
		}
	}
	for i, turn := range g.turns {
		if g.rules.Hard && g.rules.Score(code, turn.Guess) != turn.Clue {
			return g, &GuessError{Fault: DoesNotFit, Count: i + 1}
		}
	}
	g.turns = slices.Clip(g.turns) // so that appending cannot write into the old game's array
	g.play(code)
	return g, nil
}

func (g *Game) admits(code Code) error {
	if g.Over() {
		return ErrOver
	}
	return g.rules.Check(code)
}

func (g *Game) play(code Code) {
	clue := g.rules.Score(g.secret, code)
	g.turns = append(g.turns, Turn{code, clue})
	switch {
	case g.rules.Wins(clue):
		g.status = Won
	case len(g.turns) == g.rules.Turns:
		g.status = Lost
	}
}

// Stop gives the game up. One that is over stays as it is.
func (g Game) Stop() Game {
	if !g.Over() {
		g.status = Stopped
	}
	return g
}

// Rules returns the rules that the game is played by.
func (g Game) Rules() Rules { return g.rules }

// Status returns where the game stands.
func (g Game) Status() Status { return g.status }

// Over reports whether the game has ended, in whatever way.
func (g Game) Over() bool { return g.status != InProgress }

// Played returns the number of guesses so far.
func (g Game) Played() int { return len(g.turns) }

// Turns returns a copy of the guesses so far, with their clues.
func (g Game) Turns() []Turn { return slices.Clone(g.turns) }

// Solution returns the secret of a game that is over, and "" before then.
func (g Game) Solution() Code {
	if !g.Over() {
		return ""
	}
	return g.secret
}

// String keeps the secret out of logs.
func (g Game) String() string {
	return fmt.Sprintf("%s %s after %d guesses", g.rules.Mode, g.rules.Level, len(g.turns))
}
