package app

import (
	"cmp"
	"context"
	"slices"
	"time"

	"mastermind/storage"
)

const defaultEventBoards = 5

// Plan is what a moderator asks of a new event. What is left zero takes its default.
type Plan struct {
	Name        string
	Description string
	Channel     uint64
	Choice      Choice
	Format      Format
	Measure     Measure
	Boards      int
	Start       time.Time
	Wall        time.Time // what the clocks were to show at Start, which they may skip
	Zone        string    // the one that Start named
	Length      time.Duration
	Month       bool // it lasts a calendar month, whatever its Length
	RepeatDays  int
	Cooldown    *time.Duration
	EntryRole   uint64
	WinnerRole  uint64
	PingRole    uint64
	AccountDays int
	Teams       [MaxTeams]uint64 // roles
}

// CreateEvent schedules an event, or begins it at once.
func (a *App) CreateEvent(ctx context.Context, c *Caller, asked Plan) (Event, error) {
	return update(ctx, a, c, func(t *txn) (Event, error) {
		if err := t.needModerator(); err != nil {
			return Event{}, err
		}
		plan, err := t.storedPlan(asked)
		if err != nil {
			return Event{}, err
		}
		err = cmp.Or(t.mayPostIn(plan.Channel), t.mayOffer(plan.WinnerRole), t.mayPing(plan.PingRole, plan.Channel), t.checkRoom(storage.Event{Plan: plan}))
		if err != nil {
			return Event{}, err
		}
		starts := plan.First
		if !asked.Wall.IsZero() {
			plan.First = t.countFrom(plan, asked.Wall, asked.Wall.Day())
		}
		e := t.addEvent(plan, starts)
		t.log(storage.LogEntry{Action: "create", Event: e.ID, Note: plan.Name})
		err = t.onEventTimer(e.ID)
		t.postNotice(e.ID)
		e, _ = t.Events().Get(e.ID)
		return t.moderatorsView(e), err
	})
}

// storedPlan fills in a plan's defaults, and refuses one that cannot run.
func (t *txn) storedPlan(asked Plan) (storage.Plan, error) {
	rules, err := preset(asked.Choice, Choice(t.settings().Default))
	i := slices.IndexFunc(t.app.formats, func(f *format) bool { return f.name == asked.Format || asked.Format == "" })
	if err != nil || i < 0 {
		return storage.Plan{}, BadValue
	}
	format := t.app.formats[i]
	plan := storage.Plan{
		Name: clip(asked.Name, MaxEventName), Channel: cmp.Or(asked.Channel, t.caller.Channel), Rules: storage.Rules(rules.Ranked()),
		Boards: cmp.Or(asked.Boards, defaultEventBoards), First: max(storage.At(asked.Start), t.now), Length: asked.Length,
		RepeatDays: asked.RepeatDays, EntryRole: asked.EntryRole, WinnerRole: asked.WinnerRole, AccountDays: asked.AccountDays,
		Description: clip(asked.Description, MaxEventDescription), PingRole: asked.PingRole, Month: asked.Month, Zone: asked.Zone,
	}
	if plan.Month {
		plan.Length = MaxEventLength
	}
	if err := format.configure(t, asked, &plan); err != nil {
		return plan, err
	}
	if plan.Teams != asked.Teams {
		return plan, TeamsNeedTeams
	}
	return plan, t.checkLimits(plan)
}

func (t *txn) checkLimits(plan storage.Plan) error {
	switch {
	case plan.Name == "":
		return NoEventName
	case plan.Boards < 1 || plan.Boards > MaxEventBoards || plan.RepeatDays < 0,
		plan.Cooldown < 0 || plan.Cooldown > MaxCooldown || plan.AccountDays < 0 || plan.AccountDays > MaxAccountDays:
		return BadValue
	case plan.Length < MinEventLength || plan.Length > MaxEventLength:
		return EventLength
	case plan.RepeatDays > 0 && plan.Length > time.Duration(plan.RepeatDays)*day:
		return EventOverlaps
	case plan.First > t.now.Add(MaxEventLead):
		return EventTooLate
	}
	return nil
}

// checkRoom refuses an event that does not fit beside the server's others. A new one has no ID yet.
func (t *txn) checkRoom(e storage.Event) error {
	format := t.format(e)
	index, events := t.indexedEvents()
	events = slices.DeleteFunc(events, func(other storage.Event) bool { return !live(other) || other.ID == e.ID })
	switch {
	case e.ID == 0 && index.Kept >= maxKeptEvents:
		return Refusal{Reason: TooManyKept, Limit: maxKeptEvents}
	case len(events) >= maxLiveEvents:
		return Refusal{Reason: TooManyEvents, Limit: maxLiveEvents}
	case format.conflict == nil:
		return nil
	}
	for _, other := range events {
		if err := format.conflict(e.Plan, other.Plan); err != nil {
			return err
		}
	}
	return nil
}
