package league

import (
	"slices"

	"mastermind/game"
	"mastermind/game/solver"
)

// WholeGame is the Size of one counted game.
const WholeGame = 1000

// Share is a player's part in a shared game.
type Share struct {
	Points int
	Size   int // how much of their day it takes, in thousandths of a counted game
}

// upTo cuts a share down to a size, and its points in proportion.
func (s Share) upTo(size int) Share {
	if size = max(size, 0); s.Size <= size {
		return s
	}
	return Share{(s.Points*size + s.Size/2) / s.Size, size}
}

// SharedWorth is what a whole game's worth of sound guesses earns. It lies just under what careful play earns
// alone, so that friends lose little and a second account gains nothing.
func SharedWorth(rules game.Rules) int {
	if rules.Feedback == game.Marks {
		return 83 // here a code that fits is further from the best guess
	}
	return 90
}

// freeGuesses is about how many guesses of a game, in thousandths, are its opening or a certain answer.
const freeGuesses = 1500

// Grade is how a guess counts in a shared game.
type Grade uint8

// The grades.
const (
	Free     Grade = iota // the opening, or a certain answer: it neither takes nor earns
	Sound                 // it earns in full
	Careless              // it earns a third
	Wasted                // it missed the one code that was left: it neither takes nor earns
)

// counts reports whether a guess takes a part of its player's day.
func (g Grade) counts() bool { return g == Sound || g == Careless }

// pay returns what a guess that counts earns, where a sound one earns so much.
func (g Grade) pay(full int) int {
	if g == Careless {
		return full / 3
	}
	return full
}

// Grades judges each guess by itself, by the clues that stood before it, so nothing that comes later can lower a share.
func Grades(coach *solver.Solver, turns []game.Turn) []Grade {
	remaining, sound := coach.Remaining(turns), coach.Sound(turns)
	grades := make([]Grade, len(turns))
	for i := 1; i < len(turns); i++ {
		switch certain := remaining[i] == 1; {
		case certain && sound[i]:
		case certain:
			grades[i] = Wasted
		case sound[i]:
			grades[i] = Sound
		default:
			grades[i] = Careless
		}
	}
	return grades
}

// SeasonShares returns each player's share of a game. guessers[i] is the player, counted from 0, who made guess i.
// Each guess among several codes takes a fixed part of a game. Novices make most of theirs after only one is left,
// so if those took a part too, they would fill the day with nothing.
func SeasonShares(coach *solver.Solver, rules game.Rules, grades []Grade, guessers []int, players int) []Share {
	size := WholeGame * WholeGame / (int(coach.Par()) - freeGuesses)
	shares, paid := make([]Share, players), make([]int, players)
	for i, grade := range grades {
		if grade.counts() {
			shares[guessers[i]].Size += size
			paid[guessers[i]] += grade.pay(size)
		}
	}
	for player, size := range paid {
		shares[player].Points = (SharedWorth(rules)*size + WholeGame/2) / WholeGame
	}
	return shares
}

// StaysOwn reports whether a game that one player has made so many guesses in remains their counted game when
// someone else steps in. If they got it back this late, a second account could undo every game that went badly.
func StaysOwn(coach *solver.Solver, guesses int) bool { return guesses >= int(coach.Par())/WholeGame }

// KeptPoints returns the points for an unfinished game that StaysOwn. It is scored as if its player went on with
// care: with the luck taken out, the secret as the next guess stands for any code that fits. If their latest
// guess gives no reason to expect that, they get only the part that their guesses would earn in a shared game.
// Otherwise a few random guesses and a second account would pay nearly as well as care.
func KeptPoints(coach *solver.Solver, rules game.Rules, turns []game.Turn, secret game.Code) int {
	score := int(coach.Adjusted(append(slices.Clone(turns), game.Turn{Guess: secret, Clue: rules.Score(secret, secret)})))
	points := SoloPoints(min(score, rules.Ranked().Turns*Thousandths), int(coach.Par()))
	grades := Grades(coach, turns)
	var paid, full int
	for _, grade := range grades {
		if grade.counts() {
			paid, full = paid+grade.pay(WholeGame), full+WholeGame
		}
	}
	if full == 0 || grades[len(grades)-1] == Sound {
		return points
	}
	return (points*paid + full/2) / full
}
