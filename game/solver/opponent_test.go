package solver

import (
	"math/rand/v2"
	"testing"

	"mastermind/game"
)

// playAs returns seeded games by some rules, which end at their turn limit.
func playAs(t testing.TB, strength Strength, rules game.Rules, games int) (s *Solver, played []game.Game) {
	t.Helper()
	s, err := New(rules)
	if err != nil {
		t.Fatal(err)
	}
	random, codes := rand.New(rand.NewPCG(27, uint64(strength))), rules.Codes()
	for range games {
		g, err := game.New(rules, codes[random.IntN(len(codes))])
		for err == nil && !g.Over() {
			g, err = g.Guess(s.Choose(strength, g.Turns(), random))
		}
		if err != nil {
			t.Fatal(err)
		}
		played = append(played, g)
	}
	return s, played
}

func TestEachStrengthPlaysBetterThanTheLast(t *testing.T) {
	t.Parallel()
	classic, _ := game.Preset(game.Classic, game.High)
	peoples, _ := classic.Resize(4, 4, true) // the game in which 17% of people's guesses fitted
	for _, rules := range append(game.Presets(), peoples) {
		rules = rules.Ranked()
		weaker := Score(game.MaxTurns) * oneGuess
		for _, strength := range []Strength{Novice, Careful, Coach} {
			games := 200
			if strength == Coach {
				games = 30
			}
			s, played := playAs(t, strength, rules, games)
			var score Score
			var fitted, later, solved int
			for _, g := range played {
				turns := g.Turns()
				for i := 1; i < len(turns); i++ {
					if later++; rules.Fits(turns[i].Guess, turns[:i]) {
						fitted++
					}
				}
				if score += s.Adjusted(turns); g.Status() == game.Won {
					solved++
				}
			}
			score, share := score/Score(games), 100*fitted/later
			t.Logf("%s %s, %d codes, strength %d: score %.1f, %d%% solved, %d%% of later guesses fit", rules.Mode, rules.Level, rules.CodeCount(), strength, score.Float(), 100*solved/games, share)
			if score >= weaker && rules != peoples || strength == Careful && share != 100 || strength == Novice && (share < 10 || share > 30) {
				t.Errorf("that is out of line, after a score of %.1f", weaker.Float())
			}
			weaker = score
		}
	}
}

func TestTheCostsOfTheGuessesMakeUpTheAdjustedScore(t *testing.T) {
	t.Parallel()
	for _, rules := range game.Presets() {
		rules.Turns = game.MaxTurns
		s, played := playAs(t, Novice, rules, 20)
		for _, g := range played {
			sum := Score(s.left[len(s.space.All)])
			for _, cost := range s.Costs(g.Turns()) {
				sum += cost
			}
			if want := s.Adjusted(g.Turns()); sum != want {
				t.Fatalf("%v costs %d, and scores %d", g.Turns(), sum, want)
			}
		}
	}
}
