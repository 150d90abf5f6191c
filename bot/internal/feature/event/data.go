package event

import (
	"context"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/outbox"
	"mastermind/bot/internal/rank"
	"mastermind/storage"
)

// PlayerData is a player's entries.
func PlayerData() core.PlayerData {
	return core.PlayerData{Key: "events", Export: export, Erase: core.Erasing((*core.Tx).Events, erase)}
}

// exported is a player's part in an event.
type exported struct {
	Event        uint64    `json:"event"`
	Name         string    `json:"name"`
	Disqualified bool      `json:"disqualified"`
	Award        int       `json:"leaderboard_points"`
	Scores       []float64 `json:"board_scores,omitempty"`
	Team         uint64    `json:"team_role,string,omitzero"`
	Side         uint64    `json:"side,omitzero"`
	Wins         int       `json:"knockout_rounds_won,omitzero"`
}

func export(ctx context.Context, a *core.App, scope, player uint64) (any, error) {
	var entries []exported
	expect := func(t *core.Tx, event uint64) { t.Entrants(event).Expect(player) }
	err := core.ReadAhead(ctx, a, scope, (*core.Tx).Events, expect, func(t *core.Tx, id uint64, e storage.Event) {
		if entrant, entered := t.Entrants(id).Get(player); entered {
			if entrant.Barred { // they may never have seen it
				e.Plan.Name = ""
			}
			entry := exported{id, e.Plan.Name, entrant.Disqualified, entrant.Award, board.ExportScores(entrant.Run), entrant.Team, 0, entrant.Wins}
			if IsSide(entrant.Team) {
				entry.Team, entry.Side = 0, entrant.Team
			}
			entries = append(entries, entry)
		}
	})
	return entries, err
}

// erase takes the player out of a live event, and leaves a former player in their place in one that is over.
func erase(e *core.Eraser, id uint64, event storage.Event) {
	entrant, entered := e.Entrants(id).Get(e.Player)
	if !entered {
		return
	}
	refreshPosts(e.Tx, id, outbox.EditPause)
	if e.Banned && event.Stage == storage.Finished && !isFinal(e.Tx, event) {
		return
	}
	var former uint64
	if event.Live() {
		core.SetCount(e.Tx, entrantCounter(id, e.Player), storage.Counter{Count: 1, Event: id}, event.Ends)
	} else if !entrant.Barred {
		former = core.NewFormerPlayer()
	}
	replaceEntrant(e.Tx, event, e.Player, entrant, former)
	if event.Awarding > 1 { // a tie may have changed its order, and no place may be passed over
		event.Awarding = 1
		e.Events().Put(id, event)
	}
}

// replaceEntrant hands a player's part in an event to a former player or, with 0, to nobody.
func replaceEntrant(t *core.Tx, e storage.Event, player uint64, entrant storage.Entrant, former uint64) {
	if t.Entrants(e.ID).Delete(player); former != 0 {
		entrant.Run.Open = 0
		for i := range entrant.Run.Results {
			entrant.Run.Results[i].Board = 0
		}
		t.Entrants(e.ID).Put(former, entrant)
	}
	for _, ranking := range rankingsOf(e) {
		rank.ErasePlace(t, ranking, player, former)
	}
	if erased := formatOf(t, e).erased; erased != nil {
		erased(t, e, player, former)
	}
}
