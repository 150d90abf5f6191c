package event

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"time"

	"mastermind/bot/internal/access"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/outbox"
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
	Planned      time.Duration // its length, before any extension or early end
	Month        bool          // it is planned to last one
	Missed       bool          // the bot was down from its start to its end

	Corrected    time.Time // when its result last was
	IsFinal      bool      // it no longer can be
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
	Wall      time.Time      // what its clocks were to show at the start, which they may skip
	Zone      *time.Location // the one that its start named, if any
	OneOff    bool           // it has been edited apart from its series
	TeamNames [MaxTeams]string

	Progress  Progress         // of a knockout
	Teams     [MaxTeams]uint64 // roles or sides; 0 where there is none
	PickSides bool
	MyTeam    uint64 // the one that the caller plays for

	Notice, Announcement, Final uint64 // its messages, once they are posted
}

// Live reports whether the event is scheduled or running.
func (e Event) Live() bool { return e.Stage == storage.Pending || e.Stage == storage.Running }

func viewOf(t *core.Tx, e storage.Event) Event {
	plan, format := e.Plan, formatOf(t, e)
	v := Event{
		ID: e.ID, Name: plan.Name, Channel: plan.Channel, Stage: e.Stage, Starts: core.TimeOf(e.Starts), Ends: core.TimeOf(e.Ends), Missed: e.Missed,
		Format: format.name, Measure: format.measure(plan), Rules: game.Rules(plan.Rules), Boards: plan.Boards, Unsolved: core.Unsolved(plan.Rules),
		RepeatDays: plan.RepeatDays, Cooldown: plan.Cooldown, EntryRole: plan.EntryRole, WinnerRole: plan.WinnerRole, AccountDays: plan.AccountDays,
		Month: plan.Month, PingRole: plan.PingRole, Description: plan.Description, Notice: e.Notice, Announcement: e.Announcement, Final: e.Final,
		Planned: plan.Length, Teams: plan.Teams, PickSides: plan.PickSides, Corrected: core.TimeOf(e.Corrected), IsFinal: isFinal(t, e),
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
	v.OneOff, v.TeamNames = e.Live() && e.Series != nil, teamNames(t, e)
	if e.Plan.Zone != "" {
		v.Zone = planZone(t, e.Plan)
	}
	return v
}

// TeamOption names the option for a team, counted from 0.
func TeamOption(i int) string { return "team_" + strconv.Itoa(i+1) }

// rolesOf has a plan's roles by the names of their options.
func rolesOf(plan storage.Plan) map[string]uint64 {
	roles := map[string]uint64{"entry_role": plan.EntryRole, "ping_role": plan.PingRole, "winner_role": plan.WinnerRole}
	for i, role := range plan.Teams {
		if !IsSide(role) {
			roles[TeamOption(i)] = role
		}
	}
	return roles
}

// optionsWhose names an event's options whose roles pass a test.
func optionsWhose(e storage.Event, test func(role uint64) bool) []string {
	roles := rolesOf(e.Plan)
	maps.DeleteFunc(roles, func(_ string, role uint64) bool { return !test(role) })
	return slices.Sorted(maps.Keys(roles))
}

func deletedRoles(t *core.Tx, e storage.Event) []string {
	return optionsWhose(e, func(role uint64) bool { return access.IsRoleDeleted(t, role) })
}

// Peek returns an event, whoever may see it, for a message about it. It is blank once the event is gone.
func Peek(t *core.Tx, id uint64) Event {
	if e, found := t.Events().Get(id); found {
		return viewOf(t, e)
	}
	return Event{}
}

// Lacking returns a live event that still names a deleted role, whoever may see it. It is blank if there is none.
func Lacking(t *core.Tx, deleted uint64) Event {
	for _, e := range listed(t) {
		if options := optionsWhose(e, func(role uint64) bool { return role == deleted }); e.Live() && len(options) > 0 {
			v := viewOf(t, e)
			v.DeletedRoles = options
			return v
		}
	}
	return Event{}
}

// NoteDeletedRole has an event's posts, and with them its moderators, tell of a role that a player has found deleted.
func NoteDeletedRole(ctx context.Context, a *core.App, server, id uint64) error {
	return a.UpdateScope(ctx, server, func(t *core.Tx) error {
		refreshPosts(t, id, outbox.EditPause)
		return nil
	})
}
