package solver

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"mastermind/game"
	"mastermind/game/solver/internal/model"
)

// spread returns the mean and the standard deviation.
func spread(values []float64) (mean, deviation float64) {
	for _, value := range values {
		mean += value / float64(len(values))
	}
	for _, value := range values {
		deviation += (value - mean) * (value - mean) / float64(len(values))
	}
	return mean, math.Sqrt(deviation)
}

// simulate plays with another seed than the calibration's.
func simulate(s *Solver, care model.Care, games int) (raw, adjusted []float64) {
	player := model.NewPlayer(s.space, 2+uint64(10*care))
	for range games {
		turns := player.Play(care)
		raw, adjusted = append(raw, float64(len(turns))), append(adjusted, s.Adjusted(turns).Float())
	}
	return raw, adjusted
}

func TestSimulatedScoresKeepTheMeanAndLoseTheLuck(t *testing.T) {
	longArithmetic(t)
	limits := map[string]float64{
		"classic-high": 0.26, "classic-low": 0.37, "animals-high": 0.44, "animals-low": 0.40,
		"numbers-high": 0.29, "numbers-low": 0.32, "super-high": 0.32, "super-low": 0.50,
	}
	forEachSolver(t, func(t *testing.T, s *Solver) {
		games := min(10_000, 30_000_000/len(s.space.All))
		var means []float64
		for _, care := range []model.Care{model.Careful, model.Casual} {
			raw, adjusted := simulate(s, care, games)
			rawMean, rawDeviation := spread(raw)
			mean, deviation := spread(adjusted)
			t.Logf("care %.1f, %d games: raw %.2f ± %.2f, adjusted %.2f ± %.2f", care, games, rawMean, rawDeviation, mean, deviation)
			if math.Abs(mean-rawMean) > 3*rawDeviation/math.Sqrt(float64(games)) {
				t.Errorf("care %v: the adjusted mean is %.3f, and the raw one %.3f", care, mean, rawMean)
			}
			if limit := limits[name(s.space.Rules)]; care == model.Careful && deviation > limit {
				t.Errorf("the deviation is %.3f, want at most %v", deviation, limit)
			}
			means = append(means, mean)
		}
		if means[1] < means[0]+0.5 {
			t.Errorf("careful play scores %.2f, and casual play %.2f", means[0], means[1])
		}
	})
}

func TestSimulatedContestsAreWonByCarefulPlayers(t *testing.T) {
	longArithmetic(t)
	for _, s := range []*Solver{open(t, game.Classic, game.High), open(t, game.Animals, game.High)} {
		t.Run(name(s.space.Rules), func(t *testing.T) {
			t.Parallel()
			// Boards are independent, so each contest draws its own from a stock of played ones.
			carefulRaw, careful := simulate(s, model.Careful, 6000)
			casualRaw, casual := simulate(s, model.Casual, 12_000)
			raw, adjusted := carefulWins(carefulRaw, casualRaw), carefulWins(careful, casual)
			t.Logf("a careful player wins %.1f%% by guesses, and %.1f%% by adjusted score", 100*raw, 100*adjusted)
			if adjusted < 0.95 {
				t.Error("want at least 95%")
			}
		})
	}
}

// carefulWins returns how often one of 50 careful players beats 450 casual ones over three boards.
func carefulWins(careful, casual []float64) float64 {
	const contests = 2000
	random := rand.New(rand.NewPCG(8, 9))
	winner := func(players int, boards []float64) float64 {
		best := math.Inf(1)
		for range players {
			tieBreak := random.Float64() / 1e6
			best = min(best, tieBreak+boards[random.IntN(len(boards))]+boards[random.IntN(len(boards))]+boards[random.IntN(len(boards))])
		}
		return best
	}
	wins := 0
	for range contests {
		if winner(50, careful) < winner(450, casual) {
			wins++
		}
	}
	return float64(wins) / contests
}

func TestLuckCancelsOverAllSecrets(t *testing.T) {
	for _, s := range []*Solver{open(t, game.Classic, game.High), open(t, game.Classic, game.Low), open(t, game.Animals, game.Low)} {
		codes := s.space.Rules.Codes()
		var sum Score
		for _, secret := range codes {
			sum += s.Adjusted(finish(s, secret, nil))
		}
		// Each guess's luck is rounded to a thousandth.
		if off := sum/Score(len(codes)) - s.Par(); off < -2 || off > 2 {
			t.Errorf("%s: the best play scores %d thousandths off par", name(s.space.Rules), off)
		}
	}
}

func TestAWastedGuessCostsExactlyOne(t *testing.T) {
	forEachSolver(t, func(t *testing.T, s *Solver) {
		turns := model.NewPlayer(s.space, 10).Play(model.Casual)
		for i := 1; i < len(turns); i++ {
			wasteful := slices.Insert(slices.Clone(turns), i, turns[0])
			if cost := s.Adjusted(wasteful) - s.Adjusted(turns); cost != oneGuess {
				t.Errorf("a wasted guess after turn %d costs %d", i, cost)
			}
		}
	})
}

func TestAGameThatWasNotWonScoresTheLimitPlusOne(t *testing.T) {
	classic, animals := open(t, game.Classic, game.High), open(t, game.Animals, game.High)
	if got := classic.Adjusted(play(classic, "RRRR", "RRRY")); got != 13_000 {
		t.Errorf("classic: got %d", got)
	}
	if got := animals.Adjusted(nil); got != 16_000 {
		t.Errorf("animals: got %d", got)
	}
}

// Scores are stored and compared, so they must not drift with the platform or a new calibration.
func TestTheScoreOfKnuthsExampleStaysTheSame(t *testing.T) {
	s := open(t, game.Classic, game.High)
	if got := s.Adjusted(play(s, "GBGY", "RRYY", "RGOO", "GVYB", "ROBY", "GBGY")); got != 4335 {
		t.Errorf("got %d", got)
	}
}
