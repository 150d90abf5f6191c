package solver

import (
	"math/rand/v2"
	"slices"
	"testing"

	"mastermind/game"
)

func TestASoundGuessFitsOrAsksBetter(t *testing.T) {
	rules, err := game.Preset(game.Classic, game.High)
	if err != nil {
		t.Fatal(err)
	}
	s, err := New(rules)
	if err != nil {
		t.Fatal(err)
	}
	// Knuth's example, whose fourth guess cannot be the secret, with a wasted guess before and after that one.
	var turns []game.Turn
	for _, guess := range []game.Code{"RRYY", "RGOO", "GVYB", "RRRR", "ROBY", "OOOO", "GBGY"} {
		turns = append(turns, game.Turn{Guess: guess, Clue: rules.Score("GBGY", guess)})
	}
	if got, want := s.Sound(turns), []bool{true, true, true, false, true, false, true}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSoundNeedsNoBook(t *testing.T) {
	rules, err := game.Preset(game.Classic, game.High)
	if err != nil {
		t.Fatal(err)
	}
	if rules, err = rules.Resize(5, 6, true); err != nil {
		t.Fatal(err)
	}
	s, err := New(rules)
	if err != nil {
		t.Fatal(err)
	}
	var turns []game.Turn
	for _, guess := range []game.Code{"RRYYG", "RRYYG", "GBGYO"} {
		turns = append(turns, game.Turn{Guess: guess, Clue: rules.Score("GBGYO", guess)})
	}
	if got, want := s.Sound(turns), []bool{true, false, true}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheCoachsOwnGameIsSound(t *testing.T) {
	forEachSolver(t, func(t *testing.T, s *Solver) {
		codes := s.space.Rules.Codes()
		for i := range 20 {
			if turns := finish(s, codes[i*len(codes)/20], nil); slices.Contains(s.Sound(turns), false) {
				t.Errorf("%v is judged %v", turns, s.Sound(turns))
			}
		}
	})
}

func TestTheCoachsGuessIsSoundOffItsBookWhereOrderDoesNotCount(t *testing.T) {
	for _, s := range []*Solver{open(t, game.Animals, game.Low), open(t, game.Numbers, game.Low)} {
		random, codes := rand.New(rand.NewPCG(3, 4)), s.space.Rules.Codes()
		for range 50 {
			secret := codes[random.IntN(len(codes))]
			start := play(s, secret, codes[random.IntN(len(codes))], codes[random.IntN(len(codes))])
			if turns := finish(s, secret, start); slices.Contains(s.Sound(turns)[len(start):], false) {
				t.Errorf("%v is judged %v", turns, s.Sound(turns))
			}
		}
	}
}

// BenchmarkSound is the end of a game that novices shared.
func BenchmarkSound(b *testing.B) {
	for _, rules := range game.Presets() {
		b.Run(name(rules), func(b *testing.B) {
			s, played := playAs(b, Novice, rules.Ranked(), 100)
			for i := 0; b.Loop(); i++ {
				s.Sound(played[i%len(played)].Turns())
			}
		})
	}
}
