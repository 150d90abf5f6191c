package app

import (
	"slices"
	"testing"
	"time"
)

const red, blue, green = 21, 22, 23

func (r *rig) teammate(roles ...uint64) user { return r.user(Caller{Name: "Ada", Roles: roles}) }

func (u user) withRoles(roles ...uint64) user {
	return func() *Caller {
		c := u()
		c.Roles = roles
		return c
	}
}

func (c *contest) teams() []Team { return must(c.Standings(c.ctx, c.mo(), c.id, 0)).Teams }

func TestTeamsAreTwoToFourRolesOfTheirOwn(t *testing.T) {
	r := newRig(t)
	mo := r.host()
	for want, teams := range map[Reason][MaxTeams]uint64{
		TooFewTeams: {red}, TeamTwice: {red, blue, 0, red}, EveryoneIsTeam: {red, testServer}, TeamIsPrize: {red, r.prize},
	} {
		refused(r.CreateEvent(r.ctx, mo(), Plan{Name: "Derby", Length: time.Hour, Format: Teams, Teams: teams, WinnerRole: r.prize}))(r, want)
	}
	refused(r.CreateEvent(r.ctx, mo(), Plan{Name: "Derby", Length: time.Hour, Teams: [MaxTeams]uint64{red, blue}}))(r, TeamsNeedTeams)
}

func TestAPlayersTeamIsFixedWhenTheyEnter(t *testing.T) {
	r := newRig(t)
	red, blue := r.addRole(), r.addRole() // a refusal names only those that exist
	c := r.newContest(Plan{Format: Teams, Teams: [MaxTeams]uint64{red, 0, blue}, Length: time.Hour, Start: r.clock.Add(time.Minute)})
	ada := r.teammate(blue, green)
	must(r.JoinEvent(r.ctx, ada(), c.id))
	refused(r.JoinEvent(r.ctx, r.teammate(green)(), c.id))(r, NoTeam)
	r.pass(time.Minute)
	c.cannotPlay(r.teammate(), NoTeam)
	c.cannotPlay(r.teammate(red, blue), SeveralTeams)
	c.solve(ada.withRoles(red))
	if teams := c.teams(); len(teams) != 2 || teams[0].Role != blue || len(teams[0].Carriers) != 1 || teams[1].Players != 0 {
		t.Errorf("the teams are %+v", teams)
	}
}

func TestTheWinningTeamsSolversGetTheRole(t *testing.T) {
	r := newRig(t)
	c := r.newContest(Plan{Format: Teams, Teams: [MaxTeams]uint64{red, blue}, Length: time.Hour})
	ada, bo, cy := r.teammate(red), r.teammate(red), r.teammate(blue)
	for _, u := range []user{ada, bo, cy} {
		c.solve(u)
	}
	before := c.teams()
	for _, role := range []uint64{red, blue, blue, blue} {
		c.giveUp(r.teammate(role))
	}
	if after := c.teams(); after[0].Total != before[0].Total || after[1].Total != before[1].Total || after[1].Players != 4 {
		t.Errorf("newcomers took the teams from %+v to %+v", before, after)
	}
	r.pass(time.Hour)
	c.wantWinners(ada, bo)
	if !slices.Equal(c.awards(), []int{25, 25, 25}) {
		t.Errorf("three equal totals earned %v", c.awards())
	}
	c.disqualify(ada, true)
	c.wantWinners(bo, cy)
	must(r.Ban(r.ctx, c.mo(), bo().person(), 0, ""))
	c.wantWinners(bo, cy)
	if err := r.Erase(r.ctx, cy()); err != nil {
		t.Fatal(err)
	}
	c.wantWinners(bo)
	if teams := c.teams(); !teams[0].Leads || !teams[1].Leads {
		t.Errorf("after a ban and an erasure, the teams are %+v", teams)
	}
	r.pass(eventRetention)
	r.change(func(tx *txn) {
		if _, left := tx.teamRanking(c.id, 1).Page(0, 1); left != 0 {
			t.Errorf("%d players outlast the event", left)
		}
	})
}
