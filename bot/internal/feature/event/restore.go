package event

import (
	"slices"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// Carry keeps an event as far on as it had come. One that has ended keeps its result. One that has not loses the
// play since the backup, but is not announced again.
func Carry(t *core.Tx, id uint64, later storage.Event) (done bool) {
	e, found := t.Events().Get(id)
	later.Timer, later.Reminder, later.Board, later.Previous = e.Timer, e.Reminder, 0, 0
	goesOn := later.Live() && !movedOn(t, e, later)
	switch {
	case found && !e.Live():
		if later.Stage == e.Stage {
			e.Notice, e.Announcement, e.Final = later.Notice, later.Announcement, later.Final
			t.Events().Put(id, e)
		}
	case goesOn && e.Stage == storage.Running:
		e.Notice, e.Announcement, e.LastCalled, e.Listing = later.Notice, later.Announcement, later.LastCalled, later.Listing
		e.Plan.RepeatDays = later.Plan.RepeatDays
		moveEnd(t, &e, later.Ends)
	case goesOn:
		later.Stage, later.Entrants, later.Rescoring = storage.Pending, e.Entrants, 1
		putCarried(t, later)
		rescore(t, id)
	case found && !clearPlay(t, e):
		return false
	case later.ID == 0: // it has been pruned since
		deleteEvent(t, id)
	case later.Live():
		putCarried(t, later)
		later, _ = t.Events().Get(id)
		t.Fail(callOff(t, later))
		repeatEvent(t, id)
	default:
		later.Awarding = 0
		putCarried(t, later)
	}
	return carryEntrants(t, id)
}

// movedOn reports whether the channel has seen boards or pairings of a running event that the backup lacks. Going back
// to before them would deal a solved code again, or a second draw.
func movedOn(t *core.Tx, e, later storage.Event) bool {
	bracket, changed := storage.Later(t.Brackets()).Get(later.ID)
	return later.Round != e.Round || changed && len(bracket.Rounds) != knockoutOf(t, e).round()
}

func putCarried(t *core.Tx, e storage.Event) {
	save(t, &e)
	t.EventIndex().Delete(0) // it expects events to come in the order of their numbers
	updateEventIndex(t)
}

// clearPlay deletes a part of what a live event's entrants have done, and reports whether that was all.
func clearPlay(t *core.Tx, e storage.Event) (done bool) {
	if shared, found := t.Boards().Get(e.Board); found && shared.Ended == 0 { // it stays, so that its post can be redrawn
		shared.Cut, shared.Ended = storage.TimedOut, t.Now
		board.DropNotes(t, &shared)
		t.Boards().Put(shared.ID, shared)
	}
	return core.Drain(t, t.Entrants(e.ID), func(t *core.Tx, _ uint64, entrant storage.Entrant) bool {
		if open, found := t.Boards().Get(entrant.Run.Open); found {
			board.Drop(t, open)
		}
		return true
	}) && pruneEvent(t, e)
}

// carryEntrants copies a result, and then has it paid, which the backup knows nothing of. Where the backup's own entrants
// stay, it only disqualifies or reinstates them.
func carryEntrants(t *core.Tx, id uint64) (done bool) {
	done = core.Drain(t, storage.Later(t.Entrants(id)), func(t *core.Tx, player uint64, entrant storage.Entrant) bool {
		e, _ := t.Events().Get(id)
		stored, found := t.Entrants(id).Get(player)
		if !found && core.ShownID(player) == 0 && entrant.Disqualified && disqualifyErased(t, e, entrant) {
			t.Entrants(id).Delete(player) // for the journal: the erasure makes another former player, and a later restore must not count both
			return true
		}
		core.CarryMember(t, player)
		if found || e.Live() {
			_, erased := storage.Later(t.Erasures()).Get(player) // that deletes an entry too, and is no reinstatement
			if stored.Disqualified != entrant.Disqualified && (!stored.Barred || !erased) {
				setDisqualified(t, e, player, entrant.Disqualified)
			}
			return true
		}
		entrant.Award = 0
		t.Entrants(id).Put(player, entrant)
		for _, ranking := range rankingsOf(e) {
			t.Ranking(ranking).CarryForward(player)
		}
		return true
	})
	if e, _ := t.Events().Get(id); done && e.Stage == storage.Finished {
		if bracket, found := storage.Later(t.Brackets()).Get(id); found {
			t.Brackets().Put(id, bracket)
		}
		e.Awarding = 1
		t.Events().Put(id, e)
		t.Schedule(t.Now, storage.AwardEvent, id)
	}
	return done
}

// disqualifyErased reports whether a disqualified former player is one of the entrants who are about to be erased. Those
// who played alike cannot be told apart, so as many of them are disqualified as there are such former players.
func disqualifyErased(t *core.Tx, e storage.Event, former storage.Entrant) (found bool) {
	var placed []uint64
	owed := 0
	for player := range storage.Later(t.Erasures()).All() {
		if entrant, entered := t.Entrants(e.ID).Get(player); entered && playedAlike(entrant, former) {
			if found = true; entrant.Disqualified {
				owed--
			} else {
				placed = append(placed, player)
			}
		}
	}
	if len(placed) == 0 {
		return found
	}
	for player, entrant := range storage.Later(t.Entrants(e.ID)).All() {
		if core.ShownID(player) == 0 && entrant.Disqualified && playedAlike(entrant, former) {
			owed++
		}
	}
	for _, player := range placed[:min(max(owed, 0), len(placed))] {
		setDisqualified(t, e, player, true)
	}
	return true
}

func playedAlike(a, b storage.Entrant) bool {
	return a.Team == b.Team && slices.EqualFunc(a.Run.Results, b.Run.Results, func(a, b storage.Result) bool {
		a.Board = b.Board // a former player's results name none
		return a == b
	})
}
