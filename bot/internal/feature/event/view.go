package event

import (
	"context"
	"strconv"
	"time"

	"mastermind/bot/internal/access"
	"mastermind/bot/internal/core"
	"mastermind/game"
	"mastermind/storage"
)

// Event is the view of an event.
type Event struct {
	ID           uint64
	Name         string
	Description  string
	Channel      uint64
	Stage        storage.Stage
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

func viewOf(t *core.Tx, e storage.Event) Event {
	plan, format := e.Plan, formatOf(t, e)
	v := Event{
		ID: e.ID, Name: plan.Name, Channel: plan.Channel, Stage: e.Stage, Starts: core.TimeOf(e.Starts), Ends: core.TimeOf(e.Ends), Missed: e.Missed,
		Format: format.name, Measure: format.measure(plan), Rules: game.Rules(plan.Rules), Boards: plan.Boards, Unsolved: core.Unsolved(plan.Rules),
		RepeatDays: plan.RepeatDays, Cooldown: plan.Cooldown, EntryRole: plan.EntryRole, WinnerRole: plan.WinnerRole, AccountDays: plan.AccountDays,
		Month: plan.Month, PingRole: plan.PingRole, Description: plan.Description, Notice: e.Notice, Announcement: e.Announcement, Final: e.Final,
		Teams: plan.Teams,
	}
	if format.describe != nil {
		format.describe(t, e, &v)
	}
	return v
}

// moderatorsView is viewOf, with what is amiss.
func moderatorsView(t *core.Tx, e storage.Event) Event {
	v := viewOf(t, e)
	v.DeletedRoles, v.Wall = deletedRoles(t, e), wallStart(t, e)
	if e.Plan.Zone != "" {
		v.Zone = planZone(t, e.Plan)
	}
	return v
}

// List returns the live events that the caller can see, by their start, and then the latest that ended.
func List(ctx context.Context, a *core.App, c *core.Caller) ([]Event, error) {
	return core.View(ctx, a, c, func(t *core.Tx) (views []Event, _ error) {
		events, _ := visibleEvents(t) // a list can do without some
		for _, e := range events {
			if c.Profile.Moderator {
				views = append(views, moderatorsView(t, e))
			} else {
				views = append(views, viewOf(t, e))
			}
		}
		return views, t.NeedServer()
	})
}

// deletedRoles names the options of a live event whose roles no longer exist.
func deletedRoles(t *core.Tx, e storage.Event) (options []string) {
	check := func(option string, role uint64) {
		if e.Live() && access.IsRoleDeleted(t, role) {
			options = append(options, option)
		}
	}
	check("entry_role", e.Plan.EntryRole)
	check("ping_role", e.Plan.PingRole)
	check("winner_role", e.Plan.WinnerRole)
	for i, role := range e.Plan.Teams {
		check("team_"+strconv.Itoa(i+1), role)
	}
	return options
}
