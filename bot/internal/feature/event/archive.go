package event

import (
	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// After its Retention, an event that was played is cut down to its final table, and that is kept for good.

// ResultIsFinal refuses to correct such an event.
const ResultIsFinal core.Reason = "result_is_final"

func isFinal(t *core.Tx, e storage.Event) bool {
	return e.Archived || e.Stage == storage.Finished && t.Now >= e.Ends.Add(Retention)
}

func hasTable(t *core.Tx, e storage.Event) bool {
	_, places := t.Ranking(storage.EventRanking.Of(e.ID)).Page(0, 0)
	return e.Stage == storage.Finished && places > 0
}

// archive forgets a batch of the entrants who have no place, and those whom only a ban has kept from being erased.
// A disqualification is part of the result: without it, restoring a backup would put the player back.
func archive(t *core.Tx, e storage.Event) {
	standings := t.Ranking(storage.EventRanking.Of(e.ID))
	next := core.VisitBatch(t.Entrants(e.ID), e.Archiving, func(player uint64, entrant storage.Entrant) {
		_, ranked := standings.Get(player)
		if placed := ranked && !standings.IsHidden(player); entrant.Barred || !placed && !entrant.Disqualified {
			replaceEntrant(t, e, player, entrant, 0)
		} else if core.ShownID(player) != 0 && t.IsErased(player) {
			replaceEntrant(t, e, player, entrant, core.NewFormerPlayer())
		}
	})
	if e.Archiving = next; next != 0 {
		t.Schedule(t.Now, storage.AdvanceEvent, e.ID)
	} else {
		uncount(t)
		e.Archived = true
	}
	t.Events().Put(e.ID, e)
}
