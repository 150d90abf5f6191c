package coach_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/coach"
	"mastermind/bot/internal/feature/daily"
	"mastermind/bot/internal/feature/play"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/game/deduce"
	"mastermind/storage"
)

func TestAnyCodeThatFitsWinsARetry(t *testing.T) {
	r := bottest.NewRig(t)
	ada := r.Member("Ada")
	id := r.Start(ada)
	r.Play(ada, id, "BEGL", "BEGM", "CDAT")
	review := bottest.Must(coach.ReviewGame(r.Ctx, r.App, ada(), id))
	if others := bottest.Must(coach.ReviewGame(r.Ctx, r.App, r.Member("Bo")(), id)); review.Retry != 1 || others.Retry != 0 {
		t.Fatalf("offered turn %d to her, and %d to him", review.Retry, others.Retry)
	}
	bottest.Must(coach.Retry(r.Ctx, r.App, ada(), id, review.Retry))
	retry := bottest.Must(coach.Retry(r.Ctx, r.App, ada(), id, review.Retry))
	_, err := board.Guess(r.Ctx, r.App, ada(), board.Current, board.Exactly("BEGM"))
	if fault, _ := errors.AsType[*game.GuessError](err); fault == nil || fault.Fault != game.DoesNotFit {
		t.Errorf("the old mistake got %v", err)
	}
	if r.Play(ada, retry.ID, "MPRS").Ending != ui.Solved || len(bottest.Must(play.ListBoards(r.Ctx, r.App, ada())).Others) > 0 {
		t.Error("a code that fits did not win, or the first retry is still open")
	}
}

func TestEachNudgeSaysSomethingNew(t *testing.T) {
	r := bottest.NewRig(t)
	ada := r.Member("Ada")
	id := r.Start(ada)
	told := map[string]bool{}
	for _, guess := range []game.Code{"CABE", "BEGL", "CDMP"} {
		r.Play(ada, id, guess)
		for nudge := (coach.Nudge{Clue: 1}); nudge != (coach.Nudge{}); {
			nudge = bottest.Must(coach.TakeHint(r.Ctx, r.App, ada(), id, coach.NudgeHint)).Nudge
			said := fmt.Sprint(nudge.Clue, nudge.Step)
			if told[said] && nudge != (coach.Nudge{}) {
				t.Fatalf("told twice: %s", said)
			}
			told[said] = true
		}
	}
	if len(told) < 7 {
		t.Errorf("told only %v", told)
	}
}

func TestAChallengeCoachesNobodyWithARankedBoardOpen(t *testing.T) {
	r := bottest.NewRig(t)
	ada := r.Member("Ada")
	abroad := func() *core.Caller {
		c := ada()
		c.Server = bottest.Server + 1
		return c
	}
	challenge := bottest.Must(play.Challenge(r.Ctx, r.App, abroad(), storage.Choice{}, board.Exactly("CDAT")))
	daily := bottest.Must(daily.Open(r.Ctx, r.App, ada()))
	for _, kind := range coach.HintKinds() {
		bottest.Refused(coach.TakeHint(r.Ctx, r.App, abroad(), challenge.ID, kind))(r, coach.RankedOpen)
	}
	bottest.Must(play.Stop(r.Ctx, r.App, abroad(), challenge.ID))
	bottest.Refused(coach.ReviewGame(r.Ctx, r.App, abroad(), challenge.ID))(r, coach.RankedOpen)
	bottest.Must(play.Stop(r.Ctx, r.App, ada(), daily.ID))
	bottest.Must(coach.ReviewGame(r.Ctx, r.App, abroad(), challenge.ID))
}

// A game that runs across an upgrade must not hear its nudges again.
func TestABoardRemembersItsNudgesAsEarlierReleasesDo(t *testing.T) {
	kinds := []deduce.FactKind{deduce.Absent, deduce.Present, deduce.At, deduce.NotAt, deduce.AtLeast, deduce.AtMost}
	if !slices.Equal(kinds, []deduce.FactKind{1, 2, 3, 4, 5, 7}) {
		t.Errorf("the kinds of fact are numbered %v", kinds)
	}
	w := bottest.NewWorld(t)
	m := w.Start(w.NewUser("Ada"), "private", true).Rig("MPRS")
	m.Guess("CABE")
	m.User.Slash("hint", "kind", "nudge").Answer()
	if got := slices.Sorted(slices.Values(m.Record().Nudged)); !slices.Equal(got, []int{0x14100, 0x14200, 0x14300, 0x14500}) {
		t.Errorf("stored %x", got)
	}
}
