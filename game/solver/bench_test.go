package solver

import (
	"slices"
	"testing"
	"time"

	"mastermind/game"
	"mastermind/game/solver/internal/model"
)

// benchmarked lists the presets, the largest sizes of each kind, and the largest that are searched without sampling.
func benchmarked(b *testing.B) []game.Rules {
	all := game.Presets()
	for _, rules := range []game.Rules{
		size(b, game.Super, game.High, 6, 8, true), size(b, game.Super, game.Low, 6, 8, true),
		size(b, game.Animals, game.High, 5, 12, true), size(b, game.Numbers, game.High, 6, 10, false),
		size(b, game.Animals, game.Low, 6, 12, true), size(b, game.Numbers, game.High, 6, 8, false),
		size(b, game.Super, game.Low, 6, 8, false), size(b, game.Animals, game.High, 4, 12, true),
	} {
		all = append(all, rules, hard(rules))
	}
	return all
}

// samples returns games of careful, casual and random play, and of the weakest guesses that tell anything.
func samples(s *Solver) (games [][]game.Turn) {
	player := model.NewPlayer(s.space, 13)
	for range 10 {
		careful := player.Play(model.Careful)
		weak := dawdle(s, careful[len(careful)-1].Guess, s.space.Rules.Turns)
		games = append(games, careful, player.Play(model.Casual), player.Play(0.1), weak)
	}
	for i, turns := range games {
		games[i] = turns[:min(len(turns), s.space.Rules.Turns)]
	}
	return games
}

// slowest finds the input that takes longest, and benchmarks that.
func slowest(b *testing.B, inputs func(s *Solver) [][]game.Turn, call func(s *Solver, turns []game.Turn)) {
	for _, rules := range benchmarked(b) {
		b.Run(sizeName(rules), func(b *testing.B) {
			s := solverOf(b, rules)
			var worst []game.Turn
			var longest time.Duration
			for _, turns := range inputs(s) {
				// The quicker of two runs, so that a pause is not taken for a slow input.
				took := time.Hour
				for try := 0; try < 2 && took > longest; try++ {
					start := time.Now()
					call(s, turns)
					took = min(took, time.Since(start))
				}
				if took > longest {
					worst, longest = turns, took
				}
			}
			for b.Loop() {
				call(s, worst)
			}
		})
	}
}

func positions(s *Solver) (positions [][]game.Turn) {
	for _, turns := range samples(s) {
		for n := range min(len(turns), 12) {
			positions = append(positions, turns[:n])
		}
	}
	return positions
}

// withLongest adds a game that runs to the turn limit.
func withLongest(s *Solver) [][]game.Turn {
	games := samples(s)
	secret := games[0][len(games[0])-1].Guess
	others := slices.DeleteFunc(s.space.Rules.Codes(), func(code game.Code) bool { return code == secret })
	return append(games, narrow(s), play(s, secret, append(others[:min(len(others), s.space.Rules.Turns-1)], secret)...))
}

// narrow returns a long game whose guesses use only the first few symbols, so that many codes fit to its end.
func narrow(s *Solver) []game.Turn {
	rules, codes := s.space.Rules, s.space.Rules.Codes()
	secret, few := codes[len(codes)-1], rules
	for n := 1; n < len(rules.Letters); n++ {
		if few.Letters = rules.Letters[:n]; few.CodeCount() >= rules.Turns {
			break
		}
	}
	guesses := few.Codes()
	return play(s, secret, append(guesses[:min(len(guesses), rules.Turns-1)], secret)...)
}

func BenchmarkSlowestHint(b *testing.B) {
	slowest(b, positions, func(s *Solver, turns []game.Turn) { s.Suggest(turns) })
}

func BenchmarkSlowestReview(b *testing.B) {
	slowest(b, withLongest, func(s *Solver, turns []game.Turn) { s.Review(turns) })
}

func BenchmarkSlowestAdjusted(b *testing.B) {
	slowest(b, withLongest, func(s *Solver, turns []game.Turn) { s.Adjusted(turns) })
}

func BenchmarkUsualGame(b *testing.B) {
	for _, rules := range game.Presets() {
		s := open(b, rules.Mode, rules.Level)
		player := model.NewPlayer(s.space, 14)
		games := make([][]game.Turn, 64)
		for i := range games {
			games[i] = player.Play(model.Careful)
		}
		b.Run("Adjusted/"+name(rules), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				s.Adjusted(games[i%len(games)])
			}
		})
		b.Run("Remaining/"+name(rules), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				s.Remaining(games[i%len(games)])
			}
		})
	}
}

func BenchmarkNew(b *testing.B) {
	for _, rules := range benchmarked(b) {
		b.Run(sizeName(rules), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				solverOf(b, rules)
			}
		})
	}
}

// BenchmarkAnalyze plays all of super high.
func BenchmarkAnalyze(b *testing.B) {
	s := open(b, game.Super, game.High)
	totals := map[Strategy]int{Knuth: 183966, Parts: 181834, Entropy: 179863}
	for _, strategy := range []Strategy{Knuth, Parts, Entropy} {
		b.Run(string(strategy), func(b *testing.B) {
			for b.Loop() {
				if got := analyze(b, s, strategy).Total; got != totals[strategy] {
					b.Fatalf("got %d, want %d", got, totals[strategy])
				}
			}
		})
	}
}
