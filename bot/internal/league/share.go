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
	pay := [...]int{Sound: size, Careless: size / 3}
	shares, paid := make([]Share, players), make([]int, players)
	for i, grade := range grades {
		if grade == Sound || grade == Careless {
			shares[guessers[i]].Size += size
			paid[guessers[i]] += pay[grade]
		}
	}
	for player, size := range paid {
		shares[player].Points = (SharedWorth(rules)*size + WholeGame/2) / WholeGame
	}
	return shares
}

// StaysOwn reports whether a game in which one player has made these guesses remains their counted game when someone
// else steps in. It is then scored by ScoreIfFinished, so their latest guess must fit the clues, or random guesses would
// earn nearly as much as care. Any other game is given back, or a troll could spoil it. That lets a second account
// undo a game too, but the points must then still be won in another.
func StaysOwn(coach *solver.Solver, rules game.Rules, turns []game.Turn) bool {
	n := len(turns)
	return n >= int(coach.Par())/WholeGame && rules.Fits(turns[n-1].Guess, turns[:n-1])
}

// ScoreIfFinished returns the adjusted score of an unfinished game whose player goes on with care. With the luck
// taken out, the secret as the next guess stands for any code that fits.
func ScoreIfFinished(coach *solver.Solver, rules game.Rules, turns []game.Turn, secret game.Code) int {
	return int(coach.Adjusted(append(slices.Clone(turns), game.Turn{Guess: secret, Clue: rules.Score(secret, secret)})))
}
