package board

import (
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/storage"
)

// Total sums a run in hundredths of a guess, the precision that is shown and so
// the one that ranks. Boards that are not finished count as not solved.
func Total(run storage.Run, rules storage.Rules, boards int, raw bool) int {
	sum := (boards - len(run.Results)) * core.Unsolved(rules) * league.Thousandths
	for _, result := range run.Results {
		if raw {
			sum += result.Guesses * league.Thousandths
		} else {
			sum += result.Score
		}
	}
	return league.Hundredths(sum)
}

// ContinueRun opens the caller's board in a duel or an event: the one in play, else the next.
func ContinueRun(t *core.Tx, run *storage.Run, kind storage.BoardKind, contest uint64, rules storage.Rules) (ui.Opened, error) {
	if b, found := Load(t, run.Open); found {
		return Resume(t, b), nil
	}
	record := NewRecord(t, kind, game.Rules(rules))
	record.Contest, record.Round = contest, len(run.Results)+1
	opened, err := OpenPrivate(t, record)
	run.Open = opened.ID
	return opened, err
}

// ViewRun shows a run's boards, the open one last.
func ViewRun(t *core.Tx, run storage.Run) (boards []ui.Board) {
	ids := []uint64{}
	for _, result := range run.Results {
		ids = append(ids, result.Board)
	}
	for _, id := range append(ids, run.Open) {
		if b, found := LoadIfIntact(t, id); found {
			boards = append(boards, ViewOf(t, b))
		}
	}
	return boards
}

// ExpectResults names a run's finished boards, so that they are fetched at once.
func ExpectResults(t *core.Tx, run storage.Run) {
	for _, result := range run.Results {
		t.Boards().Expect(result.Board)
	}
}

// ExportScores lists adjusted scores or, for shared boards, points. A result has only one of them.
func ExportScores(run storage.Run) (scores []float64) {
	for _, result := range run.Results {
		scores = append(scores, float64(result.Score)/league.Thousandths+float64(result.Points))
	}
	return scores
}
