package app

import "mastermind/storage"

// carryEvent keeps an event as far on as it had come. One that has ended keeps its result. One that has not loses the
// play since the backup, but is not announced again.
func (t *txn) carryEvent(id uint64, later storage.Event) (done bool) {
	e, found := t.Events().Get(id)
	later.Timer, later.Reminder, later.Board, later.Previous = e.Timer, e.Reminder, 0, 0
	switch {
	case live(later) && e.Stage == storage.Running:
		e.Notice, e.Announcement, e.LastCalled, e.Listing = later.Notice, later.Announcement, later.LastCalled, later.Listing
		e.Plan.RepeatDays = later.Plan.RepeatDays
		t.moveEnd(&e, later.Ends)
		return true
	case live(later):
		later.Stage, later.Entrants, later.Round, later.Rescoring = storage.Pending, e.Entrants, 0, 1
		t.saveEvent(&later)
		t.updateEventIndex()
		t.rescore(id)
		return true
	case live(e) && !t.clearPlay(e):
		return false
	case later.ID == 0: // it has been pruned since. One that had ended has a timer for that
		if live(e) {
			t.deleteEvent(id)
		}
		return true
	case live(e) || !found:
		later.Awarding = 0
		t.saveEvent(&later)
		t.updateEventIndex()
	default:
		e.Notice, e.Announcement, e.Final = later.Notice, later.Announcement, later.Final
		t.Events().Put(id, e)
	}
	return t.carryResult(id)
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

// carryResult copies the entrants and their places, and then has them paid, which the backup knows nothing of.
func (t *txn) carryResult(id uint64) (done bool) {
	e, _ := t.Events().Get(id)
	done = drain(storage.Later(t.Entrants(id)), func(player uint64, entrant storage.Entrant) bool {
		t.carryMember(player)
		entrant.Award = 0
		t.Entrants(id).Put(player, entrant)
		for _, ranking := range eventRankings(e) {
			t.Ranking(ranking).CarryForward(player)
		}
		return true
	})
	if !done {
		return false
	}
	if bracket, found := storage.Later(t.Brackets()).Get(id); found {
		t.Brackets().Put(id, bracket)
	}
	if e.Stage == storage.Finished {
		e.Awarding = 1
		t.Events().Put(id, e)
		t.schedule(t.now, storage.AwardEvent, id)
	}
	return true
}
