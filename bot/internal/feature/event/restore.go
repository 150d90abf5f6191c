package app

import (
	"cmp"
	"slices"

	"mastermind/storage"
)

// carryEvent keeps an event as far on as it had come. One that has ended keeps its result. One that has not loses the
// play since the backup, but is not announced again.
func (t *txn) carryEvent(id uint64, later storage.Event) (done bool) {
	e, found := t.Events().Get(id)
	later.Timer, later.Reminder, later.Board, later.Previous = e.Timer, e.Reminder, 0, 0
	goesOn := live(later) && !t.movedOn(e, later)
	switch {
	case found && !live(e):
		if later.Stage == e.Stage {
			e.Notice, e.Announcement, e.Final = later.Notice, later.Announcement, later.Final
			t.Events().Put(id, e)
		}
	case goesOn && e.Stage == storage.Running:
		e.Notice, e.Announcement, e.LastCalled, e.Listing = later.Notice, later.Announcement, later.LastCalled, later.Listing
		e.Plan.RepeatDays = later.Plan.RepeatDays
		t.moveEnd(&e, later.Ends)
	case goesOn:
		later.Stage, later.Entrants, later.Rescoring = storage.Pending, e.Entrants, 1
		t.putCarried(later)
		t.rescore(id)
	case found && !t.clearPlay(e):
		return false
	case later.ID == 0: // it has been pruned since
		t.deleteEvent(id)
	case live(later):
		t.putCarried(later)
		later, _ = t.Events().Get(id)
		t.err = cmp.Or(t.err, t.callOff(later))
		t.repeatEvent(id)
	default:
		later.Awarding = 0
		t.putCarried(later)
	}
	return t.carryEntrants(id)
}

// movedOn reports whether the channel has seen boards or pairings of a running event that the backup lacks. Going back
// to before them would deal a solved code again, or a second draw.
func (t *txn) movedOn(e, later storage.Event) bool {
	bracket, changed := storage.Later(t.Brackets()).Get(later.ID)
	return later.Round != e.Round || changed && len(bracket.Rounds) != t.knockout(e).round()
}

func (t *txn) putCarried(e storage.Event) {
	t.saveEvent(&e)
	t.EventIndex().Delete(0) // it expects events to come in the order of their numbers
	t.updateEventIndex()
}

// clearPlay deletes a part of what a live event's entrants have done, and reports whether that was all.
func (t *txn) clearPlay(e storage.Event) (done bool) {
	if shared, found := t.Boards().Get(e.Board); found && shared.Ended == 0 { // it stays, so that its post can be redrawn
		shared.Cut, shared.Ended = storage.TimedOut, t.now
		t.dropNotes(&shared)
		t.Boards().Put(shared.ID, shared)
	}
	return drain(t.Entrants(e.ID), func(_ uint64, entrant storage.Entrant) bool {
		if open, found := t.Boards().Get(entrant.Run.Open); found {
			t.dropBoard(open)
		}
		return true
	}) && t.pruneEvent(e)
}

// carryEntrants copies a result, and then has it paid, which the backup knows nothing of. Where the backup's own entrants
// stay, it only disqualifies or reinstates them.
func (t *txn) carryEntrants(id uint64) (done bool) {
	done = drain(storage.Later(t.Entrants(id)), func(player uint64, entrant storage.Entrant) bool {
		e, _ := t.Events().Get(id)
		stored, found := t.Entrants(id).Get(player)
		if !found && shownID(player) == 0 && entrant.Disqualified && t.disqualifyErased(e, entrant) {
			t.Entrants(id).Delete(player) // for the journal: the erasure makes another former player, and a later restore must not count both
			return true
		}
		t.carryMember(player)
		if found || live(e) {
			_, erased := storage.Later(t.Erasures()).Get(player) // that deletes an entry too, and is no reinstatement
			if stored.Disqualified != entrant.Disqualified && (!stored.Barred || !erased) {
				t.setDisqualified(e, player, entrant.Disqualified)
			}
			return true
		}
		entrant.Award = 0
		t.Entrants(id).Put(player, entrant)
		for _, ranking := range eventRankings(e) {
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
		t.schedule(t.now, storage.AwardEvent, id)
	}
	return done
}

// disqualifyErased reports whether a disqualified former player is one of the entrants who are about to be erased. Those
// who played alike cannot be told apart, so as many of them are disqualified as there are such former players.
func (t *txn) disqualifyErased(e storage.Event, former storage.Entrant) (found bool) {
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
		if shownID(player) == 0 && entrant.Disqualified && playedAlike(entrant, former) {
			owed++
		}
	}
	for _, player := range placed[:min(max(owed, 0), len(placed))] {
		t.setDisqualified(e, player, true)
	}
	return true
}

func playedAlike(a, b storage.Entrant) bool {
	return a.Team == b.Team && slices.EqualFunc(a.Run.Results, b.Run.Results, func(a, b storage.Result) bool {
		a.Board = b.Board // a former player's results name none
		return a == b
	})
}
