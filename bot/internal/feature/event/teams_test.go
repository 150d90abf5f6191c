package event_test

import (
	"slices"
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/feature/moderation"
	"mastermind/bot/internal/feature/privacy"
)

const red, blue, green = 21, 22, 23

func teammate(r *bottest.Rig, roles ...uint64) bottest.Actor {
	return r.Actor(core.Caller{Name: "Ada", Roles: roles})
}

func withRoles(u bottest.Actor, roles ...uint64) bottest.Actor {
	return func() *core.Caller {
		c := u()
		c.Roles = roles
		return c
	}
}

func (c *contest) teams() []event.Team {
	return bottest.Must(event.GetStandings(c.Ctx, c.Rig.App, c.mo(), c.id, 0)).Teams
}

func TestTeamsAreTwoToFourRolesOfTheirOwn(t *testing.T) {
	r := bottest.NewRig(t)
	mo := r.Host()
	for want, teams := range map[core.Reason][event.MaxTeams]uint64{
		event.TooFewTeams: {red}, event.TeamTwice: {red, blue, 0, red}, event.EveryoneIsTeam: {red, bottest.Server}, event.TeamIsPrize: {red, r.Prize},
	} {
		bottest.Refused(event.Create(r.Ctx, r.App, mo(), event.Plan{Name: "Derby", Length: time.Hour, Format: event.Teams, Teams: teams, WinnerRole: r.Prize}))(r, want)
	}
	bottest.Refused(event.Create(r.Ctx, r.App, mo(), event.Plan{Name: "Derby", Length: time.Hour, Teams: [event.MaxTeams]uint64{red, blue}}))(r, event.TeamsNeedTeams)
}

func TestAPlayersTeamIsFixedWhenTheyEnter(t *testing.T) {
	r := bottest.NewRig(t)
	red, blue := r.AddRole(), r.AddRole() // a refusal names only those that exist
	c := newContest(r, event.Plan{Format: event.Teams, Teams: [event.MaxTeams]uint64{red, 0, blue}, Length: time.Hour, Start: r.Clock.Add(time.Minute)})
	ada := teammate(r, blue, green)
	bottest.Must(event.Join(r.Ctx, r.App, ada(), c.id))
	bottest.Refused(event.Join(r.Ctx, r.App, teammate(r, green)(), c.id))(r, event.NoTeam)
	r.Pass(time.Minute)
	c.cannotPlay(teammate(r), event.NoTeam)
	c.cannotPlay(teammate(r, red, blue), event.SeveralTeams)
	c.solve(withRoles(ada, red))
	if teams := c.teams(); len(teams) != 2 || teams[0].Role != blue || len(teams[0].Carriers) != 1 || teams[1].Players != 0 {
		t.Errorf("the teams are %+v", teams)
	}
}

func TestTheWinningTeamsSolversGetTheRole(t *testing.T) {
	r := bottest.NewRig(t)
	c := newContest(r, event.Plan{Format: event.Teams, Teams: [event.MaxTeams]uint64{red, blue}, Length: time.Hour})
	ada, bo, cy := teammate(r, red), teammate(r, red), teammate(r, blue)
	for _, u := range []bottest.Actor{ada, bo, cy} {
		c.solve(u)
	}
	before := c.teams()
	for _, role := range []uint64{red, blue, blue, blue} {
		c.giveUp(teammate(r, role))
	}
	if after := c.teams(); after[0].Total != before[0].Total || after[1].Total != before[1].Total || after[1].Players != 4 {
		t.Errorf("newcomers took the teams from %+v to %+v", before, after)
	}
	r.Pass(time.Hour)
	c.wantWinners(ada, bo)
	if !slices.Equal(c.awards(), []int{25, 25, 25}) {
		t.Errorf("three equal totals earned %v", c.awards())
	}
	c.disqualify(ada, true)
	c.wantWinners(bo, cy)
	bottest.Must(moderation.BanPlayer(r.Ctx, r.App, c.mo(), bo().Person(), 0, ""))
	c.wantWinners(bo, cy)
	if err := privacy.Erase(r.Ctx, r.App, cy()); err != nil {
		t.Fatal(err)
	}
	c.wantWinners(bo)
	if teams := c.teams(); !teams[0].Leads || !teams[1].Leads {
		t.Errorf("after a ban and an erasure, the teams are %+v", teams)
	}
	r.Pass(event.Retention)
	if teams := c.teams(); !teams[0].Leads || !teams[1].Leads {
		t.Errorf("in the final table, the teams are %+v", teams)
	}
}
