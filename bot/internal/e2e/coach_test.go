package e2e

import (
	"bytes"
	"context"
	"image/png"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/discordtest"
	"mastermind/game"
	"mastermind/game/deduce"
)

func TestHintsSolveEveryRuleSetAndEarnNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	suggestion := regexp.MustCompile(`Try (\w+)`)
	for _, rules := range game.Presets() {
		m := w.start(w.NewUser("Ada"), "mode", string(rules.Mode), "level", string(rules.Level), "private", true)
		told := map[deduce.Fact]bool{}
		for m.record().Ended == 0 && len(m.tried) < 9 {
			nudge := w.whispers(m.user.Slash("hint", "kind", "nudge"))
			if got, want := citedClues(nudge.Content), m.cluesOfNextNudge(told); !slices.Equal(got, want) {
				t.Errorf("after %v against %s, the nudge cites the clues %v, want %v:\n%s", m.tried, m.secret, got, want, nudge.Content)
			}
			if len(m.tried) == 0 {
				w.says(nudge, "no clues yet")
			}
			m.guess(game.Code(suggestion.FindStringSubmatch(plain(w.whispers(m.user.Slash("hint", "kind", "move"), "Try ")))[1]))
		}
		w.omits(w.says(m.last, "Congratulations", "Hinted"), "points for")
		w.omits(m.user.Slash("leaderboard").Answer(), "Ada")
	}
}

// citedClues lists the numbers of the clues that a text names.
func citedClues(text string) (numbers []int) {
	for _, found := range regexp.MustCompile(`[Cc]lue (\d+)`).FindAllStringSubmatch(text, -1) {
		numbers = append(numbers, must(strconv.Atoi(found[1])))
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

// cluesOfNextNudge lists the clues of the easiest step that proves something new, and notes what it proves.
// That is none for a step that rests on earlier nudges alone, and the latest clue if no step is left.
func (m *match) cluesOfNextNudge(told map[deduce.Fact]bool) (numbers []int) {
	if len(m.tried) == 0 {
		return nil
	}
	var turns []game.Turn
	for _, guess := range m.tried {
		turns = append(turns, game.Turn{Guess: guess, Clue: m.rules.Score(m.secret, guess)})
	}
	steps, _ := deduce.Explain(m.rules, turns)
	for _, step := range steps {
		known := len(told)
		for _, fact := range step.Proves {
			told[fact] = true
		}
		if len(told) > known {
			for _, clue := range step.Clues {
				numbers = append(numbers, clue+1)
			}
			slices.Sort(numbers)
			return numbers
		}
	}
	return []int{len(turns)}
}

func TestAHintOnASharedGameIsTheStartersToTake(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	m := w.start(w.NewUser("Ada"), "mode", "classic").rig("GBGY")
	bo := m.user.Beside("Bo")
	w.whispers(bo.Slash("hint", "kind", "count"), "only the player who started")
	w.whispers(bo.PressID(m.last, action.Hint.ID(action.IDArg(m.id), "move")), "only the player who started")
	offer := w.whispers(m.user.Slash("hint"), "nobody earns points")
	w.omits(m.guess("RRYY"), "Hinted")
	if public := w.says(m.user.Press(offer, "Count").Answers(2)[1], "256 codes", "Hinted"); public.Private {
		t.Error("the others do not see the hint that they pay for")
	}
	w.says(m.miss(1).last, "Hinted")
	w.omits(w.whispers(w.follow(bo, bo.Slash("daily").Answer()).user.Slash("hint", "kind", "move"), "Ranked boards"), "Try")
}

func TestHintsQueueWhileGuessesGoOn(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	m := w.start(w.NewUser("Ada"), "mode", "classic", "private", true).rig("GBGY")
	m.guess("RRYY")
	busy, release := context.WithCancel(t.Context())
	defer release()
	var searches sync.WaitGroup
	var searching atomic.Int32
	places := max(1, runtime.GOMAXPROCS(0)/2)
	for range places {
		searches.Go(func() { _ = w.App.InPool(t.Context(), func() error { searching.Add(1); <-busy.Done(); return nil }) })
	}
	w.Await("every place in the pool is taken", func() bool { return int(searching.Load()) == places })
	var calls []*discordtest.Call
	for range 200 {
		calls = append(calls, m.user.Slash("hint", "kind", "count"))
	}
	w.start(m.user.Beside("Bo")).win()
	for _, call := range calls {
		if shown := call.Shown(); len(shown) > 0 {
			t.Fatalf("a hint did not wait for the pool:\n%s", plain(shown[0]))
		}
	}
	release()
	searches.Wait()
	for _, call := range calls {
		w.whispers(call, "256 codes still fit")
	}
}

// Knuth's own example, in which the fourth guess cannot be the secret and is still the right move.
func TestAReviewTellsAProbeFromAMistake(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	m := w.start(w.NewUser("Ada"), "mode", "classic", "private", true).rig("GBGY")
	for _, guess := range []game.Code{"RRYY", "RGOO", "GVYB", "ROBY"} {
		m.guess(guess)
	}
	w.whispers(m.user.Slash("mastermind review"), "no finished game")
	w.omits(w.whispers(m.user.PressID(m.last, action.Review.ID(action.IDArg(m.id))), "not finished"), "GBGY")
	review := w.whispers(m.user.Press(m.win(), "Review"), "RRYY", "RGOO", "GVYB", "ROBY A sharp probe", "GBGY")
	w.omits(review, "ruled it out", "256 → 44")                              // the picture has the figures
	m.user.PressID(m.last, action.Display.ID(action.FlagArg(true))).Answer() // words only
	w.whispers(m.user.Press(m.last, "Review"), "1,296 → 256", "256 → 44", "44 → 7", "7 → 1", "sharp probe", "Solved in 5. With average luck that is", "par is 4.3")
	if len(review.Files) != 1 || review.Files[0].Description == "" {
		t.Fatal("want one picture, with alt text")
	}
	if _, err := png.Decode(bytes.NewReader(review.Files[0].Data)); err != nil {
		t.Error(err)
	}
	w.whispers(m.user.Beside("Bo").PressID(m.last, action.PostReview.ID(action.IDArg(m.id))), "another player's")

	careless := w.start(m.user, "mode", "classic", "private", true).rig("GBGY")
	careless.guess("RROO")
	careless.guess("ROOR")
	careless.win()
	if review = w.whispers(m.user.Slash("mastermind review"), "ROOR", "Clue 1 had ruled it out", "skill 0", "Better:"); len(review.Files) > 0 {
		t.Error("a file was attached for a player who wants words only")
	}
}

func TestAReviewOfASharedGameCreditsThePlayers(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	m := w.start(ada).rig("CDAT")
	for _, guess := range []game.Code{"CDAS", "CDBE", "CDGL", "CDMP"} {
		m.guess(guess)
	}
	m.miss(16).by(ada.Beside("Bo")).win()
	review := w.whispers(ada.Beside("Cy").Slash("mastermind review"), "Narrowed down by Ada 100%, Bo 0%", "Page 1 of 2")
	w.whispers(ada.Press(review, "Next"), "Solved in 21", "Page 2 of 2")
	if ada.Press(review, "Post to channel").Answer().Private {
		t.Error("the channel was not shown")
	}
	w.whispers(ada.Press(review, "Post to channel"), "posted already")
}
