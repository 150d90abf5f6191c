package puzzle_test

import (
	"slices"
	"testing"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/leaderboard"
	"mastermind/bot/internal/feature/play"
	"mastermind/bot/internal/feature/puzzle"
	"mastermind/bot/internal/feature/stats"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/storage"
)

// wrongAnswer is a code that is neither a puzzle's solution nor on its board.
func wrongAnswer(r *bottest.Rig, b ui.Board) game.Code {
	codes, secret := b.Rules.Codes(), r.SecretOf(b.ID)
	return codes[slices.IndexFunc(codes, func(code game.Code) bool {
		return code != secret && !slices.Contains(board.GuessesOf(b.Turns), code)
	})]
}

// resultOf is what a puzzle has done to its player's record so far.
func resultOf(r *bottest.Rig, id uint64) (result puzzle.Result) {
	r.Change(func(t *core.Tx) {
		b, _ := board.Load(t, id)
		result = puzzle.ResultOf(t, b)
	})
	return result
}

func TestOnlyAPuzzlesFirstAnswerIsRated(t *testing.T) {
	r := bottest.NewRig(t)
	ada := r.Member("Ada")
	first := bottest.Must(puzzle.Open(r.Ctx, r.App, ada(), "", false))
	if again := bottest.Must(puzzle.Open(r.Ctx, r.App, ada.In(9)(), game.Classic, true)); again.ID != first.ID {
		t.Fatal("asking again dodged it")
	}
	missed := resultOf(r, r.Play(ada, first.ID, wrongAnswer(r, first.Board)).ID)
	solved := r.Play(ada, first.ID, r.SecretOf(first.ID))
	if missed.RatingChange >= 0 || resultOf(r, solved.ID) != missed || !solved.Won() {
		t.Errorf("after a miss %+v, and then %+v", missed, resultOf(r, solved.ID))
	}
	givenUp := resultOf(r, bottest.Must(play.Stop(r.Ctx, r.App, ada(), bottest.Must(puzzle.Open(r.Ctx, r.App, ada(), "", false)).ID)).ID)
	if line := bottest.Must(leaderboard.Get(r.Ctx, r.App, ada(), storage.PuzzleRanking, 0, 0)).Lines[0]; givenUp.RatingChange >= 0 || line.Count != 2 || line.Score != givenUp.Rating {
		t.Errorf("giving up left %+v, and the line %+v", givenUp, line)
	}
	if stats := bottest.Must(stats.Get(r.Ctx, r.App, ada(), ada().Person())); stats.Games != 0 {
		t.Errorf("puzzles count as %d games", stats.Games)
	}
}

func TestPuzzlesFollowTheRating(t *testing.T) {
	r := bottest.NewRig(t)
	ada, rating := r.Member("Ada"), puzzle.FirstRating
	for i := range puzzle.PlacingPuzzles + 3 {
		p := bottest.Must(puzzle.Open(r.Ctx, r.App, ada(), game.Classic, false))
		if gap := resultOf(r, p.ID).Difficulty - rating; gap < -300 || gap > 200 {
			t.Errorf("at %d, a puzzle of %d", rating, resultOf(r, p.ID).Difficulty)
		}
		answer, solves := r.SecretOf(p.ID), i != 2 && i != 3 // or it would soon be above the hardest puzzles
		if !solves {
			answer = wrongAnswer(r, p.Board)
		}
		result := resultOf(r, r.Play(ada, p.ID, answer).ID)
		if rating = result.Rating; result.RatingChange > 0 != solves {
			t.Errorf("answer %d gave %+v", i, result)
		}
		if !solves {
			r.Play(ada, p.ID, r.SecretOf(p.ID))
		}
	}
}

func TestAStreakEndsAtTheFirstMiss(t *testing.T) {
	r := bottest.NewRig(t)
	ada := r.Member("Ada")
	var difficulties []int
	for step := 1; step <= 5; step++ {
		p := bottest.Must(puzzle.Open(r.Ctx, r.App, ada(), game.Classic, true))
		difficulties = append(difficulties, resultOf(r, p.ID).Difficulty)
		if got := resultOf(r, r.Play(ada, p.ID, r.SecretOf(p.ID)).ID); got.Step != step || !got.NewBest || got.Rating != 0 {
			t.Errorf("step %d: %+v", step, got)
		}
	}
	p := bottest.Must(puzzle.Open(r.Ctx, r.App, ada(), "", true))
	missed := r.Play(ada, p.ID, wrongAnswer(r, p.Board))
	if next := resultOf(r, bottest.Must(puzzle.Open(r.Ctx, r.App, ada(), "", true)).ID); !missed.Over() || next.Step != 1 || next.BestStreak != 5 || difficulties[4] <= difficulties[0] {
		t.Errorf("after %v and a miss: %+v", difficulties, next)
	}
}
