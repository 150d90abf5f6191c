package event

import (
	"context"
	"slices"
	"time"

	"mastermind/bot/internal/access"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/draft"
	"mastermind/bot/internal/rights"
	"mastermind/storage"
)

// Preview is an event as it would be made now.
type Preview struct {
	Event
	Obstacles []error // each keeps it from being published, and may be mended without a change of its plan
	Unlisted  bool    // the bot may not add it to Discord's own list
}

// GetPreview refuses a plan that could never run.
func GetPreview(ctx context.Context, a *core.App, c *core.Caller, asked Plan) (Preview, error) {
	return core.View(ctx, a, c, func(t *core.Tx) (Preview, error) {
		if err := t.NeedModerator(); err != nil {
			return Preview{}, err
		}
		plan, err := storedPlan(t, asked)
		if err != nil {
			return Preview{}, err
		}
		e := storage.Event{Plan: plan, Stage: storage.Pending, Starts: plan.First, Ends: plannedEnd(t, plan, plan.First)}
		if e.Starts == t.Now {
			e.Stage = storage.Running
		}
		preview := Preview{Event: moderatorsView(t, e), Obstacles: obstacles(t, asked, plan)}
		if open, _ := access.EveryoneSees(t, plan.Channel); open && e.Stage == storage.Pending {
			g, _ := t.Guild()
			preview.Unlisted = !g.MakeBelieve && !g.Permissions(g.Bot).Has(rights.CreateEvents)
		}
		return preview, nil
	})
}

// StartHasPassed refuses a draft that has waited too long.
const StartHasPassed core.Reason = "start_has_passed"

// hasPassed leaves a minute in which a draft still begins at once.
func hasPassed(t *core.Tx, start time.Time) bool {
	return !start.IsZero() && storage.At(start).Add(time.Minute) < t.Now
}

func obstacles(t *core.Tx, asked Plan, plan storage.Plan) []error {
	all := []error{access.MayPostIn(t, plan.Channel), access.MayOffer(t, plan.WinnerRole), access.MayPing(t, plan.PingRole, plan.Channel), checkRoom(t, storage.Event{Plan: plan})}
	if hasPassed(t, asked.Start) {
		all = append(all, core.Refusal{Reason: StartHasPassed, Until: asked.Start})
	}
	return slices.DeleteFunc(all, func(err error) bool { return err == nil })
}

// Publish is Create for one of the caller's drafts. However often it is asked, a draft makes one event.
func Publish(ctx context.Context, a *core.App, c *core.Caller, draftID uint64, asked Plan) (Event, error) {
	return core.Update(ctx, a, c, func(t *core.Tx) (Event, error) {
		d, err := draft.Find(t, draftID)
		if err != nil {
			return Event{}, err
		} else if d.Used {
			e, err := find(t, d.Event)
			return moderatorsView(t, e), err
		}
		e, err := create(t, asked)
		draft.Use(t, draftID, e.ID)
		return e, err
	})
}
