package app

import (
	"cmp"
	"slices"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// Teams is a solo event in which roles are teams, and each team's best players make its total.
const Teams Format = "teams"

// MaxTeams is how many teams an event can have.
const MaxTeams = len(storage.Plan{}.Teams)

// The refusals of a teams event.
const (
	TooFewTeams    Reason = "too_few_teams"
	TeamTwice      Reason = "team_twice"
	EveryoneIsTeam Reason = "everyone_is_team"
	TeamIsPrize    Reason = "team_is_prize"
	TeamsNeedTeams Reason = "teams_need_format"
	NoTeam         Reason = "no_team"
	SeveralTeams   Reason = "several_teams"
)

func teamsFormat() *format {
	solo := soloFormat()
	return &format{
		name: Teams, privateBoards: true, measure: solo.measure, open: solo.open, boardsLeft: solo.boardsLeft,
		matches: func(plan storage.Plan) bool { return Format(plan.Format) == Teams },
		configure: func(t *txn, asked Plan, plan *storage.Plan) error {
			plan.Format, plan.Teams = string(Teams), asked.Teams
			return cmp.Or(t.checkTeams(*plan), solo.configure(t, asked, plan))
		},
		play: func(t *txn, e storage.Event, entrant storage.Entrant) (Opened, error) {
			// Someone who joined has no team if the event's teams were edited afterwards.
			if err := t.chooseTeam(e, &entrant); err != nil {
				return Opened{}, err
			}
			t.saveEntrant(e, t.caller.Player, entrant)
			return t.playOwnBoard(e, entrant)
		},
		options: func(plan storage.Plan, asked *Plan) {
			solo.options(plan, asked)
			asked.Teams = plan.Teams
		},
		enrol:   (*txn).chooseTeam,
		saving:  (*txn).rankInTeam,
		winners: (*txn).teamWinners,
		prune: func(t *txn, id uint64) bool {
			for team := range MaxTeams {
				if !t.teamRanking(id, team).Clear(batch) {
					return false
				}
			}
			return true
		},

		describe: func(t *txn, e storage.Event, v *Event) {
			if t.caller != nil {
				t.Try(func() { v.MyTeam = t.teamOf(e, t.caller.Player) })
			}
		},
		describeBoard:     func(t *txn, e storage.Event, b *board, v *Contest) { v.Team = t.teamOf(e, b.Owner) },
		describeEntry:     func(_ *txn, e storage.Event, entrant storage.Entrant, v *Entry) { v.Team = teamIndex(e, entrant) + 1 },
		describeStandings: func(t *txn, e storage.Event, v *Standings) { v.Teams = t.teamTable(e) },
	}
}

// teamRoles leaves out the options that were not given.
func teamRoles(plan storage.Plan) []uint64 {
	return slices.DeleteFunc(plan.Teams[:], func(role uint64) bool { return role == 0 })
}

func (t *txn) checkTeams(plan storage.Plan) error {
	roles := teamRoles(plan)
	for i, role := range roles {
		switch {
		case role == t.scope: // the role that everyone has
			return EveryoneIsTeam
		case role == plan.WinnerRole: // passing it on would move players between teams
			return Refusal{Reason: TeamIsPrize, Subject: role}
		case slices.Contains(roles[:i], role):
			return Refusal{Reason: TeamTwice, Subject: role}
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
func (t *txn) teamOf(e storage.Event, player uint64) uint64 {
	if entrant, _ := t.Entrants(e.ID).Get(player); teamIndex(e, entrant) >= 0 {
		return entrant.Team
	}
	return 0
}

// chooseTeam gives the caller's entry the team whose role they hold, unless it has one.
func (t *txn) chooseTeam(e storage.Event, entrant *storage.Entrant) error {
	if teamIndex(e, *entrant) >= 0 {
		return nil
	}
	held := slices.DeleteFunc(teamRoles(e.Plan), func(role uint64) bool { return !slices.Contains(t.caller.Roles, role) })
	switch len(held) {
	case 0:
		if open := slices.DeleteFunc(teamRoles(e.Plan), t.roleDeleted); len(open) > 0 {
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
	Reason
	Roles []uint64
}

func (r TeamRefusal) Unwrap() error { return r.Reason }

// teamRanking holds one team's players, so that its best are found without a walk over the entrants.
func (t *txn) teamRanking(event uint64, team int) storage.Ranking {
	return t.Ranking(teamRankingID(event, team))
}

func teamRankingID(event uint64, team int) storage.RankingID {
	return storage.TeamRanking.Of(event*uint64(MaxTeams) + uint64(team))
}

// eventRankings lists an event's standings, and those of its teams.
func eventRankings(e storage.Event) []storage.RankingID {
	ids := []storage.RankingID{storage.EventRanking.Of(e.ID)}
	for team, role := range e.Plan.Teams {
		if role != 0 {
			ids = append(ids, teamRankingID(e.ID, team))
		}
	}
	return ids
}

// rankInTeam waits for the start, because until then players can leave, and the teams can be edited.
func (t *txn) rankInTeam(e storage.Event, player uint64, entrant storage.Entrant) {
	switch team := teamIndex(e, entrant); {
	case team < 0 || e.Stage == storage.Pending:
	case entrant.Disqualified:
		t.teamRanking(e.ID, team).Delete(player)
	default:
		t.teamRanking(e.ID, team).Put(t.standing(e, player, entrant))
	}
}

// Team is a team's line in an event's standings.
type Team struct {
	Role     uint64
	Rank     int
	Total    int // in hundredths
	Players  int
	Carriers []Line // those whose totals count, best first
	Leads    bool   // it is first, and has solved a board

	index int // among the plan's teams
}

// teamTable ranks the teams, lowest total first.
func (t *txn) teamTable(e storage.Event) (teams []Team) {
	measure := t.format(e).measure(e.Plan)
	worst := total(storage.Run{}, e.Plan.Rules, e.Plan.Boards, false)
	for i, role := range e.Plan.Teams {
		if role == 0 {
			continue
		}
		places, players := t.teamRanking(e.ID, i).Page(0, league.TeamSeats)
		team := Team{Role: role, Players: players, index: i}
		var best []int
		for _, place := range places {
			if line := t.line(place); place.Count > 0 {
				line.Score = measure.show(place.Score)
				best, team.Carriers = append(best, negated(place.Score)), append(team.Carriers, line)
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

// teamWinners is the winning team's players who have solved a board, best first.
func (t *txn) teamWinners(e storage.Event) (players []uint64) {
	var all []storage.Place
	for _, team := range t.teamTable(e) {
		if team.Leads {
			places, _ := t.teamRanking(e.ID, team.index).Page(0, maxRoleWinners)
			all = append(all, places...)
		}
	}
	slices.SortStableFunc(all, func(a, b storage.Place) int { return cmp.Compare(b.Score, a.Score) })
	for _, place := range all[:min(len(all), maxRoleWinners)] {
		if place.Count > 0 {
			players = append(players, place.Player)
		}
	}
	return players
}
