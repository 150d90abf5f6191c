package event

import (
	"context"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/judge"
	"mastermind/storage"
)

// FinishedBoards reads the boards that some entrants have finished.
func finishedBoards(t *core.Tx, event uint64, players []uint64) judge.Played {
	for _, player := range players {
		t.Entrants(event).Expect(player)
	}
	played, runs := judge.Played{}, map[uint64]storage.Run{}
	for _, player := range players {
		entrant, _ := t.Entrants(event).Get(player)
		runs[player] = entrant.Run
		board.ExpectResults(t, entrant.Run)
	}
	for player, run := range runs {
		for _, result := range run.Results {
			if b, found := board.LoadIfIntact(t, result.Board); found && judge.Judgeable(b, player) && !board.HoldsScoreToBeat(t, b) {
				played[player] = append(played[player], b)
			}
		}
	}
	return played
}

// Evidence returns to a moderator the evidence on an event's first Places, by player.
func Evidence(ctx context.Context, a *core.App, c *core.Caller, event uint64) (map[uint64]judge.Evidence, error) {
	played, err := core.View(ctx, a, c, func(t *core.Tx) (judge.Played, error) {
		if _, err := moderatedEvent(t, event); err != nil {
			return nil, err
		}
		return finishedBoards(t, event, judge.Leaders(t, storage.EventRanking.Of(event))), nil
	})
	if err != nil {
		return nil, err
	}
	return judge.All(ctx, a, played, judge.ExportWait), nil
}
