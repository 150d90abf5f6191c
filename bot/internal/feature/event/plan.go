package event

import (
	"cmp"
	"context"
	"slices"
	"time"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// DefaultBoards is for a plan that names no number.
const DefaultBoards = 5

// Plan is what a moderator asks of a new event. What is left zero takes its default.
type Plan struct {
	Name        string
	Description string
	Channel     uint64
	Choice      storage.Choice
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
	Sides       int              // how many teams there are without roles
	PickSides   bool
}

// Create schedules an event, or begins it at once.
func Create(ctx context.Context, a *core.App, c *core.Caller, asked Plan) (Event, error) {
	return core.Update(ctx, a, c, func(t *core.Tx) (Event, error) {
		if err := t.NeedModerator(); err != nil {
			return Event{}, err
		}
		return create(t, asked)
	})
}

func create(t *core.Tx, asked Plan) (Event, error) {
	plan, err := storedPlan(t, asked)
	if err == nil {
		err = cmp.Or(obstacles(t, asked, plan)...)
	}
	if err != nil {
		return Event{}, err
	}
	starts := plan.First
	if !asked.Wall.IsZero() {
		plan.First = countFrom(t, plan, asked.Wall, asked.Wall.Day())
	}
	e := addEvent(t, plan, starts)
	t.LogModeration(storage.LogEntry{Action: "create", Event: e.ID, Note: plan.Name})
	err = advance(t, e.ID)
	postNotice(t, e.ID)
	e, _ = t.Events().Get(e.ID)
	return moderatorsView(t, e), err
}

// storedPlan fills in a plan's defaults, and refuses one that cannot run.
func storedPlan(t *core.Tx, asked Plan) (storage.Plan, error) {
	rules, err := board.Preset(asked.Choice, t.Settings().Default)
	format, known := formatNamed(cmp.Or(asked.Format, Solo))
	if err != nil || !known {
		return storage.Plan{}, core.BadValue
	}
	plan := storage.Plan{
		Name: core.Clip(asked.Name, MaxName), Channel: cmp.Or(asked.Channel, t.Caller.Channel), Rules: storage.Rules(rules.Ranked()),
		Boards: cmp.Or(asked.Boards, DefaultBoards), First: max(storage.At(asked.Start), t.Now), Length: asked.Length,
		RepeatDays: asked.RepeatDays, EntryRole: asked.EntryRole, WinnerRole: asked.WinnerRole, AccountDays: asked.AccountDays,
		Description: core.Clip(asked.Description, MaxDescription), PingRole: asked.PingRole, Month: asked.Month, Zone: asked.Zone,
	}
	if plan.Month {
		plan.Length = MaxLength
	}
	if err := format.configure(t, asked, &plan); err != nil {
		return plan, err
	}
	if format.name != Teams && asked.Teams != plan.Teams {
		return plan, TeamsNeedTeams
	}
	return plan, checkLimits(t, plan)
}

func checkLimits(t *core.Tx, plan storage.Plan) error {
	switch {
	case plan.Name == "":
		return NoEventName
	case plan.Boards < 1 || plan.Boards > MaxBoards || plan.RepeatDays < 0,
		plan.Cooldown < 0 || plan.Cooldown > board.MaxCooldown || plan.AccountDays < 0 || plan.AccountDays > MaxAccountDays:
		return core.BadValue
	case plan.Length < MinLength || plan.Length > MaxLength:
		return BadLength
	case plan.RepeatDays > 0 && plan.Length > time.Duration(plan.RepeatDays)*core.Day:
		return Overlaps
	case plan.First > t.Now.Add(MaxLead):
		return TooLate
	}
	return nil
}

// checkRoom refuses an event that does not fit beside the server's others. A new one has no ID yet.
func checkRoom(t *core.Tx, e storage.Event) error {
	index, events := indexedEvents(t)
	events = slices.DeleteFunc(events, func(other storage.Event) bool { return !other.Live() || other.ID == e.ID })
	switch {
	case e.ID == 0 && index.Kept >= maxKeptEvents:
		return core.Refusal{Reason: TooManyKept, Limit: maxKeptEvents}
	case len(events) >= MaxLiveEvents:
		return core.Refusal{Reason: TooManyEvents, Limit: MaxLiveEvents}
	}
	for _, own := range []storage.Event{e, inSeries(e)} {
		for _, other := range events {
			if conflict := formatOf(t, own).conflict; conflict != nil {
				if err := cmp.Or(conflict(own.Plan, other.Plan), conflict(own.Plan, inSeries(other).Plan)); err != nil {
					return err
				}
			}
		}
	}
	return nil
}
