package render

import (
	"strconv"
	"strings"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

func hasTeams(e app.Event) bool { return e.Teams != [app.MaxTeams]uint64{} }

func roleMentions(roles []uint64) string {
	var all []string
	for _, role := range roles {
		if role != 0 {
			all = append(all, roleMention(role))
		}
	}
	return strings.Join(all, ", ")
}

// teamTable lists the teams, each above the players who carry it.
func (r Renderer) teamTable(s app.Standings) string {
	if len(s.Teams) == 0 {
		return ""
	}
	var out []string
	for _, team := range s.Teams {
		var carriers []string
		for _, l := range team.Carriers {
			carriers = append(carriers, r.shortName(l.Name, seatName)+" ("+r.eventTotal(s.Event, l.Score)+")")
		}
		place := ordinal(team.Rank, len(s.Teams)) + " " + roleMention(team.Role)
		if len(carriers) == 0 {
			out = append(out, dotted(place, r.Say("teams.no_score")))
			continue
		}
		out = append(out, dotted(place, bold(r.hundredths(team.Total)), r.Count("table.players", team.Players)),
			small(r.Say("teams.carried", "names", strings.Join(carriers, ", "))))
	}
	return lines(lines(out...), small(r.teamScoring(s.Event)))
}

// teamScoring explains why a team of one or two has a worse total than its players.
func (r Renderer) teamScoring(e app.Event) string {
	return r.Say("teams.key", "worst", strconv.Itoa(e.Unsolved*e.Boards))
}

// teamResult names the winning teams. It is empty if there are none.
func (r Renderer) teamResult(teams []app.Team) string {
	var roles []uint64
	for _, team := range teams {
		if team.Leads {
			roles = append(roles, team.Role)
		}
	}
	if len(roles) == 0 {
		return ""
	}
	return r.Count("teams.winners", len(roles), "roles", roleMentions(roles))
}

// myTeam is empty for a role of 0.
func (r Renderer) myTeam(role uint64) string {
	if role == 0 {
		return ""
	}
	return r.Say("teams.mine", "role", roleMention(role))
}

// TeamRefusal tells a player with no team, or with several, what to do.
func (r Renderer) TeamRefusal(refusal app.TeamRefusal) chat.Message {
	return chat.Message{Content: r.Say("refusal."+string(refusal.Reason), "roles", roleMentions(refusal.Roles))}
}

// teamNumber is empty for an entrant who has no team.
func teamNumber(team int) string {
	if team == 0 {
		return ""
	}
	return strconv.Itoa(team)
}

// teamKey says which role each number in a spreadsheet stands for. The bot does not know their names.
func (r Renderer) teamKey(e app.Event) string {
	var out []string
	for i, role := range e.Teams {
		if role != 0 {
			out = append(out, r.Say("export.team")+" "+teamNumber(i+1)+" = "+roleMention(role))
		}
	}
	return lines(out...)
}
