package coach_test

import (
	"bytes"
	"context"
	"image/png"
	"regexp"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/game"
)

func TestHintsSolveEveryRuleSetAndEarnNothing(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	suggestion := regexp.MustCompile(`Try (\w+)`)
	for _, rules := range game.Presets() {
		m := w.Start(w.NewUser("Ada"), "mode", string(rules.Mode), "level", string(rules.Level), "private", true)
		for m.Record().Ended == 0 && len(m.Tried) < 9 {
			if nudge := w.Whispers(m.User.Slash("hint", "kind", "nudge")); len(m.Tried) == 0 {
				w.Says(nudge, "no clues yet")
			}
			m.Guess(game.Code(suggestion.FindStringSubmatch(bottest.Plain(w.Whispers(m.User.Slash("hint", "kind", "move"), "Try ")))[1]))
		}
		w.Omits(w.Says(m.Last, "Congratulations", "With a hint"), "points for")
		w.Omits(m.User.Slash("leaderboard").Answer(), "Ada")
	}
}

func TestAReviewGivesNoCreditForAHint(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	m := w.Start(w.NewUser("Ada"), "mode", "classic", "private", true).Rig("GBGY")
	m.User.PressID(m.Last, action.Display.ID(action.FlagArg(true))).Answer() // words only, which has the skill in its text
	m.Guess("RRYY")
	m.User.Slash("hint", "kind", "count").Answer()
	m.Guess("RGOO")
	m.User.Slash("hint", "kind", "move").Answer()
	w.Restart()
	m.Guess("GVYB")
	review := w.Whispers(m.User.Press(w.Omits(m.Win(), "Good play", "luck"), "Review"), "256 → 44 · skill 99", "44 → 7 · skill –", "It followed a hint")
	w.Omits(review, "with average luck")
	if _, data := w.ExportOf(m.User); bytes.Count(data, []byte(`"after_hint": true`)) != 1 {
		t.Errorf("the export lacks the hint:\n%s", data)
	}
}

func TestAHintOnASharedGameIsTheStartersToTake(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	m := w.Start(w.NewUser("Ada"), "mode", "classic").Rig("GBGY")
	bo := m.User.Beside("Bo")
	w.Whispers(bo.Slash("hint", "kind", "count"), "only the player who started")
	w.Whispers(bo.PressID(m.Last, action.Hint.ID(action.IDArg(m.ID), "move")), "only the player who started")
	offer := w.Whispers(m.User.Slash("hint"), "later guesses earn none")
	w.Omits(m.Guess("RRYY"), "After a hint")
	if public := w.Says(m.User.Press(offer, "Count").Answer(), "256 codes", "After a hint"); public.Private {
		t.Error("the others do not see the hint that they pay for")
	}
	w.Says(m.Miss(1).Last, "After a hint")
	w.Omits(w.Whispers(w.Follow(bo, bo.Slash("daily").Answer()).User.Slash("hint", "kind", "move"), "no hints"), "Try")
}

func TestHintsQueueWhileGuessesGoOn(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	m := w.Start(w.NewUser("Ada"), "mode", "classic", "private", true).Rig("GBGY")
	m.Guess("RRYY")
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
		calls = append(calls, m.User.Slash("hint", "kind", "count"))
	}
	w.Start(m.User.Beside("Bo")).Win()
	for _, call := range calls {
		if shown := call.Shown(); len(shown) > 0 {
			t.Fatalf("a hint did not wait for the pool:\n%s", bottest.Plain(shown[0]))
		}
	}
	release()
	searches.Wait()
	for _, call := range calls {
		w.Whispers(call, "256 codes still fit")
	}
}

// Knuth's own example, in which the fourth guess cannot be the secret and is still the right move.
func TestAReviewTellsAProbeFromAMistake(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	m := w.Start(w.NewUser("Ada"), "mode", "classic", "private", true).Rig("GBGY")
	for _, guess := range []game.Code{"RRYY", "RGOO", "GVYB", "ROBY"} {
		m.Guess(guess)
	}
	w.Whispers(m.User.Slash("mastermind review"), "no finished game")
	w.Omits(w.Whispers(m.User.PressID(m.Last, action.Review.ID(action.IDArg(m.ID))), "not finished"), "GBGY")
	review := w.Whispers(m.User.Press(m.Win(), "Review"), "RRYY", "RGOO", "GVYB", "ROBY It could not be the code, but it was a good test", "GBGY")
	w.Omits(review, "Does not fit", "256 → 44")                              // the picture has the figures
	m.User.PressID(m.Last, action.Display.ID(action.FlagArg(true))).Answer() // words only
	w.Whispers(m.User.Press(m.Last, "Review"), "1,296 → 256", "256 → 44", "44 → 7", "7 → 1", "a good test", "Solved in 5 guesses, or 4.3", "coach averages 4.34")
	if len(review.Files) != 1 || review.Files[0].Description == "" {
		t.Fatal("want one picture, with alt text")
	}
	if _, err := png.Decode(bytes.NewReader(review.Files[0].Data)); err != nil {
		t.Error(err)
	}
	w.Whispers(m.User.Beside("Bo").PressID(m.Last, action.PostReview.ID(action.IDArg(m.ID))), "another player's")

	careless := w.Start(m.User, "mode", "classic", "private", true).Rig("GBGY")
	careless.Guess("RROO")
	careless.Guess("ROOR")
	careless.Win()
	if review = w.Whispers(m.User.Slash("mastermind review"), "ROOR", "Does not fit clue 1: RROO got 0 black or white, but would get 4 if the code were ROOR", "skill 0"); len(review.Files) > 0 {
		t.Error("a file was attached for a player who wants words only")
	}
}

func TestAReviewOfASharedGameCreditsThePlayers(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	m := w.Start(ada).Rig("CDAT")
	for _, guess := range []game.Code{"CDAS", "CDBE", "CDGL", "CDMP"} {
		m.Guess(guess)
	}
	m.Miss(16).By(ada.Beside("Bo")).Win()
	review := w.Whispers(ada.Beside("Cy").Slash("mastermind review"), "Narrowed down by Ada 100%, Bo 0%", "Page 1 of 3")
	w.Whispers(ada.Press(ada.Press(review, "Next").Answer(), "Next"), "Solved in 21", "18 ", "21 ", "Page 3 of 3")
	if ada.Press(review, "Post to channel").Answer().Private {
		t.Error("the channel was not shown")
	}
	w.Whispers(ada.Press(review, "Post to channel"), "posted already")
}

func TestAReviewLeadsBackToAnOverlookedClue(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	m := w.Start(ada).Rig("CDAT")
	m.Guess("BEGL")
	m.Guess("BEGM")
	w.Whispers(ada.Press(ada.Press(m.Win(), "Review").Answer(), "Second look at guess 2"), "Any code that fits all these clues wins", "BEGL")
	w.Whispers(ada.Slash("guess", "code", "BCDA"), "Does not fit clue 1: BEGL had 0 correct, but BCDA reuses 1")
	w.Whispers(ada.Slash("guess", "code", "MPRS"), "Any code that fits wins here", "Your game's code was 🐱🐶🐜🐯 CDAT")
}
