package eventui

import (
	"maps"
	"strconv"
	"strings"
	"time"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/ui"
	"mastermind/bot/internal/when"
	"mastermind/game"
)

// answers is what a moderator has said of an event, in a command's options or in forms, by the options' names.
// One that is there and empty takes its value off the event.
type answers map[string]string

const (
	oneMonth    = "1 month"
	never       = "never"
	sidesPicked = "picked"
	sidesDealt  = "dealt"
)

func repeats() map[string]int {
	return map[string]int{never: 0, "daily": event.Daily, "weekly": event.Weekly, "monthly": event.Monthly}
}

func (a answers) number(name string) int {
	n, _ := strconv.Atoi(a[name])
	return n
}

func (a answers) id(name string) uint64 {
	id, _ := strconv.ParseUint(a[name], 10, 64)
	return id
}

// with returns the answers after some changes.
func (a answers) with(changes answers) answers {
	merged := answers{}
	maps.Copy(merged, a)
	maps.Copy(merged, changes)
	return merged
}

// forFormat drops what only other formats take, since no form of this one could take it back.
func (a answers) forFormat() answers {
	format := event.Format(a["format"])
	maps.DeleteFunc(a, func(name, _ string) bool {
		switch name {
		case "ranking":
			return format != event.Solo && format != event.Teams
		case "cooldown":
			return format != event.Together
		}
		return format != event.Teams && (strings.HasPrefix(name, "team_") || name == "sides" || name == "siding")
	})
	return a
}

// given reads a command's options, or the fields that a form has changed.
func given(c *router.Call) answers {
	a := answers{}.with(c.Options)
	if name := a["remove"]; name != "" {
		a[name] = ""
	}
	if roles, picked := a["teams"]; picked { // a form has one field for all four
		ids := append(strings.Fields(roles), make([]string, event.MaxTeams)...)
		for i := range event.MaxTeams {
			a[event.TeamOption(i)] = ids[i]
		}
	}
	maps.DeleteFunc(a, func(name, _ string) bool { return name == "event" || name == "remove" || name == "teams" })
	return a
}

// answersOf is what would make an event again.
func answersOf(e event.Event) answers {
	a := answers{
		"name": e.Name, "description": e.Description, "start": e.Wall.Format("2006-01-02 15:04"), "duration": typedLength(e), "format": string(e.Format),
		"mode": string(e.Rules.Mode), "level": string(e.Rules.Level), "boards": strconv.Itoa(e.Boards), "channel": ui.IDValue(e.Channel),
		"winner_role": ui.IDValue(e.WinnerRole), "ping_role": ui.IDValue(e.PingRole), "entry_role": ui.IDValue(e.EntryRole), "account_age": strconv.Itoa(e.AccountDays),
	}
	for name, days := range repeats() {
		if days == e.RepeatDays {
			a["repeat"] = name
		}
	}
	switch e.Measure {
	case event.ByScore, event.ByGuesses:
		a["ranking"] = string(e.Measure)
	case event.ByPoints:
		a["cooldown"] = strconv.Itoa(int(e.Cooldown.Seconds()))
	}
	for i, team := range e.Teams {
		if a[event.TeamOption(i)] = ui.IDValue(team); event.IsSide(team) {
			a[event.TeamOption(i)], a["sides"] = "", strconv.Itoa(i+1)
		}
	}
	if a["siding"] = sidesDealt; e.PickSides {
		a["siding"] = sidesPicked
	}
	return a
}

// typedLength writes how long an event lasts, as it would be typed in any language. For one that is over, that is its plan.
func typedLength(e event.Event) string {
	left := e.Ends.Sub(e.Starts)
	if !e.Live() {
		left = e.Planned
	}
	if e.Month {
		return oneMonth
	}
	var parts []string
	for i, unit := range []time.Duration{core.Day, time.Hour, time.Minute, time.Second} {
		if left >= unit {
			parts, left = append(parts, strconv.Itoa(int(left/unit))+"dhms"[i:i+1]), left%unit
		}
	}
	return strings.Join(parts, " ")
}

// set changes a plan's field if its answer is given.
func set[T any](a answers, name string, field *T, value T) {
	if _, given := a[name]; given {
		*field = value
	}
}

// change reads the answers as they were meant at the server's Now, and returns what writes them into a plan.
// The event is the one to edit, or blank.
func (a answers) change(r ui.Renderer, server event.Server, e event.Event) (_ func(*event.Plan), err error) {
	var length time.Duration
	month := when.IsMonth(a["duration"])
	if _, given := a["duration"]; given && !month {
		if length, err = readDuration(r, a["duration"]); err != nil {
			return nil, err
		}
	}
	start, err := readStart(r, strings.TrimSpace(a["start"]), server, e)
	if err != nil {
		return nil, err
	}
	var zone string
	if start.Named {
		zone = start.Location().String()
	}
	return func(p *event.Plan) {
		set(a, "name", &p.Name, ui.Printable(a["name"]))
		set(a, "description", &p.Description, printableLines(a["description"]))
		set(a, "duration", &p.Length, length)
		set(a, "duration", &p.Month, month)
		if !start.IsZero() {
			p.Start, p.Wall, p.Zone = start.Time, start.Wall, zone
		}
		set(a, "repeat", &p.RepeatDays, repeats()[a["repeat"]])
		set(a, "boards", &p.Boards, a.number("boards"))
		set(a, "mode", &p.Choice.Mode, game.Mode(a["mode"]))
		set(a, "level", &p.Choice.Level, game.Level(a["level"]))
		set(a, "format", &p.Format, event.Format(a["format"]))
		set(a, "channel", &p.Channel, a.id("channel"))
		set(a, "ranking", &p.Measure, event.Measure(a["ranking"]))
		set(a, "cooldown", &p.Cooldown, new(time.Duration(a.number("cooldown"))*time.Second))
		set(a, "entry_role", &p.EntryRole, a.id("entry_role"))
		set(a, "ping_role", &p.PingRole, a.id("ping_role"))
		set(a, "winner_role", &p.WinnerRole, a.id("winner_role"))
		set(a, "account_age", &p.AccountDays, a.number("account_age"))
		set(a, "sides", &p.Sides, a.number("sides"))
		set(a, "siding", &p.PickSides, a["siding"] == sidesPicked)
		for i := range p.Teams {
			set(a, event.TeamOption(i), &p.Teams[i], a.id(event.TeamOption(i)))
		}
	}, nil
}

// printableLines keeps the first few line breaks, since prizes and rules are typed as lists.
func printableLines(typed string) string {
	const mostLines = 8
	var lines []string
	for line := range strings.Lines(typed) {
		if line = ui.Printable(line); line != "" && len(lines) < mostLines {
			lines = append(lines, line)
		} else if line != "" {
			lines[mostLines-1] += " " + line
		}
	}
	return ui.Lines(lines...)
}

// plan is change, for a new event.
func (a answers) plan(r ui.Renderer, server event.Server) (plan event.Plan, _ error) {
	change, err := a.change(r, server, event.Event{})
	if err == nil {
		change(&plan)
	}
	return plan, err
}
