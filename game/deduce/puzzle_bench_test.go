//go:build unix

package deduce_test

import (
	"fmt"
	"slices"
	"syscall"
	"testing"

	"mastermind/game"
	"mastermind/game/deduce"
)

// processorMillis measures a call by processor time, which a busy machine distorts least.
func processorMillis(b *testing.B, call func()) float64 {
	b.Helper()
	now := func() int64 {
		var usage syscall.Rusage
		if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
			b.Fatal(err)
		}
		return usage.Utime.Nano() + usage.Stime.Nano()
	}
	start := now()
	call()
	return float64(now()-start) / 1e6
}

func BenchmarkPuzzle(b *testing.B) {
	for _, rules := range game.Presets() {
		for _, wanted := range []int{0, 600, 1000, 1400, 1800, 2400, 4000} {
			b.Run(fmt.Sprintf("%s-%s/%d", rules.Mode, rules.Level, wanted), func(b *testing.B) {
				random, slowest, clues := seeded(9), 0.0, 0
				var ratings, misses []int
				for b.Loop() {
					slowest = max(slowest, processorMillis(b, func() {
						p, err := deduce.NewPuzzle(rules, wanted, random)
						if err != nil {
							b.Fatal(err)
						}
						ratings, misses, clues = append(ratings, p.Rating), append(misses, max(p.Rating-wanted, wanted-p.Rating)), clues+len(p.Turns)
					}))
				}
				slices.Sort(ratings)
				slices.Sort(misses)
				b.ReportMetric(float64(ratings[len(ratings)/2]), "median")
				b.ReportMetric(float64(misses[len(misses)*9/10]), "p90-miss")
				b.ReportMetric(float64(clues)/float64(len(ratings)), "clues")
				b.ReportMetric(slowest, "slowest-ms")
			})
		}
	}
}

func BenchmarkDeduce(b *testing.B) {
	for _, rules := range append(game.Presets(), everyShape([2]int{6, 12})...) {
		b.Run(shapeName(rules), func(b *testing.B) {
			random, slowest := seeded(10), 0.0
			for b.Loop() {
				for _, length := range []int{2, 4, 6, 8, 10, 12, 20, 1000} {
					_, turns := randomGame(b, rules, random, length)
					slowest = max(slowest, processorMillis(b, func() { deduce.Explain(rules, turns) }))
				}
			}
			b.ReportMetric(slowest, "slowest-ms")
		})
	}
}

// BenchmarkDeduceReach plays random fitting guesses until one code is left, and reports how often the deducer finds it.
func BenchmarkDeduceReach(b *testing.B) {
	for _, rules := range game.Presets() {
		b.Run(fmt.Sprintf("%s-%s", rules.Mode, rules.Level), func(b *testing.B) {
			codes, random, solved := rules.Codes(), seeded(11), 0
			for b.Loop() {
				var turns []game.Turn
				left, secret := slices.Clone(codes), codes[random.Uint64()%uint64(len(codes))]
				for len(left) > 1 {
					if turn := answered(rules, secret, left[random.Uint64()%uint64(len(left))])[0]; !rules.Wins(turn.Clue) {
						turns = append(turns, turn)
						left = slices.DeleteFunc(left, func(code game.Code) bool { return rules.Score(code, turn.Guess) != turn.Clue })
					}
				}
				if _, solution := deduce.Explain(rules, turns); solution == secret {
					solved++
				}
			}
			b.ReportMetric(100*float64(solved)/float64(b.N), "%solved")
		})
	}
}
