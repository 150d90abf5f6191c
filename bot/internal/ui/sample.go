package ui

import (
	"mastermind/bot/internal/chat"
	"mastermind/game"
)

// Sample is one shape of message, made of invented views, for finding out whether Discord takes it.
type Sample struct {
	Name    string // in English, for a report
	Message chat.Message
	Picture *Picture
	Err     error // if it could not be made
}

// SampleName has markup and is as long as a name can be.
const SampleName = "*Sample_player* @here <#1> `#1234"

// SampleBoard is a channel's game with so many guesses by two players. Its ID is even, as no real board's is.
func SampleBoard(rules game.Rules, guesses int) Board {
	codes := rules.Codes()
	b := Board{ID: 2, Look: Look{Title: "kind.channel"}, Rules: rules, OwnerName: SampleName, Players: []Player{{Name: SampleName}, {Name: SampleName}}, CanHint: true, CanStop: true}
	for i := range guesses {
		guess := codes[i*len(codes)/guesses]
		b.Turns, b.Guessers = append(b.Turns, game.Turn{Guess: guess, Clue: rules.Score(codes[len(codes)-1], guess)}), append(b.Guessers, i%2)
	}
	return b
}

// SampleWin is a SampleBoard that its fifth guess has won, with some luck.
func SampleWin() Board {
	rules, _ := game.Preset(game.Animals, game.High)
	b := SampleBoard(rules, 5)
	b.Ending, b.Solution, b.Scored, b.Score, b.Par, b.Luck = Solved, b.Turns[4].Guess, true, 6000, 5770, 1000
	return b
}
