package eventui

import (
	"strconv"
	"strings"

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
		place := ui.Ordinal(team.Rank, len(s.Teams)) + " " + ui.RoleMention(team.Role)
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
	return r.Count("teams.winners", len(roles), "roles", ui.RoleMentions(roles))
}

// myTeam is empty for a role of 0.
func myTeam(r ui.Renderer, role uint64) string {
	if role == 0 {
		return ""
	}
	return r.Say("teams.mine", "role", ui.RoleMention(role))
}

// teamNumber is empty for an entrant who has no team.
func teamNumber(team int) string {
	if team == 0 {
		return ""
	}
	return strconv.Itoa(team)
}

// teamKey says which role each number in a spreadsheet stands for. The bot does not know their names.
func teamKey(r ui.Renderer, e event.Event) string {
	var out []string
	for i, role := range e.Teams {
		if role != 0 {
			out = append(out, r.Say("export.team")+" "+teamNumber(i+1)+" = "+ui.RoleMention(role))
		}
	}
	return ui.Lines(out...)
}
