package coach_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/feature/coach"
	"mastermind/bot/internal/feature/play"
	"mastermind/game"
	"mastermind/game/deduce"
	"mastermind/storage"
)

func TestANudgeTellsWhatTheGuessesShowWasMissed(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for _, c := range []struct {
		guesses []game.Code
		want    []string // of one nudge after another
	}{
		{[]game.Code{"ABST", "EGLM", "ABEG", "ABCT"}, []string{"so 🐍 Snake and 🐯 Tiger are in. Guess 4 missed that"}},
		{[]game.Code{"ABST", "ABCD", "STEG", "ASTB"}, []string{"Look at guess 4. Does not fit clue 2: ABCD had 0 correct, but ASTB reuses 2", "Snake and 🐯 Tiger are in"}},
		{[]game.Code{"ABCT", "ABCD"}, []string{"Look at guess 2", "Tiger is in", "this nudge is free"}},
	} {
		m := w.Start(w.NewUser("Ada"), "private", true).Rig("TSRP")
		for _, guess := range c.guesses {
			m.Guess(guess)
		}
		for _, want := range c.want {
			w.Whispers(m.User.Slash("hint", "kind", "nudge"), want)
		}
	}
}

func TestANudgeWithNothingToTellCostsNothing(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	m := w.Start(w.NewUser("Ada"), "private", true).Rig("CDAT")
	m.Guess("ABEG")
	w.Omits(w.Whispers(m.User.Slash("hint", "kind", "nudge"), "this nudge is free"), "After a hint")
	w.Says(m.Win(), "points for Ada")
}

func TestEveryNudgeIsTrueSimpleAndNew(t *testing.T) {
	r := bottest.NewRig(t)
	random, told := rand.New(rand.NewPCG(27, 0)), 0
	for _, rules := range slices.Repeat(game.Presets(), 3) {
		ada, codes := r.Member("Ada"), rules.Codes()
		secret, heard := codes[random.IntN(len(codes))], map[string]bool{}
		id := r.WithSecret(bottest.Must(play.Start(r.Ctx, r.App, ada(), play.Wanted{Private: true, Choice: storage.Choice{Mode: rules.Mode, Level: rules.Level}})), secret)
		for _, i := range random.Perm(len(codes))[:6] {
			if r.Play(ada, id, codes[i]).Solution != "" {
				break
			}
			hint := bottest.Must(coach.TakeHint(r.Ctx, r.App, ada(), id, coach.NudgeHint))
			step, guess := hint.Nudge.Step, hint.Nudge.Guess
			if guess > 0 && !hint.Board.Misfit(guess-1) {
				t.Errorf("%v: guess %d is blamed, and fits", hint.Board.Turns, guess)
			}
			if step == nil {
				continue
			}
			if told++; step.Reason == deduce.ByCase || heard[fmt.Sprint(step.Proves)] || slices.ContainsFunc(step.Proves, func(f deduce.Fact) bool { return !f.Holds(secret) }) {
				t.Errorf("%v against %s: told %+v", hint.Board.Turns, secret, step)
			}
			heard[fmt.Sprint(step.Proves)] = true
		}
	}
	if told < 20 {
		t.Errorf("only %d steps were told", told)
	}
}

func TestNobodyIsBlamedForAMoveThatAHintGave(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	m := w.Start(w.NewUser("Ada"), "private", true).Rig("GPCD")
	for _, guess := range []game.Code{"ABCD", "AEGL", "MBEP", "GPLR", "GPCD"} { // the three in the middle do not fit
		w.Omits(m.User.Slash("hint", "kind", "nudge").Answer(), "Does not fit", "missed that")
		w.Whispers(m.User.Slash("hint", "kind", "move"), "Try "+string(guess))
		w.Omits(m.Guess(guess), "Stuck", "did not fit")
	}
}

func TestABrokenClueOfColorsIsToldInItsOwnPegs(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for _, c := range []struct{ level, guess, want string }{
		{"high", "RYRY", "RRYY got 1 black or white, but would get 4 if the code were RYRY."},
		{"high", "GGRG", "RRYY got 1 black, but would get 0 if the code were GGRG."},
		{"low", "RYRY", "spot 2 of RRYY is marked empty, but with RYRY it would be white."},
	} {
		m := w.Start(w.NewUser("Ada"), "mode", "classic", "level", c.level, "hard", true).Rig("RVBB")
		m.Guess("RRYY")
		w.Whispers(m.User.Slash("guess", "code", c.guess), "Does not fit clue 1: "+c.want)
	}
}
