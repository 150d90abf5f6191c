package search

import (
	"testing"

	"mastermind/game"
)

// BenchmarkCompare tallies the clues that one guess gets from 4,096 codes of super high, in three ways.
func BenchmarkCompare(b *testing.B) {
	s := preset(b, game.Super, game.High)
	var set []Code
	var spelled []game.Code
	for i := range 4096 {
		code := s.All[i*4099%len(s.All)]
		set, spelled = append(set, code), append(spelled, s.Spell(code))
	}
	run := func(name string, compare func(guess int)) {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				compare(i % len(set))
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(len(set)), "ns/comparison")
		})
	}
	var counts [countClasses]int
	run("plain", func(guess int) {
		for _, secret := range spelled {
			clue := s.Rules.Score(secret, spelled[guess])
			counts[countClass(clue.Exact, clue.Right)]++
		}
	})
	tally := s.NewTally()
	tally.Load(set)
	run("packed", func(guess int) { tally.Split(set[guess]) })
	tally.LoadSliced(set)
	run("sliced", func(guess int) { tally.Split(set[guess]) })
}
