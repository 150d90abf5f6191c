package event

import (
	"cmp"
	"context"

	"mastermind/bot/internal/access"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/draft"
	"mastermind/storage"
)

// The reasons for which an edit is refused.
const (
	EditAfterStart core.Reason = "edit_after_start"
	EditAfterEnd   core.Reason = "edit_after_end"
	EndHasPassed   core.Reason = "end_has_passed"
	TooManyJoined  core.Reason = "too_many_joined"
)

// Change is an edit of an event.
type Change struct {
	Event    uint64
	Apply    func(*Plan) // it gets the plan as it stands, and may be called more than once
	Note     string      // for the log
	OnlyThis bool        // the repetitions that follow stay as they are
	Draft    uint64      // the one that has kept it, if any, and that it uses up
}

// Edit changes an event.
func Edit(ctx context.Context, a *core.App, c *core.Caller, change Change) (Event, error) {
	entry := storage.LogEntry{Action: "edit", Event: change.Event, Note: change.Note}
	if change.OnlyThis {
		entry.Action = "edit_one"
	}
	return moderate(ctx, a, c, entry, func(t *core.Tx, before storage.Event) error {
		if change.Draft != 0 {
			if d, err := draft.Find(t, change.Draft); err != nil || d.Used {
				return cmp.Or[error](err, draft.Used)
			}
			if !before.Live() { // it was asked about repetitions, and the next has taken over
				return Over
			}
			draft.Use(t, change.Draft, before.ID)
		}
		e, err := allowedEdit(t, before, change)
		if err != nil {
			return err
		}
		return saveEdit(t, before, e)
	})
}

// TryEdit returns an event as a change would leave it, or the refusal.
func TryEdit(ctx context.Context, a *core.App, c *core.Caller, change Change) (Event, error) {
	return core.View(ctx, a, c, func(t *core.Tx) (Event, error) {
		e, err := moderatedEvent(t, change.Event)
		if err == nil {
			e, err = allowedEdit(t, e, change)
		}
		return moderatorsView(t, e), err
	})
}

func allowedEdit(t *core.Tx, before storage.Event, change Change) (storage.Event, error) {
	e, err := edited(t, before, change.Apply)
	if err != nil {
		return before, err
	}
	err = mayEdit(t, before, e, e.Stage == storage.Pending)
	if err != nil || !e.Live() {
		return e, err
	}
	if change.OnlyThis && e.Plan.RepeatDays > 0 && e.Plan.RepeatDays == before.Plan.RepeatDays {
		e, err = keepSeries(t, before, e)
	} else if e, err = editSeries(t, before, e, change.Apply); err == nil && e.Plan.RepeatDays > 0 {
		err = mayEdit(t, inSeries(before), inSeries(e), true)
	}
	return e, cmp.Or(err, checkRoom(t, e))
}

// mayEdit asks for what making the event would take. Whatever is edited, a ping that is still to come would carry the
// caller's words or come at their time.
func mayEdit(t *core.Tx, before, e storage.Event, pings bool) error {
	err := cmp.Or(access.MayPostIn(t, before.Plan.Channel), access.MayPostIn(t, e.Plan.Channel))
	if err == nil && e.Plan.WinnerRole != before.Plan.WinnerRole {
		err = access.MayOffer(t, e.Plan.WinnerRole)
	}
	if err == nil && pings {
		err = access.MayPing(t, e.Plan.PingRole, e.Plan.Channel)
	}
	return err
}

// askedPlan is what would create an event, with a change made to it. A change of format drops the old format's options.
func askedPlan(t *core.Tx, e storage.Event, change func(*Plan)) Plan {
	plan, format := e.Plan, formatOf(t, e)
	common := Plan{
		Name: plan.Name, Description: plan.Description, Channel: plan.Channel, Choice: storage.Choice{Mode: plan.Rules.Mode, Level: plan.Rules.Level},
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
func edited(t *core.Tx, e storage.Event, change func(*Plan)) (storage.Event, error) {
	if e.Stage == storage.Cancelled {
		return e, Over
	}
	old, asked := e.Plan, askedPlan(t, e, change)
	plan, err := storedPlan(t, asked)
	if err != nil {
		return e, err
	}
	if plan.Rules.Mode == old.Rules.Mode && plan.Rules.Level == old.Rules.Level {
		plan.Rules = old.Rules // whatever has become of the preset since
	}
	starts := plan.First
	if storage.At(asked.Start) == e.Starts {
		starts = e.Starts
	} else if hasPassed(t, asked.Start) {
		return e, core.Refusal{Reason: StartHasPassed, Until: asked.Start}
	}
	plan.First = editedFirst(t, e, plan, starts, asked.Wall)
	if err := checkStage(t, e, plan, starts); err != nil {
		return e, err
	}
	var given Plan
	change(&given)
	switch timed := given.Length != 0 || given.Month; {
	case e.Stage == storage.Pending && !timed: // an extension stays
		e.Starts, e.Ends = starts, plannedEnd(t, plan, starts)+max(e.Ends-plannedEnd(t, old, e.Starts), 0)
	case timed && e.Stage != storage.Pending && !isOpen(t, e):
		return e, EditAfterEnd
	case timed:
		if e.Starts, e.Ends = starts, plannedEnd(t, plan, starts); e.Ends <= t.Now {
			return e, core.Refusal{Reason: EndHasPassed, Until: e.Ends.Time()}
		}
	}
	if e.Plan = plan; !e.Live() {
		return e, nil
	}
	if capacity := formatOf(t, e).capacity; capacity > 0 && e.Entrants > capacity {
		return e, core.Refusal{Reason: TooManyJoined, Limit: capacity}
	}
	return e, nil
}

// checkStage refuses what it is too late to change. It lists what may change, so a new option is fixed from the start on.
func checkStage(t *core.Tx, e storage.Event, plan storage.Plan, starts storage.Instant) error {
	if e.Stage == storage.Pending {
		return nil
	}
	allowed, refusal := e.Plan, EditAfterEnd
	allowed.Name, allowed.Description = plan.Name, plan.Description
	if isOpen(t, e) {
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
func saveEdit(t *core.Tx, before, e storage.Event) error {
	if e.Plan.Teams != before.Plan.Teams {
		e.TeamNames = [MaxTeams]string{}
	}
	if e.Plan.Channel != before.Plan.Channel {
		moveNotice(t, &e, before.Plan.Channel)
	}
	if standingOf(t, before, 0, storage.Entrant{}) != standingOf(t, e, 0, storage.Entrant{}) {
		e.Rescoring = 1
	}
	ends := e.Ends
	e.Ends = before.Ends
	moveEnd(t, &e, ends)
	rescore(t, e.ID)
	refreshPrevious(t, e)
	if e.Stage == storage.Pending {
		return advance(t, e.ID)
	}
	return nil
}

// rescore brings a batch of those who joined in line with edited rules, and sets a timer for the next.
func rescore(t *core.Tx, id uint64) {
	e, _ := t.Events().Get(id)
	if e.Rescoring == 0 {
		return
	}
	next := core.VisitBatch(t.Entrants(id), e.Rescoring, func(player uint64, entrant storage.Entrant) { saveEntrant(t, e, player, entrant) })
	e, _ = t.Events().Get(id)
	if e.Rescoring = next; next != 0 {
		t.Schedule(t.Now, storage.RescoreEvent, id)
	}
	t.Events().Put(id, e)
}
