package app

import (
	"cmp"
	"context"

	"mastermind/storage"
)

// The reasons for which an edit is refused.
const (
	EditAfterStart Reason = "edit_after_start"
	EditAfterEnd   Reason = "edit_after_end"
	EndHasPassed   Reason = "end_has_passed"
	TooManyJoined  Reason = "too_many_joined"
)

// EditEvent changes an event, and the repetitions that follow it. change gets the plan as it stands, and may be called
// more than once. The note is for the log.
func (a *App) EditEvent(ctx context.Context, c *Caller, id uint64, change func(*Plan), note string) (Event, error) {
	return a.moderate(ctx, c, storage.LogEntry{Action: "edit", Event: id, Note: note}, func(t *txn, before storage.Event) error {
		e, err := t.edited(before, change)
		if err == nil {
			err = cmp.Or(t.mayPostIn(before.Plan.Channel), t.mayPostIn(e.Plan.Channel))
		}
		if err == nil && e.Plan.WinnerRole != before.Plan.WinnerRole {
			err = t.mayOffer(e.Plan.WinnerRole)
		}
		// Whatever is edited, the ping would carry the caller's words or come at their time.
		if err == nil && (e.Stage == storage.Pending || live(e) && e.Plan.RepeatDays > 0) {
			err = t.mayPing(e.Plan.PingRole, e.Plan.Channel)
		}
		if err != nil {
			return err
		}
		return t.saveEdit(before, e)
	})
}

// askedPlan is what would create an event, with a change made to it. A change of format drops the old format's options.
func (t *txn) askedPlan(e storage.Event, change func(*Plan)) Plan {
	plan, format := e.Plan, t.format(e)
	common := Plan{
		Name: plan.Name, Description: plan.Description, Channel: plan.Channel, Choice: Choice{Mode: plan.Rules.Mode, Level: plan.Rules.Level},
		Format: format.name, Boards: plan.Boards, Start: e.Starts.Time(), Length: plan.Length, Month: plan.Month, RepeatDays: plan.RepeatDays,
		EntryRole: plan.EntryRole, WinnerRole: plan.WinnerRole, PingRole: plan.PingRole, AccountDays: plan.AccountDays, Zone: plan.Zone,
	}
	asked := common
	if format.options != nil {
		format.options(plan, &asked)
	}
	if change(&asked); asked.Format == format.name {
		return asked
	}
	change(&common)
	return common
}

// edited returns an event as an edit would leave it, or refuses the edit.
func (t *txn) edited(e storage.Event, change func(*Plan)) (storage.Event, error) {
	if e.Stage == storage.Cancelled {
		return e, EventOver
	}
	old, asked := e.Plan, t.askedPlan(e, change)
	plan, err := t.storedPlan(asked)
	if err != nil {
		return e, err
	}
	if plan.Rules.Mode == old.Rules.Mode && plan.Rules.Level == old.Rules.Level {
		plan.Rules = old.Rules // whatever has become of the preset since
	}
	starts := plan.First
	if storage.At(asked.Start) == e.Starts {
		starts = e.Starts
	}
	plan.First = t.editedFirst(e, plan, starts, asked.Wall)
	if err := t.checkStage(e, plan, starts); err != nil {
		return e, err
	}
	var given Plan
	change(&given)
	switch timed := given.Length != 0 || given.Month; {
	case e.Stage == storage.Pending && !timed: // an extension stays
		e.Starts, e.Ends = starts, t.plannedEnd(plan, starts)+max(e.Ends-t.plannedEnd(old, e.Starts), 0)
	case timed && e.Stage != storage.Pending && !t.eventOpen(e):
		return e, EditAfterEnd
	case timed:
		if e.Starts, e.Ends = starts, t.plannedEnd(plan, starts); e.Ends <= t.now {
			return e, Refusal{Reason: EndHasPassed, Until: e.Ends.Time()}
		}
	}
	if e.Plan = plan; !live(e) {
		return e, nil
	}
	if capacity := t.format(e).capacity; capacity > 0 && e.Entrants > capacity {
		return e, Refusal{Reason: TooManyJoined, Limit: capacity}
	}
	return e, t.checkRoom(e)
}

// checkStage refuses what it is too late to change. It lists what may change, so a new option is fixed from the start on.
func (t *txn) checkStage(e storage.Event, plan storage.Plan, starts storage.Instant) error {
	if e.Stage == storage.Pending {
		return nil
	}
	allowed, refusal := e.Plan, EditAfterEnd
	allowed.Name, allowed.Description = plan.Name, plan.Description
	if t.eventOpen(e) {
		allowed.PingRole, allowed.WinnerRole, allowed.RepeatDays, allowed.First = plan.PingRole, plan.WinnerRole, plan.RepeatDays, plan.First
		allowed.EntryRole, allowed.Length, allowed.Month = plan.EntryRole, plan.Length, plan.Month
		refusal = EditAfterStart
	}
	if allowed != plan || starts != e.Starts {
		return refusal
	}
	return nil
}

// saveEdit stores an edited event, and has its standings and its messages follow.
func (t *txn) saveEdit(before, e storage.Event) error {
	if e.Plan.Channel != before.Plan.Channel {
		t.moveNotice(&e, before.Plan.Channel)
	}
	if t.standing(before, 0, storage.Entrant{}) != t.standing(e, 0, storage.Entrant{}) {
		e.Rescoring = 1
	}
	ends := e.Ends
	e.Ends = before.Ends
	t.moveEnd(&e, ends)
	t.rescore(e.ID)
	t.refreshPrevious(e)
	if e.Stage == storage.Pending {
		return t.onEventTimer(e.ID)
	}
	return nil
}

// rescore brings a batch of those who joined in line with edited rules, and sets a timer for the next.
func (t *txn) rescore(id uint64) {
	e, _ := t.Events().Get(id)
	if e.Rescoring == 0 {
		return
	}
	next := visitBatch(t.Entrants(id), e.Rescoring, func(player uint64, entrant storage.Entrant) { t.saveEntrant(e, player, entrant) })
	e, _ = t.Events().Get(id)
	if e.Rescoring = next; next != 0 {
		t.schedule(t.now, storage.RescoreEvent, id)
	}
	t.Events().Put(id, e)
}
