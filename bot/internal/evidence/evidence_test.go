package evidence

import (
	"flag"
	"maps"
	"slices"
	"testing"
	"time"

	"mastermind/game"
)

var cheats = flag.Int("players", 0, "simulate so many of each cheat, and five times as many keen players, under more rules")

func preset(mode game.Mode, level game.Level) game.Rules {
	rules, _ := game.Preset(mode, level)
	return rules
}

func simulated() (players int, all []game.Rules) {
	if *cheats == 0 {
		return 50, []game.Rules{preset(game.Classic, game.High)}
	}
	return *cheats, []game.Rules{preset(game.Classic, game.High), preset(game.Animals, game.High), preset(game.Classic, game.Low), preset(game.Animals, game.Low)}
}

func TestFiveBoardsSeldomMarkANovice(t *testing.T) {
	players, all := simulated()
	for _, rules := range all {
		table := newTable(rules)
		var field []Choices
		for range players {
			field = append(field, table.judged(table.novice(), 1, 5)...)
		}
		marked := percentMarked(field)
		if t.Logf("%s %s: %.1f%% of %d", rules.Mode, rules.Level, marked, players); marked > 1 {
			t.Error("want 1% at most")
		}
	}
}

func TestFiveBoardsShowASolver(t *testing.T) {
	players, all := simulated()
	for _, rules := range all {
		t.Run(string(rules.Mode)+" "+string(rules.Level), func(t *testing.T) {
			table := newTable(rules)
			for _, m := range []struct {
				name   string
				player player
				honest bool
			}{
				{"keen", keen, true}, {"careful", careful, true}, {"casual", casual, true},
				{"best", best, false}, {"entropy", greedy(entropy), false}, {"Knuth", greedy(knuth), false}, {"most parts", greedy(mostParts), false},
				{"best, varied", varying(best), false}, {"entropy, varied", varying(greedy(entropy)), false}, {"Knuth, varied", varying(greedy(knuth)), false},
			} {
				n := players
				if m.name == "keen" {
					n *= 5
				}
				marked := percentMarked(table.judged(m.player, n, 5))
				t.Logf("%-16s %5.1f%% of %d", m.name, marked, n)
				// Where order does not count, many guesses make as many parts.
				knownWeakness := rules.Feedback == game.Presence && m.name == "most parts"
				if !knownWeakness && (m.honest && marked > 1 || !m.honest && marked < 90) {
					t.Errorf("%.1f%% of the %s players are marked", marked, m.name)
				}
			}
		})
	}
}

func TestMoreBoardsMarkNoMoreKeenPlayers(t *testing.T) {
	if marked := percentMarked(newTable(preset(game.Classic, game.High)).judged(keen, max(*cheats*5, 40), 20)); marked > 1 {
		t.Errorf("%.1f%% are marked over 20 boards", marked)
	} else {
		t.Logf("%.1f%%", marked)
	}
}

func TestRulesWithoutACoachAreJudged(t *testing.T) {
	table := newTable(game.Rules{Mode: "other", Letters: "PQRSTUV", Length: 4, Turns: 12, Feedback: game.Counts})
	if table.coach != nil {
		t.Fatal("the coach knows these rules")
	}
	if cheat, honest := table.judged(greedy(entropy), 1, 10)[0], table.judged(careful, 1, 10)[0]; !cheat.SolverLike() || honest.SolverLike() {
		t.Errorf("the solver has %+v, and the careful player %+v", cheat, honest)
	}
}

func TestOnlyOwnChoicesInGamesOfAFitSizeCount(t *testing.T) {
	rules := preset(game.Animals, game.High)
	huge, _ := rules.Resize(6, 12, true)
	played := func(rules game.Rules, own []bool, codes ...game.Code) []Game {
		g := Game{Rules: rules, Own: own}
		for _, guess := range codes {
			g.Turns = append(g.Turns, game.Turn{Guess: guess, Clue: rules.Score(codes[len(codes)-1], guess)})
		}
		return []Game{g}
	}
	for want, games := range [][]Game{
		played(huge, []bool{true, true, true}, "AABBCC", "DDEEGG", "STRPML"),
		played(rules, []bool{true, false, true}, "ABCD", "EGLM", "STAE"),
		played(rules, []bool{true, true, true}, "ABCD", "EGLM", "STAE"),
	} {
		if c := Judge(games); c.Count != want || c.SolverLike() || c != Judge(games) {
			t.Errorf("want %d choices, the same each time: %+v", want, c)
		}
	}
}

func TestAFumbledEndingLowersTheOddsOfWhoeverFumbled(t *testing.T) {
	rules := preset(game.Classic, game.High)
	odds := func(fumbledByOwn bool, codes ...game.Code) float64 {
		g := Game{Rules: rules}
		for _, guess := range codes {
			g.Turns = append(g.Turns, game.Turn{Guess: guess, Clue: rules.Score("GBGY", guess)})
			g.Own = append(g.Own, guess != "OOOO" || fumbledByOwn)
		}
		return Judge([]Game{g}).Odds
	}
	knuths := []game.Code{"RRYY", "RGOO", "GVYB", "ROBY", "OOOO", "GBGY"}
	if own, others := odds(true, knuths...), odds(false, knuths...); own >= others/2 {
		t.Errorf("the odds are %.2f after the player's own fumble, and %.2f after someone else's", own, others)
	}
}

func TestPackedCodesSplitAsTheRulesDo(t *testing.T) {
	for _, rules := range game.Presets() {
		for length := 3; length <= 6; length++ {
			for _, repeats := range []bool{false, true} {
				// The most symbols that are judged, where the bits come nearest to running out.
				for symbols := len(rules.Letters); symbols > 1; symbols-- {
					if sized, err := rules.Resize(length, symbols, repeats); err == nil && Judges(sized) {
						checkSplit(t, sized)
						break
					}
				}
			}
		}
	}
}

func checkSplit(t *testing.T, rules game.Rules) {
	var sample []code
	count := 0
	eachCode(rules, nil, 0, func(letters []byte) {
		if count++; (rules.CodeCount()-count)%(rules.CodeCount()/100+1) == 0 {
			sample = append(sample, pack(rules, game.Code(letters)))
		}
	})
	guess, parts := sample[len(sample)-1], map[game.Clue]int{}
	for _, secret := range sample {
		parts[rules.Score(secret.Code, guess.Code)]++
	}
	got := slices.DeleteFunc(partSizes(rules, sample, guess), func(n int) bool { return n == 0 })
	if slices.Sort(got); count != rules.CodeCount() || !slices.Equal(got, slices.Sorted(maps.Values(parts))) {
		t.Errorf("%+v: %d codes, and parts of %v for %v", rules, count, got, parts)
	}
}

func TestPaceNeedsEnoughQuickGuessesThatFit(t *testing.T) {
	rules, err := game.Preset(game.Classic, game.High)
	if err != nil {
		t.Fatal(err)
	}
	opening := game.Turn{Guess: "RRYY", Clue: rules.Score("GGBB", "RRYY")}
	for _, c := range []struct {
		quick, slow, careless int
		want                  bool
	}{
		{quick: 8, want: true}, {quick: 8, slow: 3, want: true}, {quick: 8, careless: 2, want: true},
		{}, {quick: 7}, {quick: 8, slow: 8}, {quick: 7, careless: 2}, {careless: 20},
	} {
		var pace Pace
		add := func(times int, guess game.Code, wait time.Duration) {
			for range times {
				pace.Add(rules, []game.Turn{opening, {Guess: guess}}, wait)
			}
		}
		add(c.quick, "GGOO", time.Second)
		add(c.slow, "GGOO", time.Hour)
		add(c.careless, "RGOO", time.Second)
		if pace.Quick() != c.want {
			t.Errorf("%+v: got %v", c, !c.want)
		}
	}
}

// BenchmarkJudge is one line of a moderator's standings: a keen player, who costs most, on five boards.
func BenchmarkJudge(b *testing.B) {
	for _, mode := range []game.Mode{game.Classic, game.Animals, game.Super} {
		b.Run(string(mode), func(b *testing.B) {
			table := newTable(preset(mode, game.High))
			var games []Game
			for range 50 {
				turns := table.play(keen)
				games = append(games, Game{table.rules, turns, slices.Repeat([]bool{true}, len(turns)), table.coach.Suggest})
			}
			for i := 0; b.Loop(); i += 5 {
				Judge(games[i%len(games):][:5])
			}
		})
	}
}
