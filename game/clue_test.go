package game_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mastermind/game"
)

func marks(rules game.Rules, clue game.Clue) []game.Mark {
	all := make([]game.Mark, rules.Length)
	for peg := range all {
		all[peg] = clue.Mark(peg)
	}
	return all
}

func TestWorkedExamples(t *testing.T) {
	for _, c := range []struct {
		mode          game.Mode
		level         game.Level
		secret, guess game.Code
		right, exact  int
		wins          bool
	}{
		{game.Animals, game.Low, "CDAT", "ARMS", 1, 0, false},
		{game.Animals, game.Low, "CDAT", "RADS", 2, 0, false},
		{game.Animals, game.Low, "CDAT", "DTAC", 4, 0, true},
		{game.Animals, game.High, "CDAT", "RADS", 2, 0, false},
		{game.Animals, game.High, "CDAT", "CADS", 3, 1, false},
		{game.Animals, game.High, "CDAT", "CDAS", 3, 3, false},
		{game.Animals, game.High, "CDAT", "DTAC", 4, 1, false},
		{game.Animals, game.High, "CDAT", "CDAT", 4, 4, true},
		{game.Classic, game.High, "RGBY", "RRRR", 1, 1, false},
	} {
		rules := preset(t, c.mode, c.level)
		if clue := rules.Score(c.secret, c.guess); clue != (game.Clue{Right: c.right, Exact: c.exact}) || rules.Wins(clue) != c.wins {
			t.Errorf("%+v: got %+v, wins %t", c, clue, rules.Wins(clue))
		}
	}
	rules := preset(t, game.Classic, game.Low)
	if got := marks(rules, rules.Score("RYGO", "RRYY")); !slices.Equal(got, []game.Mark{game.Black, game.Empty, game.White, game.Empty}) {
		t.Errorf("RRYY against RYGO is marked %v", got)
	}
}

// checkScore compares Score with a naive scorer, which counts symbols instead of matching pegs.
func checkScore(t *testing.T, rules game.Rules, secret, guess game.Code) {
	var right, exact int
	var spare [256]int
	var want [8]game.Mark
	for i := range len(rules.Letters) {
		letter := rules.Letters[i : i+1]
		right += min(strings.Count(string(secret), letter), strings.Count(string(guess), letter))
	}
	for peg := range rules.Length {
		if secret[peg] == guess[peg] {
			want[peg] = game.Black
			exact++
		} else {
			spare[secret[peg]]++
		}
	}
	for peg := range rules.Length {
		if want[peg] != game.Black && spare[guess[peg]] > 0 {
			want[peg] = game.White
			spare[guess[peg]]--
		}
	}
	if rules.Feedback == game.Presence {
		exact = 0
	}
	if rules.Feedback != game.Marks {
		clear(want[:])
	}
	clue := rules.Score(secret, guess)
	if clue.Right != right || clue.Exact != exact || !slices.Equal(marks(rules, clue), want[:rules.Length]) {
		t.Fatalf("%s %s: %s against %s is %+v; want %d, %d, %v", rules.Mode, rules.Level, guess, secret, clue, right, exact, want)
	}
}

func TestEveryClassicPairScoresAsTheNaiveScorerDoes(t *testing.T) {
	for _, level := range []game.Level{game.Low, game.High} {
		t.Run(string(level), func(t *testing.T) {
			t.Parallel()
			rules := preset(t, game.Classic, level)
			codes := rules.Codes()
			for _, secret := range codes {
				for _, guess := range codes {
					checkScore(t, rules, secret, guess)
				}
			}
		})
	}
}

func TestScoreProperties(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, rules := range game.Presets() {
		codes := rules.Codes()
		for range 10_000 {
			a, b := codes[random.IntN(len(codes))], codes[random.IntN(len(codes))]
			checkScore(t, rules, a, b)
			clue, swapped := rules.Score(a, b), rules.Score(b, a)
			if clue.Right != swapped.Right || clue.Exact != swapped.Exact {
				t.Fatalf("%v: %s and %s score %+v, and swapped %+v", rules, a, b, clue, swapped)
			}
			if rules.Wins(clue) != (a == b) || !rules.Wins(rules.Score(a, a)) {
				t.Fatalf("%v: only the secret may win, but %s against %s is %+v", rules, b, a, clue)
			}
		}
	}
}

func TestScoreAllocatesNothing(t *testing.T) {
	for _, rules := range game.Presets() {
		secret, guess := game.Code(rules.Letters[:rules.Length]), game.Code(rules.Letters[1:rules.Length+1])
		var clue game.Clue
		if n := testing.AllocsPerRun(100, func() { clue = rules.Score(secret, guess) }); n != 0 || clue.Right != rules.Length-1 {
			t.Errorf("%v: %v allocations for %+v", rules, n, clue)
		}
	}
}

func BenchmarkScore(b *testing.B) {
	rules := preset(b, game.Classic, game.High)
	codes := rules.Codes()
	for i := 0; b.Loop(); i++ {
		rules.Score(codes[i%len(codes)], codes[i*31%len(codes)])
	}
}

func preset(tb testing.TB, mode game.Mode, level game.Level) game.Rules {
	tb.Helper()
	rules, err := game.Preset(mode, level)
	if err != nil {
		tb.Fatal(err)
	}
	return rules
}
