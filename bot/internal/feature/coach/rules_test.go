package coach_test

import (
	"errors"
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
	m.Guess("MPCA")
	m.User.Slash("hint", "kind", "nudge").Answer() // that this guess does not fit
	m.User.Slash("hint", "kind", "nudge").Answer()
	if got := slices.Sorted(slices.Values(m.Record().Nudged)); !slices.Equal(got, []int{-2, 0x14100, 0x14300, 0x34d00, 0x35010}) {
		t.Errorf("stored %x", got)
	}
}
