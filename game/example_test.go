package game_test

import (
	"fmt"
	"log"

	"mastermind/game"
	"mastermind/game/parse"
)

func Example() {
	rules, err := game.Preset(game.Animals, game.High)
	if err != nil {
		log.Fatal(err)
	}
	g, err := game.New(rules, "CDAT") // a real game takes its secret from rules.Draw
	if err != nil {
		log.Fatal(err)
	}
	for _, typed := range []string{"rads", "Cat Dog Ant Fox", "🐱 🐜 🐶 🐍", "||C D A T||"} {
		code, err := parse.Guess(rules, typed, nil)
		if err == nil {
			g, err = g.Guess(code)
		}
		if err != nil {
			fmt.Println(err)
			continue
		}
		clue := g.Turns()[g.Played()-1].Clue
		fmt.Printf("%s: %d correct, %d in place\n", code, clue.Right, clue.Exact)
	}
	fmt.Println("won:", g.Status() == game.Won)
	// Output:
	// RADS: 2 correct, 0 in place
	// "Fox" is no symbol
	// CADS: 3 correct, 1 in place
	// CDAT: 4 correct, 4 in place
	// won: true
}
