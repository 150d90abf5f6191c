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
			e.Notice, e.Announcement, e.Final, e.Corrected = later.Notice, later.Announcement, later.Final, later.Corrected
			t.Events().Put(id, e)
		}
	case goesOn && e.Stage == storage.Running:
		e.Notice, e.Announcement, e.LastCalled, e.Listing = later.Notice, later.Announcement, later.LastCalled, later.Listing
		e.Plan.RepeatDays, e.TeamNames = later.Plan.RepeatDays, later.TeamNames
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
		later.Awarding, later.Archiving, later.Archived = 0, 0, false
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
		core.CarryMember(t, player)
		if found || e.Live() {
			_, erased := storage.Later(t.Erasures()).Get(player) // that deletes an entry too, and is no reinstatement
			changed := stored.Disqualified != entrant.Disqualified || isOut(t, e, player) != entrant.Disqualified
			if changed && (!stored.Barred || !erased) {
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
	if done && len(t.LaterFormerPlayers(id).IDs()) > 0 {
		followFormerPlayers(t, id)
	}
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

// followFormerPlayers disqualifies or reinstates the entrants who are about to be erased, by what had become of them. A
// former player names nobody, so each is paired with an entrant who played alike: first with one who needs no change.
func followFormerPlayers(t *core.Tx, id uint64) {
	e, _ := t.Events().Get(id)
	leaving := leavingEntrants(t, e)
	pair := func(former storage.Entrant, out bool) (player uint64, found bool) {
		i := slices.IndexFunc(leaving, func(l leaver) bool { return l.out == out && playedAlike(l.entrant, former) })
		if i < 0 {
			return 0, false
		}
		player = leaving[i].player
		leaving = slices.Delete(leaving, i, i+1)
		return player, true
	}
	var changed []storage.Entrant
	for _, former := range t.LaterFormerPlayers(id).All() {
		if _, found := pair(former, former.Disqualified); !found {
			changed = append(changed, former)
		}
	}
	for _, former := range changed {
		if player, found := pair(former, !former.Disqualified); found {
			setDisqualified(t, e, player, former.Disqualified)
		}
	}
}

// leaver is an entrant whom the restore is about to make a former player.
type leaver struct {
	player  uint64
	entrant storage.Entrant
	out     bool
}

// leavingEntrants are those who erased their data since the backup, and those whose entry only a ban was keeping.
func leavingEntrants(t *core.Tx, e storage.Event) (leaving []leaver) {
	erased := storage.Later(t.Erasures()).IDs()
	players := slices.Concat(erased, storage.Later(t.Bans()).IDs())
	slices.Sort(players)
	for _, player := range slices.Compact(players) {
		entrant, entered := t.Entrants(e.ID).Get(player)
		if !entered || entrant.Barred {
			continue
		}
		ban, _ := t.Bans().Get(player)
		laterBan, changed := storage.Later(t.Bans()).Get(player)
		if !changed {
			laterBan = ban
		}
		if slices.Contains(erased, player) || ban.Erased && !laterBan.Erased {
			leaving = append(leaving, leaver{player, entrant, isOut(t, e, player)})
		}
	}
	return leaving
}

func playedAlike(a, b storage.Entrant) bool {
	return a.Team == b.Team && slices.EqualFunc(a.Run.Results, b.Run.Results, func(a, b storage.Result) bool {
		a.Board = b.Board // a former player's results name none
		return a == b
	})
}
