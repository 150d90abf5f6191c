package e2e

import (
	"testing"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
)

// contenders is a server with a role to win, a manager who can give it, one who cannot, and two players.
type contenders struct {
	*bottest.World
	role              discordtest.Role
	host, mo, ada, bo discordtest.User
}

func newContenders(t *testing.T) contenders {
	t.Parallel()
	c := contenders{World: bottest.NewWorld(t)}
	c.host, c.role = c.NewHost()
	c.mo, c.ada, c.bo = c.host.Beside("Mo"), c.host.Beside("Ada"), c.host.Beside("Bo")
	c.mo.Permissions = discordtest.Moderator
	return c
}

func (c contenders) wantHolders(names ...string) {
	c.T.Helper()
	c.Pass(0)
	(&bottest.Cup{World: c.World}).WantHolders(c.role, []discordtest.User{c.ada, c.bo}, names...)
}

func (c contenders) setUp(form string, answers ...any) discordtest.Message {
	c.T.Helper()
	return c.Whispers(bottest.Setup(c.host, form, answers...), "Saved")
}

func TestTheDailyRoleIsForYesterdaysWinners(t *testing.T) {
	c := newContenders(t)
	c.SolveDaily(c.ada, 1)
	c.SolveDaily(c.bo, 2)
	c.Pass(bottest.Day)
	c.Says(c.setUp("Roles", "Daily's winner", c.role), "Daily's winner: "+bottest.RoleMention(c.role.ID))
	c.wantHolders("Ada")
	c.SolveDaily(c.bo, 1)
	c.ReachUTC("2025-03-14 00:59")
	c.wantHolders("Ada")
	c.Restart()
	c.ReachUTC("2025-03-14 01:00")
	c.wantHolders("Bo")
	c.setUp("General", "Time zone", "Honolulu") // the 13th comes round again
	c.wantHolders("Bo")
	c.setUp("General", "Time zone", "UTC")

	c.SolveDaily(c.ada, 1)
	c.SolveDaily(c.bo, 1)
	c.Pass(bottest.Day)
	c.wantHolders("Ada", "Bo")
	c.Pass(bottest.Day) // nobody played
	c.wantHolders()
	c.DailyOf(c.ada).Miss(15)
	c.Pass(bottest.Day)
	c.wantHolders()
	c.SolveDaily(c.ada, 1)
	c.Pass(bottest.Day)
	c.wantHolders("Ada")
	c.setUp("Roles", "Daily's winner", nil)
	c.wantHolders()
}

func TestATitleStaysItsWinnersThroughBansAndErasure(t *testing.T) {
	c := newContenders(t)
	c.setUp("Roles", "Daily's winner", c.role)
	c.SolveDaily(c.ada, 1)
	c.SolveDaily(c.bo, 2)
	c.ReachUTC("2025-03-13 02:00")
	c.Whispers(c.mo.Slash("mastermind-mod ban", "player", c.ada), "banned")
	c.wantHolders()
	c.Whispers(c.mo.Slash("mastermind-mod unban", "player", c.ada), "may play again")
	c.wantHolders("Ada")
	c.EraseData(c.ada)
	c.setUp("Daily", "Mode", "super") // any change has the titles worked out again
	c.wantHolders()
}

func TestTheChampionsRoleFollowsCorrections(t *testing.T) {
	c := newContenders(t)
	give := func(player discordtest.User, options ...any) {
		asked := c.host.Slash("mastermind-mod points", append(options, "player", player)...).Answer()
		c.Whispers(c.host.Press(asked, "Confirm"), "Done")
	}
	c.setUp("Roles", "Season's champion", c.role)
	give(c.ada, "amount", 20)
	give(c.bo, "amount", 10)
	c.ReachUTC("2025-04-01 00:59")
	c.wantHolders()
	c.ReachUTC("2025-04-01 01:00")
	c.wantHolders("Ada")
	give(c.bo, "amount", 15, "season", "last")
	c.wantHolders("Bo")

	asked := c.mo.Slash("mastermind-mod points", "player", c.ada, "amount", 99, "season", "last").Answer()
	c.Whispers(c.mo.Press(asked, "Confirm"), "Done") // it takes no Manage Roles
	c.wantHolders("Ada")
	c.ReachUTC("2025-05-01 01:00")
	c.wantHolders()
}

func TestATitlesRoleTakesSomeoneWhoCouldGiveIt(t *testing.T) {
	c := newContenders(t)
	for _, title := range []string{"Daily's winner", "Season's champion"} {
		c.Whispers(c.ada.Fill(c.host.Press(bottest.Panel(c.host), "Roles").Answer(), title, c.role), "Manage Server")
		c.Whispers(bottest.Setup(c.mo, "Roles", title, c.role), "able to give it yourself")
		for _, role := range []discordtest.Role{c.AddRole(c.host.Guild, discordtest.Role{Position: 6}), {ID: c.host.Guild}} {
			c.Whispers(bottest.Setup(c.host, "Roles", title, role), "able to give it yourself")
		}
	}
	c.setUp("Roles", "Daily's winner", c.role)
	c.Whispers(bottest.Setup(c.host, "Roles", "Season's champion", c.role), "a role of their own")
	c.Whispers(bottest.Setup(c.mo, "General", "Time zone", "Tokyo"), "Saved")
	c.DailyOf(c.ada).Win()
	c.Pass(bottest.Day)
	c.wantHolders("Ada")
	c.Whispers(bottest.Setup(c.mo, "Roles", "Daily's winner", nil), "Saved")
	c.wantHolders()
}
