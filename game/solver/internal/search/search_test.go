package search

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mastermind/game"
)

func preset(tb testing.TB, mode game.Mode, level game.Level) *Space {
	tb.Helper()
	rules, err := game.Preset(mode, level)
	if err != nil {
		tb.Fatal(err)
	}
	return NewSpace(rules)
}

// forEachSpace tests the presets, and other sizes that between them use every way to pack and split codes.
func forEachSpace(t *testing.T, test func(t *testing.T, s *Space, random *rand.Rand)) {
	all := game.Presets()
	for _, size := range []struct {
		mode            game.Mode
		level           game.Level
		length, symbols int
		repeats         bool
	}{
		{game.Animals, game.Low, 3, 5, true}, {game.Animals, game.Low, 6, 3, true}, {game.Animals, game.Low, 6, 12, true},
		{game.Animals, game.Low, 6, 12, false}, {game.Animals, game.High, 3, 12, true}, {game.Numbers, game.High, 6, 7, false},
		{game.Super, game.High, 6, 4, true}, {game.Super, game.Low, 6, 4, true}, {game.Super, game.Low, 6, 6, false},
		{game.Classic, game.Low, 3, 2, true},
	} {
		rules, _ := game.Preset(size.mode, size.level)
		rules, err := rules.Resize(size.length, size.symbols, size.repeats)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, rules)
	}
	for _, rules := range all {
		t.Run(fmt.Sprintf("%s-%s-%dx%d", rules.Mode, rules.Level, rules.Length, len(rules.Letters)), func(t *testing.T) {
			test(t, NewSpace(rules), rand.New(rand.NewPCG(1, 2)))
		})
	}
}

// position plays random guesses until at most limit codes fit.
func position(s *Space, random *rand.Rand, limit int) []Code {
	set := slices.Clone(s.All)
	secret := s.Spell(set[random.IntN(len(set))])
	for len(set) > limit {
		guess := s.Spell(s.All[random.IntN(len(s.All))])
		set = s.Clue(game.Turn{Guess: guess, Clue: s.Rules.Score(secret, guess)}).Filter(set, set)
	}
	return set
}

func TestSpellReversesPack(t *testing.T) {
	forEachSpace(t, func(t *testing.T, s *Space, _ *rand.Rand) {
		for i, code := range s.Rules.Codes() {
			if got := s.Spell(s.All[i]); got != code {
				t.Fatalf("%s came back as %s", code, got)
			}
		}
	})
}

func TestEveryWayToSplitAgreesWithTheRules(t *testing.T) {
	forEachSpace(t, func(t *testing.T, s *Space, random *rand.Rand) {
		tally := s.NewTally()
		for round := range 39 {
			set := position(s, random, 8<<(round%13))
			from := [][]Code{set, s.All}[random.IntN(2)]
			guess := from[random.IntN(len(from))]
			groups := map[game.Clue][]Code{}
			for _, secret := range set {
				clue := s.Rules.Score(s.Spell(secret), s.Spell(guess))
				groups[clue] = append(groups[clue], secret)
			}
			var want []int32
			for clue, group := range groups {
				got := s.Clue(game.Turn{Guess: s.Spell(guess), Clue: clue}).Filter(make([]Code, len(set)), set)
				if !slices.Equal(got, group) {
					t.Fatalf("%s with %+v keeps %d codes, want %d", s.Spell(guess), clue, len(got), len(group))
				}
				if !s.Rules.Wins(clue) {
					want = append(want, int32(len(group)))
				}
			}
			slices.Sort(want)
			for _, load := range []func([]Code){tally.Load, tally.LoadSliced} {
				load(set)
				sizes, wins := tally.Split(guess)
				got := slices.DeleteFunc(slices.Sorted(slices.Values(sizes)), func(size int32) bool { return size == 0 })
				if !slices.Equal(got, want) || wins != slices.Contains(set, guess) {
					t.Fatalf("%s splits into %v, wins %v; want %v", s.Spell(guess), got, wins, want)
				}
			}
			parts, _ := s.Parts(set, guess)
			known := slices.Collect(maps.Values(groups))
			for _, part := range parts {
				if !slices.ContainsFunc(known, func(group []Code) bool { return slices.Equal(group, part) }) {
					t.Fatalf("%s makes a part that no clue does", s.Spell(guess))
				}
			}
			if len(parts) != len(want) {
				t.Fatalf("%s makes %d parts, want %d", s.Spell(guess), len(parts), len(want))
			}
		}
	})
}

func TestShortcutsChooseAsIfEveryGuessWereTried(t *testing.T) {
	forEachSpace(t, func(t *testing.T, s *Space, random *rand.Rand) {
		tally, entropy := s.NewTally(), Entropy(len(s.All))
		for round := range 8 {
			set := position(s, random, 20+15*round)
			chosen := []Code{tally.Minimax(set), tally.Greedy(set, MostParts), tally.Greedy(set, entropy)}
			tally.LoadSliced(set)
			for i, measure := range []Measure{worstCase, MostParts, entropy} {
				var want Code
				least := int64(math.MaxInt64)
				for _, guess := range s.All {
					sizes, wins := tally.Split(guess)
					if cost := 2*measure(sizes, wins) + int64(oneIf(!wins)); cost < least {
						want, least = guess, cost
					}
				}
				if chosen[i] != want {
					t.Errorf("measure %d on %d codes chose %s, want %s", i, len(set), s.Spell(chosen[i]), s.Spell(want))
				}
			}
		}
	})
}

func TestEqualEntropiesTieExactly(t *testing.T) {
	entropy := Entropy(100)
	// 6^6 = (3^3)^2 × (2^2)^3
	if a, b := entropy([]int32{6, 1, 1, 1, 1, 1, 1}, false), entropy([]int32{3, 3, 2, 2, 2}, false); a != b {
		t.Errorf("%d and %d differ", a, b)
	}
	for n := 1; n < 40_000; n += 7 {
		if got := float64(log2(n)) / (1 << logBits); math.Abs(got-math.Log2(float64(n))) > 1e-11 {
			t.Fatalf("log2(%d) = %v", n, got)
		}
	}
}

// optimum tries every guess in every position, with nothing but a memory to speed it up.
func optimum(s *Space, set []Code, known map[uint64]int) int {
	if len(set) <= 2 {
		return 2*len(set) - 1
	}
	if total, ok := known[s.fingerprint(set)]; ok {
		return total
	}
	least := math.MaxInt
	for _, guess := range s.All {
		if parts, _ := s.Parts(set, guess); len(parts[0]) < len(set) {
			total := len(set)
			for _, part := range parts {
				total += optimum(s, part, known)
			}
			least = min(least, total)
		}
	}
	known[s.fingerprint(set)] = least
	return least
}

func TestPlannerFindsTheOptimumOfSmallSets(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, s := range []*Space{preset(t, game.Classic, game.High), preset(t, game.Numbers, game.Low)} {
		planner, known := s.NewPlanner(), map[uint64]int{}
		for range 12 {
			set := position(s, random, 11)
			got, _ := s.playAll(s.NewTally(), set, func(set []Code) (Code, error) {
				return planner.Choose(set, Effort{Width: 12, Inner: 2, Scan: math.MaxInt, Work: math.MaxInt}), nil
			})
			if want := optimum(s, set, known); got != want {
				t.Errorf("%s: %d codes took %d guesses, want %d", s.Rules.Mode, len(set), got, want)
			}
		}
	}
}

func TestPlannerKeepsToItsEffortAndStillMakesProgress(t *testing.T) {
	forEachSpace(t, func(t *testing.T, s *Space, random *rand.Rand) {
		planner := s.NewPlanner()
		for round := range 24 {
			set := position(s, random, 4<<(round%12))
			effort := Effort{Width: 12, Inner: 2, Scan: random.IntN(200_000), Work: random.IntN(3) * 100_000}
			parts, _ := s.Parts(set, planner.Choose(set, effort))
			if len(parts) > 0 && len(parts[0]) == len(set) {
				t.Errorf("with %+v, the guess tells nothing about %d codes", effort, len(set))
			}
			// An effort cannot cut listing the guesses, splitting the set once, or trying a small set's own codes.
			own := min(len(set), s.answers())
			if limit := effort.Work + effort.Scan + 60*len(s.All) + 100*len(set) + 7*own*own + 500; planner.Work > limit {
				t.Errorf("with %+v, %d codes took %d work", effort, len(set), planner.Work)
			}
		}
	})
}

func smallBook(tb testing.TB) (*Space, string) {
	s := preset(tb, game.Numbers, game.Low)
	left := make([]int, len(Knots(len(s.All))))
	for k := range left {
		left[k] = 1000 + 500*k
	}
	return s, s.WriteBook(left, s.NewTally().Minimax)
}

func TestBookHoldsTheStrategyThatWasWritten(t *testing.T) {
	s, text := smallBook(t)
	book, err := s.ReadBook(strings.ReplaceAll(text, "\n", "\r\n")) // as Git may check it out on Windows
	if err != nil {
		t.Fatal(err)
	}
	if guess, _ := book.Guess(s.All); book.Total != 1129 || s.Spell(guess) != "0123" {
		t.Errorf("the total is %d, and the first guess %s", book.Total, s.Spell(guess))
	}
	if want := (Left{0, 1000, 1500, 2000, 2500, 2775, 3000}); !slices.Equal(book.Left[:len(want)], want) {
		t.Errorf("left starts %v, want %v", book.Left[:len(want)], want)
	}
}

func TestDamagedBooksAreRefused(t *testing.T) {
	s, text := smallBook(t)
	for want, damaged := range map[string]string{
		"estimates":    "",
		"not a number": strings.Replace(text, "1500", "900", 1),
		"no guess":     strings.Replace(text, "0123", "0113", 1),
		"too soon":     text[:len(text)-len("0123\n")],
		"too many":     text + "0123",
	} {
		if _, err := s.ReadBook(damaged); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error that says %q", err, want)
		}
	}
}

func FuzzReadBook(f *testing.F) {
	s, text := smallBook(f)
	f.Add(text)
	f.Add("1 2 3\n0123")
	f.Fuzz(func(t *testing.T, text string) {
		book, err := s.ReadBook(text)
		if err == nil && (book.Total < 2*len(s.All)-1 || !slices.IsSorted(book.Left)) {
			t.Errorf("accepted a book with the total %d and the estimates %v", book.Total, book.Left)
		}
	})
}
