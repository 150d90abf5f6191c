package app

import (
	"context"
	"slices"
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

	Format      Format
	Measure     Measure
	Rules       game.Rules
	Boards      int
	Unsolved    int // the guesses that a board counts as unless it is solved
	RepeatDays  int
	Cooldown    time.Duration
	EntryRole   uint64
	WinnerRole  uint64
	PingRole    uint64
	AccountDays int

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

// Events returns the server's live events by their start, then the latest that ended.
func (a *App) Events(ctx context.Context, c *Caller) ([]Event, error) {
	return view(ctx, a, c, func(t *txn) (events []Event, _ error) {
		for _, e := range t.events() {
			events = append(events, t.eventView(e))
		}
		return events, t.needServer()
	})
}

// Prefer says which event is meant when a command names none.
type Prefer uint8

// The preferences.
const (
	PreferPlayed Prefer = iota // the running one, else the latest finished
	PreferLive                 // the running one, else the scheduled one
	PreferOnly                 // the only live one, else the latest finished
)

// Event returns an event to a moderator; 0 is the one that they must mean.
func (a *App) Event(ctx context.Context, c *Caller, id uint64, prefer Prefer) (Event, error) {
	return view(ctx, a, c, func(t *txn) (Event, error) {
		if err := t.needModerator(); err != nil {
			return Event{}, err
		}
		e, err := t.event(id, prefer)
		if err == nil && prefer == PreferLive && !live(e) {
			err = EventOver
		}
		return t.eventView(e), err
	})
}

func (t *txn) event(id uint64, prefer Prefer) (storage.Event, error) {
	if id != 0 {
		e, found := t.Events().Get(id)
		if !found {
			return e, NoEvent
		}
		return e, nil
	}
	return t.likeliest(t.events(), prefer)
}

// likeliest chooses among events by their stage, and then prefers those of the caller's channel.
func (t *txn) likeliest(events []storage.Event, prefer Prefer) (storage.Event, error) {
	stages := [][]storage.Stage{{storage.Running}, {storage.Finished}, {storage.Pending}}
	switch prefer {
	case PreferLive:
		stages = [][]storage.Stage{{storage.Running}, {storage.Pending}}
	case PreferOnly:
		stages = [][]storage.Stage{{storage.Running, storage.Pending}, {storage.Finished}}
	}
	for _, alike := range stages {
		fitting := slices.DeleteFunc(slices.Clone(events), func(e storage.Event) bool { return !slices.Contains(alike, e.Stage) })
		here := slices.DeleteFunc(slices.Clone(fitting), func(e storage.Event) bool { return e.Plan.Channel != t.caller.Channel })
		if len(here) > 0 {
			fitting = here
		}
		switch {
		case len(fitting) > 1 && live(fitting[0]):
			return storage.Event{}, WhichEvent
		case len(fitting) > 0:
			return fitting[0], nil
		}
	}
	return storage.Event{}, NoEvent
}

// EventOf is Event for a tool that names a player. With id 0, it prefers the events that they are in or, if they
// are to be reinstated, out of.
func (a *App) EventOf(ctx context.Context, c *Caller, id, player uint64, disqualified bool) (Event, error) {
	return view(ctx, a, c, func(t *txn) (Event, error) {
		if err := t.needModerator(); err != nil {
			return Event{}, err
		}
		var theirs, played []storage.Event
		for _, e := range t.events() {
			entrant, entered := t.Entrants(e.ID).Get(player)
			if !entered || e.Stage == storage.Cancelled || disqualified && !entrant.Disqualified || !disqualified && entrant.Barred {
				continue
			}
			if theirs = append(theirs, e); entrant.Run.Open != 0 || len(entrant.Run.Results) > 0 {
				played = append(played, e)
			}
		}
		if id != 0 || len(theirs) == 0 {
			e, err := t.event(id, PreferPlayed)
			return t.eventView(e), err
		}
		e, err := t.likeliest(theirs, PreferPlayed)
		if other, _ := t.likeliest(played, PreferPlayed); other.ID != 0 && other.ID != e.ID { // they have only joined the one, and played the other
			err = WhichEvent
		}
		return t.eventView(e), err
	})
}
