package app

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"mastermind/game"
)

func (r *rig) secretOf(id uint64) (secret game.Code) {
	r.change(func(t *txn) {
		record, _ := t.Boards().Get(id)
		secret = record.Secret
	})
	return secret
}

// wrongAnswer is a code that is neither a puzzle's solution nor on its board.
func (r *rig) wrongAnswer(b Board) game.Code {
	codes, secret := b.Rules.Codes(), r.secretOf(b.ID)
	return codes[slices.IndexFunc(codes, func(code game.Code) bool {
		return code != secret && !slices.Contains(guessesOf(b.Turns), code)
	})]
}

func TestOnlyAPuzzlesFirstAnswerIsRated(t *testing.T) {
	r := newRig(t)
	ada := r.member("Ada")
	first := must(r.Puzzle(r.ctx, ada(), "", false))
	if again := must(r.Puzzle(r.ctx, ada.in(9)(), game.Classic, true)); again.ID != first.ID {
		t.Fatal("asking again dodged it")
	}
	missed := r.play(ada, first.ID, r.wrongAnswer(first.Board))
	solved := r.play(ada, first.ID, r.secretOf(first.ID))
	if missed.Puzzle.RatingChange >= 0 || solved.Puzzle != missed.Puzzle || !solved.Won() {
		t.Errorf("after a miss %+v, and then %+v", missed.Puzzle, solved.Puzzle)
	}
	givenUp := must(r.Stop(r.ctx, ada(), must(r.Puzzle(r.ctx, ada(), "", false)).ID))
	if line := must(r.Leaderboard(r.ctx, ada(), PuzzleRanking, 0, 0)).Lines[0]; givenUp.Puzzle.RatingChange >= 0 || line.Count != 2 || line.Score != givenUp.Puzzle.Rating {
		t.Errorf("giving up left %+v, and the line %+v", givenUp.Puzzle, line)
	}
	if stats := must(r.Stats(r.ctx, ada(), ada().person())); stats.Games != 0 {
		t.Errorf("puzzles count as %d games", stats.Games)
	}
}

func TestPuzzlesFollowTheRating(t *testing.T) {
	r := newRig(t)
	ada, rating := r.member("Ada"), firstPuzzleRating
	for range 6 {
		p := must(r.Puzzle(r.ctx, ada(), game.Classic, false))
		if gap := p.Puzzle.Difficulty - rating; gap < -300 || gap > 200 {
			t.Errorf("at %d, a puzzle of %d", rating, p.Puzzle.Difficulty)
		}
		solved := r.play(ada, p.ID, r.secretOf(p.ID)).Puzzle
		if rating = solved.Rating; solved.RatingChange <= 0 {
			t.Errorf("solving gave %+v", solved)
		}
	}
}

func TestAStreakEndsAtTheFirstMiss(t *testing.T) {
	r := newRig(t)
	ada := r.member("Ada")
	var difficulties []int
	for step := 1; step <= 5; step++ {
		p := must(r.Puzzle(r.ctx, ada(), game.Classic, true))
		difficulties = append(difficulties, p.Puzzle.Difficulty)
		if got := r.play(ada, p.ID, r.secretOf(p.ID)).Puzzle; got.Step != step || !got.NewBest || got.Rating != 0 {
			t.Errorf("step %d: %+v", step, got)
		}
	}
	p := must(r.Puzzle(r.ctx, ada(), "", true))
	missed := r.play(ada, p.ID, r.wrongAnswer(p.Board))
	if next := must(r.Puzzle(r.ctx, ada(), "", true)).Puzzle; !missed.Over() || next.Step != 1 || next.BestStreak != 5 || difficulties[4] <= difficulties[0] {
		t.Errorf("after %v and a miss: %+v", difficulties, next)
	}
}

func TestAnyCodeThatFitsWinsARetry(t *testing.T) {
	r := newRig(t)
	ada := r.member("Ada")
	id := r.start(ada)
	r.play(ada, id, "BEGL", "BEGM", "CDAT")
	review := must(r.Review(r.ctx, ada(), id))
	if others := must(r.Review(r.ctx, r.member("Bo")(), id)); review.Retry != 1 || others.Retry != 0 {
		t.Fatalf("offered turn %d to her, and %d to him", review.Retry, others.Retry)
	}
	must(r.Retry(r.ctx, ada(), id, review.Retry))
	retry := must(r.Retry(r.ctx, ada(), id, review.Retry))
	_, err := r.Guess(r.ctx, ada(), Current, typed("BEGM"))
	if fault, _ := errors.AsType[*game.GuessError](err); fault == nil || fault.Fault != game.DoesNotFit {
		t.Errorf("the old mistake got %v", err)
	}
	if r.play(ada, retry.ID, "MPRS").Ending != Solved || len(must(r.OpenBoards(r.ctx, ada())).Others) > 0 {
		t.Error("a code that fits did not win, or the first retry is still open")
	}
}

func TestEachNudgeSaysSomethingNew(t *testing.T) {
	r := newRig(t)
	ada := r.member("Ada")
	id := r.start(ada)
	told := map[string]bool{}
	for _, guess := range []game.Code{"CABE", "BEGL", "CDMP"} {
		r.play(ada, id, guess)
		for nudge := (Nudge{Clue: 1}); nudge != (Nudge{}); {
			nudge = must(r.Hint(r.ctx, ada(), id, NudgeHint)).Nudge
			said := fmt.Sprint(nudge.Clue, nudge.Step)
			if told[said] && nudge != (Nudge{}) {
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
	r := newRig(t)
	ada := r.member("Ada")
	abroad := func() *Caller {
		c := ada()
		c.Server = testServer + 1
		return c
	}
	challenge := must(r.Challenge(r.ctx, abroad(), Choice{}, typed("CDAT")))
	daily := must(r.Daily(r.ctx, ada()))
	for _, kind := range HintKinds() {
		refused(r.Hint(r.ctx, abroad(), challenge.ID, kind))(r, RankedOpen)
	}
	must(r.Stop(r.ctx, abroad(), challenge.ID))
	refused(r.Review(r.ctx, abroad(), challenge.ID))(r, RankedOpen)
	must(r.Stop(r.ctx, ada(), daily.ID))
	must(r.Review(r.ctx, abroad(), challenge.ID))
}

func TestResizedGamesEarnNothingAndKeepFewSolvers(t *testing.T) {
	r := newRig(t)
	ada := r.member("Ada")
	for symbols := 4; symbols < 10; symbols++ {
		o := must(r.StartSized(r.ctx, ada(), Choice{}, Size{Length: 3, Symbols: symbols, Hard: symbols == 9}, true))
		if won := r.play(ada, o.ID, r.secretOf(o.ID)); won.NoPoints != CustomRules || won.Players[0].Points != 0 || won.Par == 0 {
			t.Errorf("%d symbols: %+v", symbols, won)
		}
	}
	if kept := len(r.customSolvers.recent); kept != maxCustomSolvers {
		t.Errorf("kept %d solvers", kept)
	}
	huge := must(r.StartSized(r.ctx, ada(), Choice{}, Size{Length: 6, Repeats: new(true)}, true))
	refused(r.Hint(r.ctx, ada(), huge.ID, CountHint))(r, TooLargeToCoach)
	if won := r.play(ada, huge.ID, r.secretOf(huge.ID)); !won.Won() || won.HasReview || huge.CanHint {
		t.Errorf("beyond the coach: %+v", won)
	}
	if usual := r.play(ada, r.start(ada), "CDAT"); usual.Players[0].Points == 0 {
		t.Error("they used up her counted games")
	}
}
