package app

import (
	"context"
	"time"

	"mastermind/game"
	"mastermind/storage"
)

// Event is the view of an event.
type Event struct {
	ID           uint64
	Name         string
	Description  string
	Channel      uint64
	Stage        Stage
	Starts, Ends time.Time
	Month        bool // it is planned to last one
	Missed       bool // the bot was down from its start to its end

	Format       Format
	Measure      Measure
	Rules        game.Rules
	Boards       int
	Unsolved     int // the guesses that a board counts as unless it is solved
	RepeatDays   int
	Cooldown     time.Duration
	EntryRole    uint64
	WinnerRole   uint64
	PingRole     uint64
	AccountDays  int
	DeletedRoles []string // the options whose roles no longer exist, in posts and for moderators

	// For moderators:
	Wall time.Time      // what its clocks were to show at the start, which they may skip
	Zone *time.Location // the one that its start named, if any

	Progress Progress         // of a knockout
	Teams    [MaxTeams]uint64 // roles; 0 where there is none
	MyTeam   uint64           // the role that the caller plays for

	Notice, Announcement, Final uint64 // its messages, once they are posted
}

func (t *txn) eventView(e storage.Event) Event {
	plan, format := e.Plan, t.format(e)
	v := Event{
		ID: e.ID, Name: plan.Name, Channel: plan.Channel, Stage: Stage(e.Stage), Starts: timeOf(e.Starts), Ends: timeOf(e.Ends), Missed: e.Missed,
		Format: format.name, Measure: format.measure(plan), Rules: game.Rules(plan.Rules), Boards: plan.Boards, Unsolved: unsolved(plan.Rules),
		RepeatDays: plan.RepeatDays, Cooldown: plan.Cooldown, EntryRole: plan.EntryRole, WinnerRole: plan.WinnerRole, AccountDays: plan.AccountDays,
		Month: plan.Month, PingRole: plan.PingRole, Description: plan.Description, Notice: e.Notice, Announcement: e.Announcement, Final: e.Final,
		Teams: plan.Teams,
	}
	if format.describe != nil {
		format.describe(t, e, &v)
	}
	return v
}

// moderatorsView is eventView, with what is amiss.
func (t *txn) moderatorsView(e storage.Event) Event {
	v := t.eventView(e)
	v.DeletedRoles, v.Wall = t.deletedRoles(e), t.wallStart(e)
	if e.Plan.Zone != "" {
		v.Zone = t.planZone(e.Plan)
	}
	return v
}

// Events returns the live events that the caller can see, by their start, and then the latest that ended.
func (a *App) Events(ctx context.Context, c *Caller) ([]Event, error) {
	return view(ctx, a, c, func(t *txn) (views []Event, _ error) {
		events, _ := t.visibleEvents() // a list can do without some
		for _, e := range events {
			if c.Profile.Moderator {
				views = append(views, t.moderatorsView(e))
			} else {
				views = append(views, t.eventView(e))
			}
		}
		return views, t.needServer()
	})
}
