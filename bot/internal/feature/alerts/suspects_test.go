package alerts_test

import (
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/game"
	"mastermind/storage"
)

func secrets() []game.Code { return []game.Code{"VBOG", "BBVY", "OGBV", "YVVO"} }

// cupWonByASolver leaves the cup to be closed.
func (o office) cupWonByASolver() (*bottest.Cup, discordtest.User) {
	c := o.OpenCup(o.host, "boards", 4, "mode", "classic")
	copier := c.Entrant("Copier Example")
	for _, secret := range secrets() {
		o.CopyCoach(c.Board(copier), secret)
	}
	return c, copier
}

func TestASuspectIsNamedToStaffAndCanBeErased(t *testing.T) {
	o := newOffice(t)
	honest := o.OpenCup(o.host)
	honest.Entrant("Ada", 3)
	honest.End()
	o.wantAlerts(0)

	c, copier := o.cupWonByASolver()
	c.End()
	alert := o.Says(o.wantAlerts(1), "prize place of Cup #2", "Copier Example · 🔎 plays like a solver", "never a verdict")
	o.Whispers(o.host.Press(alert, "Standings"), "plays like a solver")
	o.wantNothingTold(o.host)
	o.EraseData(copier)
	o.Pass(time.Minute)
	o.Omits(o.wantAlerts(1), "Copier")
	o.WantNoTrace(copier.ID, copier.Name)
}

func TestASuspectIsNotNamedWhereAMemberMayRead(t *testing.T) {
	const manageExpressions = 1 << 30
	for name, open := range map[string]func(office){
		"everyone":           func(o office) { o.SetOverwrites(o.staff) },
		"a members' role":    func(o office) { o.letIn(o.AddRole(o.host.Guild, discordtest.Role{}).ID) },
		"the boosters":       func(o office) { o.letIn(o.AddRole(o.host.Guild, discordtest.Role{Managed: true}).ID) },
		"a role with a perk": func(o office) { o.letIn(o.AddRole(o.host.Guild, discordtest.Role{Permissions: manageExpressions}).ID) },
		"one member":         func(o office) { o.letIn(o.NewID()) },
	} {
		t.Run(name, func(t *testing.T) {
			o := newOffice(t)
			c, copier := o.cupWonByASolver()
			open(o)
			c.End()
			alert := o.Omits(o.wantAlerts(1), "Copier", "Cup", "solver", "unusual")
			o.Omits(o.Whispers(copier.Press(alert, "Details"), "Manage Events"), "solver")
			o.Whispers(o.host.Press(alert, "Details"), "Copier Example", "plays like a solver")
		})
	}
}

func TestWithoutAChannelASuspectIsNamedToTheNextModerator(t *testing.T) {
	o := newOffice(t).withoutChannel()
	_, copier := o.cupWonByASolver()
	o.Pass(time.Hour)
	o.wantNothingTold(copier)
	o.Says(o.told(o.host), "Copier Example", "plays like a solver")
	o.wantNothingTold(o.host)
}

func TestTheWinnersOfASeasonAndOfADailyWithAPrizeAreChecked(t *testing.T) {
	o := newOffice(t)
	o.Configured(o.host, "Daily", "Mode", "classic")
	copier := o.host.Beside("Copier")
	for i, secret := range secrets() {
		o.CopyCoach(o.DailyOf(copier), secret)
		o.CopyCoach(o.Start(copier, "mode", "classic", "private", true), secret)
		if o.Pass(bottest.Day); i == 3 {
			o.wantAlerts(0)
			o.Whispers(bottest.Setup(o.host, "Roles", "Daily's winner", o.prize), "Saved")
		}
	}
	o.Pass(0)
	o.Says(o.wantAlerts(1), "prize place of 15 March 2025", "Copier")
	o.ReachUTC("2025-04-01 01:00")
	alert := o.Says(o.wantAlerts(2), "prize place of March 2025", "Copier")
	o.Whispers(o.host.Press(alert, "Leaderboard"), "plays like a solver")
}

func TestASuspectWhoIsAModeratorLeavesTheAlertToAnother(t *testing.T) {
	o := newOffice(t).withoutChannel()
	organiser := o.OrganiserBeside(o.host)
	_, copier := o.cupWonByASolver()
	copier.Roles = organiser.Roles
	o.Pass(time.Hour)
	o.wantNothingTold(copier)
	o.Says(o.told(o.host), "Copier Example")
}

func TestWhoWinsEveryDailyIsReportedOnce(t *testing.T) {
	o := newOffice(t)
	o.Configured(o.host, "Daily", "Mode", "classic")
	o.Whispers(bottest.Setup(o.host, "Roles", "Daily's winner", o.prize), "Saved")
	copier := o.host.Beside("Copier")
	o.DailyOf(copier).Win() // the first win is an honest one
	o.Pass(bottest.Day)
	for range 2 {
		for _, secret := range secrets() {
			o.CopyCoach(o.DailyOf(copier), secret)
			o.CopyCoach(o.Start(copier, "mode", "classic", "private", true), secret)
			o.Pass(bottest.Day)
		}
	}
	o.Says(o.host.Slash("mastermind-mod inspect", "player", copier).Answer(), "plays like a solver")
	o.Says(o.wantAlerts(1), "Copier")
}

func TestAMarkedPlayerWhoMovesUpToThirdIsReported(t *testing.T) {
	o := newOffice(t)
	c := o.OpenCup(o.host, "boards", 4, "mode", "classic", "ranking", "raw")
	copier := c.Entrant("Copier Example")
	for _, secret := range secrets() {
		o.CopyCoach(c.Board(copier), secret)
	}
	c.Entrant("A", 1, 1, 1, 1)
	b := c.Entrant("B", 1, 1, 1, 2)
	c.Entrant("C", 1, 1, 2, 2)
	c.End()
	o.wantAlerts(0)
	c.Tool("disqualify", "player", b).Answer()
	o.Pass(time.Hour)
	o.Says(o.wantAlerts(1), "Copier Example")
}

func TestASuspectWhoWasNamedJustBeforeACrashCanBeErased(t *testing.T) {
	o := newOffice(t)
	c, copier := o.cupWonByASolver()
	o.Pass(time.Minute)
	o.Whispers(o.host.Press(o.Whispers(c.Tool("end")), "End it now"), "has ended")
	for _, timer := range bottest.Must(o.App.Due(t.Context(), false)) {
		for _, p := range c.Owed() {
			if timer.Kind == storage.SendPost && p.ID == timer.Subject && p.Kind == storage.SuspectPost {
				bottest.Must(o.Outbox.Send(t.Context(), bottest.Must(o.Outbox.Claim(t.Context(), timer)))) // and then a crash
			}
		}
	}
	o.Says(o.wantAlerts(1), "Copier")
	o.EraseData(copier)
	o.Pass(time.Minute)
	o.Pass(time.Hour)
	o.Omits(o.wantAlerts(1), "Copier")
}
