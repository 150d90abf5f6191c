package event

import (
	"cmp"
	"slices"

	"mastermind/bot/internal/access"
	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// Teams is a solo event whose teams are roles or sides, and each team's best players make its total.
const Teams Format = "teams"

// MaxTeams is how many teams an event can have.
const MaxTeams = len(storage.Plan{}.Teams)

// The refusals of a teams event.
const (
	TooFewTeams    core.Reason = "too_few_teams"
	TeamTwice      core.Reason = "team_twice"
	EveryoneIsTeam core.Reason = "everyone_is_team"
	TeamIsPrize    core.Reason = "team_is_prize"
	TeamsNeedTeams core.Reason = "teams_need_format"
	NoTeam         core.Reason = "no_team"
	SeveralTeams   core.Reason = "several_teams"
)

func teamsFormat() format {
	solo := soloFormat()
	return format{
		name: Teams, privateBoards: true, measure: solo.measure, open: solo.open, boardsLeft: solo.boardsLeft,
		configure: func(t *core.Tx, asked Plan, plan *storage.Plan) error {
			if plan.Format, plan.Teams = string(Teams), asked.Teams; len(teamRoles(*plan)) == 0 {
				plan.Teams, plan.PickSides = sidesOf(asked.Sides), asked.PickSides
				return solo.configure(t, asked, plan)
			}
			return cmp.Or(checkTeams(t, *plan), solo.configure(t, asked, plan))
		},
		play: func(t *core.Tx, e storage.Event, entrant storage.Entrant) (ui.Opened, error) {
			// Someone who joined has no team if the event's teams were edited afterwards.
			if err := chooseTeam(t, e, &entrant); err != nil {
				return ui.Opened{}, err
			}
			saveEntrant(t, e, t.Caller.Player, entrant)
			return playOwnBoard(t, e, entrant)
		},
		options: func(plan storage.Plan, asked *Plan) {
			solo.options(plan, asked)
			if IsSide(plan.Teams[0]) {
				asked.Sides, asked.PickSides = len(teamRoles(plan)), plan.PickSides
			} else {
				asked.Teams = plan.Teams
			}
		},
		enrol:   chooseTeam,
		saving:  rankInTeam,
		winners: teamWinners,
		prune: func(t *core.Tx, id uint64) bool {
			for team := range MaxTeams {
				if !TeamRanking(t, id, team).Clear(core.BatchSize) {
					return false
				}
			}
			return true
		},

		describe: func(t *core.Tx, e storage.Event, v *Event) {
			if t.Caller != nil {
				t.Try(func() { v.MyTeam = teamOf(t, e, t.Caller.Player) })
			}
		},
		describeBoard: func(t *core.Tx, e storage.Event, b *core.Board, _ *ui.Contest, p *Part) {
			p.Team = teamOf(t, e, b.Owner)
		},
		describeEntry: func(_ *core.Tx, e storage.Event, entrant storage.Entrant, v *Entry) {
			v.Team = teamIndex(e, entrant) + 1
		},
		describeStandings: func(t *core.Tx, e storage.Event, v *Standings) { v.Teams = teamTable(t, e) },
	}
}

// teamRoles leaves out the options that were not given.
func teamRoles(plan storage.Plan) []uint64 {
	return slices.DeleteFunc(plan.Teams[:], func(role uint64) bool { return role == 0 })
}

func checkTeams(t *core.Tx, plan storage.Plan) error {
	roles := teamRoles(plan)
	for i, role := range roles {
		switch {
		case role == t.Scope: // the role that everyone has
			return EveryoneIsTeam
		case role == plan.WinnerRole: // passing it on would move players between teams
			return core.Refusal{Reason: TeamIsPrize, Subject: role}
		case slices.Contains(roles[:i], role):
			return core.Refusal{Reason: TeamTwice, Subject: role}
		}
	}
	if len(roles) < 2 {
		return TooFewTeams
	}
	return nil
}

// teamIndex is -1 for an entrant who has none of the event's teams.
func teamIndex(e storage.Event, entrant storage.Entrant) int {
	if entrant.Team == 0 {
		return -1
	}
	return slices.Index(e.Plan.Teams[:], entrant.Team)
}

// teamOf returns the role that a player plays for, or 0.
func teamOf(t *core.Tx, e storage.Event, player uint64) uint64 {
	if entrant, _ := t.Entrants(e.ID).Get(player); teamIndex(e, entrant) >= 0 {
		return entrant.Team
	}
	return 0
}

// chooseTeam gives the caller's entry the team whose role they hold, unless it has one.
func chooseTeam(t *core.Tx, e storage.Event, entrant *storage.Entrant) error {
	if teamIndex(e, *entrant) >= 0 || IsSide(e.Plan.Teams[0]) {
		return nil
	}
	held := slices.DeleteFunc(teamRoles(e.Plan), func(role uint64) bool { return !slices.Contains(t.Caller.Roles, role) })
	switch len(held) {
	case 0:
		deleted := func(role uint64) bool { return access.IsRoleDeleted(t, role) }
		if open := slices.DeleteFunc(teamRoles(e.Plan), deleted); len(open) > 0 {
			return TeamRefusal{NoTeam, open}
		}
		return EntryRoleDeleted
	case 1:
		entrant.Team = held[0]
		return nil
	}
	return TeamRefusal{SeveralTeams, held}
}

// TeamRefusal is a Reason with the teams' roles that its message names.
type TeamRefusal struct {
	core.Reason
	Roles []uint64
}

func (r TeamRefusal) Unwrap() error { return r.Reason }

// TeamRanking holds one team's players, so that its best are found without a walk over the entrants.
func TeamRanking(t *core.Tx, event uint64, team int) storage.Ranking {
	return t.Ranking(teamRankingID(event, team))
}

func teamRankingID(event uint64, team int) storage.RankingID {
	return storage.TeamRanking.Of(event*uint64(MaxTeams) + uint64(team))
}

// rankingsOf lists an event's standings, and those of its teams.
func rankingsOf(e storage.Event) []storage.RankingID {
	ids := []storage.RankingID{storage.EventRanking.Of(e.ID)}
	for team, role := range e.Plan.Teams {
		if role != 0 {
			ids = append(ids, teamRankingID(e.ID, team))
		}
	}
	return ids
}

// rankInTeam waits for the start, because until then players can leave, and the teams can be edited.
func rankInTeam(t *core.Tx, e storage.Event, player uint64, entrant storage.Entrant) {
	switch team := teamIndex(e, entrant); {
	case team < 0 || e.Stage == storage.Pending:
	case entrant.Disqualified:
		TeamRanking(t, e.ID, team).Delete(player)
	default:
		TeamRanking(t, e.ID, team).Put(standingOf(t, e, player, entrant))
	}
}

// Team is a team's line in an event's standings.
type Team struct {
	Role     uint64 // or a side
	Rank     int
	Total    int // in hundredths
	Players  int
	Carriers []rank.Line // those whose totals count, best first
	Leads    bool        // it is first, and has solved a board

	index int // among the plan's teams
}

// teamTable ranks the teams, lowest total first.
func teamTable(t *core.Tx, e storage.Event) (teams []Team) {
	measure := formatOf(t, e).measure(e.Plan)
	worst := board.Total(storage.Run{}, e.Plan.Rules, e.Plan.Boards, false)
	for i, role := range e.Plan.Teams {
		if role == 0 {
			continue
		}
		places, players := TeamRanking(t, e.ID, i).Page(0, league.TeamSeats)
		team := Team{Role: role, Players: players, index: i}
		var best []int
		for _, place := range places {
			if line := rank.LineOf(t, place); place.Count > 0 {
				line.Score = measure.show(place.Score)
				best, team.Carriers = append(best, rank.Negated(place.Score)), append(team.Carriers, line)
			}
		}
		team.Total = league.TeamTotal(best, worst)
		teams = append(teams, team)
	}
	slices.SortStableFunc(teams, func(a, b Team) int { return cmp.Compare(a.Total, b.Total) })
	for i := range teams {
		teams[i].Rank = 1 + slices.IndexFunc(teams, func(other Team) bool { return other.Total == teams[i].Total })
		teams[i].Leads = teams[i].Rank == 1 && len(teams[i].Carriers) > 0
	}
	return teams
}

// winningTeams is empty for any other format.
func winningTeams(t *core.Tx, e storage.Event) (teams []uint64) {
	for _, team := range teamTable(t, e) {
		if team.Leads {
			teams = append(teams, team.Role)
		}
	}
	return teams
}

// teamNames asks Discord what the teams' roles are called. One that has been deleted keeps the name that was noted.
func teamNames(t *core.Tx, e storage.Event) [MaxTeams]string {
	for i, id := range e.Plan.Teams {
		if id != 0 && !IsSide(id) {
			g, _ := t.Guild()
			role, _ := g.Role(id)
			e.TeamNames[i] = cmp.Or(core.Clip(role.Name, MaxName), e.TeamNames[i])
		}
	}
	return e.TeamNames
}

// teamWinners is the winning team's players who have solved a board, best first.
func teamWinners(t *core.Tx, e storage.Event) (players []uint64) {
	var all []storage.Place
	for _, team := range teamTable(t, e) {
		if team.Leads {
			places, _ := TeamRanking(t, e.ID, team.index).Page(0, rank.MaxRoleWinners)
			all = append(all, places...)
		}
	}
	slices.SortStableFunc(all, func(a, b storage.Place) int { return cmp.Compare(b.Score, a.Score) })
	for _, place := range all[:min(len(all), rank.MaxRoleWinners)] {
		if place.Count > 0 {
			players = append(players, place.Player)
		}
	}
	return players
}
