package eventui

import (
	"strconv"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// The forms of an event. A dialog holds five fields.
const (
	basicsForm = "basics"
	rulesForm  = "rules"
	rolesForm  = "roles"
	repeatForm = "repeat"
	teamsForm  = "teams"
)

// eventForm has the fields that can be changed at a stage. A draft's is 0. The zone is the one that a start is read in.
func eventForm(r ui.Renderer, name string, a answers, stage storage.Stage, zone *time.Location) (chat.Modal, error) {
	f := ui.Form{Renderer: r, Values: shownAnswers(a)}
	ahead := stage == 0 || stage == storage.Pending
	var inputs []chat.Input
	switch {
	case name == basicsForm:
		inputs = basicsFields(f, stage, zone)
	case name == rulesForm && ahead:
		inputs = rulesFields(f)
	case name == teamsForm && ahead:
		roles := f.Optional("teams", chat.RoleOption)
		roles.Most = event.MaxTeams
		inputs = []chat.Input{f.ChooseNumber("sides", []int{2, 3, 4}, r.Number), f.Choose("siding", sidesDealt, sidesPicked), roles}
	case name == rolesForm && (ahead || stage == storage.Running):
		inputs = []chat.Input{f.Optional("winner_role", chat.RoleOption), f.Optional("ping_role", chat.RoleOption), f.Optional("entry_role", chat.RoleOption)}
		if ahead {
			inputs = append(inputs, f.ChooseNumber("account_age", []int{0, 1, 3, 7, 14, 30, 90, 180, 365}, func(days int) string { return r.Count("duration.days", days) }))
		}
	case name == repeatForm && (ahead || stage == storage.Running):
		inputs = []chat.Input{f.Choose("repeat", never, "daily", "weekly", "monthly")}
	case stage == storage.Running:
		return chat.Modal{}, event.EditAfterStart
	case ahead:
		return chat.Modal{}, core.Outdated
	default:
		return chat.Modal{}, event.EditAfterEnd
	}
	return chat.Modal{Title: r.Say("form." + name), Inputs: inputs}, nil
}

// shownAnswers adds what holds where nothing has been said.
func shownAnswers(a answers) answers {
	var teams []string
	for i := range event.MaxTeams {
		teams = append(teams, a[event.TeamOption(i)])
	}
	return answers{
		"boards": strconv.Itoa(event.DefaultBoards), "ranking": string(event.ByScore), "cooldown": strconv.Itoa(int(event.DefaultCooldown.Seconds())),
		"account_age": "0", "repeat": never, "sides": "2", "siding": sidesDealt, "teams": ui.Join(" ", teams),
	}.with(a)
}

func basicsFields(f ui.Form, stage storage.Stage, zone *time.Location) []chat.Input {
	name, start, length, description := f.Text("name", event.MaxName), f.Text("start", longestTime), f.Text("duration", longestTime), f.Text("description", event.MaxDescription)
	start.Hint, start.Placeholder = f.Say("form.zone", "zone", zone.String()), f.Say("form.start_example")
	start.Optional, description.Optional, description.Long = stage == 0, true, true
	switch stage {
	case 0, storage.Pending:
		return []chat.Input{name, start, length, description, f.Choose("format", router.Names(event.Formats())...)}
	case storage.Running:
		return []chat.Input{name, length, description}
	}
	return []chat.Input{name, description}
}

func rulesFields(f ui.Form) []chat.Input {
	boards := make([]int, event.MaxBoards)
	for i := range boards {
		boards[i] = i + 1
	}
	inputs := append(f.Rules(), f.ChooseNumber("boards", boards, f.Number))
	switch event.Format(f.Values["format"]) {
	case event.Solo, event.Teams:
		inputs = append(inputs, f.Choose("ranking", string(event.ByScore), string(event.ByGuesses)))
	case event.Together:
		inputs = append(inputs, f.Cooldown())
	}
	return append(inputs, f.Field("channel", chat.ChannelOption))
}

// formButtons opens the forms beyond the first, of a draft or of an event at a stage.
func formButtons(r ui.Renderer, a action.Action, id uint64, format event.Format, stage storage.Stage) (buttons []chat.Button) {
	var forms []string
	switch stage {
	case storage.Pending:
		if forms = []string{rulesForm, rolesForm, repeatForm}; format == event.Teams {
			forms = append(forms, teamsForm)
		}
	case storage.Running:
		forms = []string{rolesForm, repeatForm}
	}
	for _, form := range forms {
		buttons = append(buttons, chat.Button{ID: a.ID(action.IDArg(id), form), Label: r.Say("form." + form)})
	}
	return buttons
}

func extendModal(r ui.Renderer) chat.Modal {
	by := ui.Form{Renderer: r}.Text("extension", longestTime)
	by.Placeholder = "30m, 2h, 1d"
	return chat.Modal{Title: r.Say("button.extend"), Inputs: []chat.Input{by}}
}

// What can be done about one entrant.
const (
	seeBoards = "boards"
	takeOut   = "disqualify"
	putBack   = "reinstate"
)

func playerModal(r ui.Renderer) chat.Modal {
	f := ui.Form{Renderer: r, Values: answers{"tool": seeBoards}}
	reason := f.Text("reason", core.MaxReason)
	reason.Optional = true
	return chat.Modal{Title: r.Say("button.a_player"), Inputs: []chat.Input{f.Field("player", chat.UserOption), f.Choose("tool", seeBoards, takeOut, putBack), reason}}
}
