package eventui

import (
	"cmp"
	"strconv"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/ui"
)

func hasTeams(e event.Event) bool { return e.Teams != [event.MaxTeams]uint64{} }

// teamTable lists the teams, each above the players who carry it.
func teamTable(r ui.Renderer, s event.Standings) string {
	if len(s.Teams) == 0 {
		return ""
	}
	var out []string
	for _, team := range s.Teams {
		var carriers []string
		for _, l := range team.Carriers {
			carriers = append(carriers, r.ShortName(l.Name, seatName)+" ("+eventTotal(r, s.Event, l.Score)+")")
		}
		place := ui.Ordinal(team.Rank, len(s.Teams)) + " " + teamName(r, team.Role)
		if len(carriers) == 0 {
			out = append(out, ui.Dotted(place, r.Say("teams.no_score")))
			continue
		}
		out = append(out, ui.Dotted(place, ui.Bold(r.Hundredths(team.Total)), r.Count("table.players", team.Players)),
			ui.Small(r.Say("teams.carried", "names", strings.Join(carriers, ", "))))
	}
	return ui.Lines(ui.Lines(out...), ui.Small(teamScoring(r, s.Event)))
}

// teamScoring explains why a team of one or two has a worse total than its players.
func teamScoring(r ui.Renderer, e event.Event) string {
	return r.Say("teams.key", "worst", strconv.Itoa(e.Unsolved*e.Boards))
}

// teamResult names the winning teams. It is empty if there are none.
func teamResult(r ui.Renderer, teams []event.Team) string {
	var roles []uint64
	for _, team := range teams {
		if team.Leads {
			roles = append(roles, team.Role)
		}
	}
	if len(roles) == 0 {
		return ""
	}
	return r.Count("teams.winners", len(roles), "roles", teamList(r, roles))
}

// myTeam is empty for a role of 0.
func myTeam(r ui.Renderer, role uint64) string {
	if role == 0 {
		return ""
	}
	return r.Say("teams.mine", "role", teamName(r, role))
}

// teamName shows a role, or a side by its colour.
func teamName(r ui.Renderer, team uint64) string {
	if event.IsSide(team) {
		return r.Emoji(sideEmoji(team)) + sideName(r, team)
	}
	return ui.RoleMention(team)
}

func sideName(r ui.Renderer, side uint64) string {
	return r.Say("teams.side_" + strconv.FormatUint(side, 10))
}

func sideEmoji(side uint64) string { return []string{"🟥", "🟦", "🟩", "🟨"}[side-1] }

// teamList leaves out the teams that are 0.
func teamList(r ui.Renderer, teams []uint64) string {
	var names []string
	for _, team := range teams {
		if team != 0 {
			names = append(names, teamName(r, team))
		}
	}
	return strings.Join(names, ", ")
}

// plainTeamName is for a spreadsheet, by the team's number from 1. It is empty for 0.
func plainTeamName(r ui.Renderer, e event.Event, number int) string {
	switch {
	case number == 0:
		return ""
	case event.IsSide(e.Teams[number-1]):
		return sideName(r, e.Teams[number-1])
	}
	return cmp.Or(ui.Printable(e.TeamNames[number-1]), r.Say("export.team")+" "+strconv.Itoa(number))
}

// howSidesAreGot is empty where the teams are roles.
func howSidesAreGot(r ui.Renderer, e event.Event) string {
	switch {
	case e.PickSides:
		return r.Say("teams.picked")
	case event.IsSide(e.Teams[0]):
		return r.Say("teams.dealt")
	}
	return ""
}

// pickSideScreen comes before a player's first board.
func pickSideScreen(r ui.Renderer, id uint64, sizes event.PickASide) chat.Message {
	lines := []string{r.Say("teams.pick")}
	var sides []chat.Button
	for i, players := range sizes {
		side := uint64(i + 1)
		lines = append(lines, ui.Dotted(teamName(r, side), r.Count("table.players", players)))
		sides = append(sides, chat.Button{ID: action.Event.ID(action.IDArg(id), strconv.Itoa(i+1)), Label: sideName(r, side), Style: chat.Primary})
	}
	return chat.Message{Content: ui.Lines(lines...), Rows: ui.Rows(sides, ui.Row(r.Button("any_side", chat.Plain, action.Event, action.IDArg(id), strconv.Itoa(event.AnySide))))}
}
