package e2e

import (
	"testing"

	"mastermind/bot/internal/discordtest"
)

// contenders is a server with a role to win, a manager who can give it, one who cannot, and two players.
type contenders struct {
	*world
	role              discordtest.Role
	host, mo, ada, bo user
}

func newContenders(t *testing.T) contenders {
	t.Parallel()
	c := contenders{world: newWorld(t)}
	c.host, c.role = c.newHost()
	c.mo, c.ada, c.bo = c.host.Beside("Mo"), c.host.Beside("Ada"), c.host.Beside("Bo")
	c.mo.Permissions = discordtest.Moderator
	return c
}

func (c contenders) wantHolders(names ...string) {
	c.t.Helper()
	c.pass(0)
	(&cup{world: c.world}).wantHolders(c.role, []user{c.ada, c.bo}, names...)
}

func (c contenders) setUp(subcommand string, options ...any) message {
	c.t.Helper()
	return c.whispers(c.host.Slash("mastermind-setup "+subcommand, options...), "Saved")
}

func TestTheDailyRoleIsForYesterdaysWinners(t *testing.T) {
	c := newContenders(t)
	c.solveDaily(c.ada, 1)
	c.solveDaily(c.bo, 2)
	c.pass(wholeDay)
	c.says(c.setUp("daily-role", "role", c.role), "Daily winner's role: "+roleMention(c.role.ID))
	c.wantHolders("Ada")
	c.solveDaily(c.bo, 1)
	c.reachUTC("2025-03-14 00:59")
	c.wantHolders("Ada")
	c.restart()
	c.reachUTC("2025-03-14 01:00")
	c.wantHolders("Bo")
	c.setUp("timezone", "zone", "Honolulu") // the 13th comes round again
	c.wantHolders("Bo")
	c.setUp("timezone", "zone", "UTC")

	c.solveDaily(c.ada, 1)
	c.solveDaily(c.bo, 1)
	c.pass(wholeDay)
	c.wantHolders("Ada", "Bo")
	c.pass(wholeDay) // nobody played
	c.wantHolders()
	c.dailyOf(c.ada).miss(15)
	c.pass(wholeDay)
	c.wantHolders()
	c.solveDaily(c.ada, 1)
	c.pass(wholeDay)
	c.wantHolders("Ada")
	c.setUp("daily-role", "off", true)
	c.wantHolders()
}

func TestATitleStaysItsWinnersThroughBansAndErasure(t *testing.T) {
	c := newContenders(t)
	c.setUp("daily-role", "role", c.role)
	c.solveDaily(c.ada, 1)
	c.solveDaily(c.bo, 2)
	c.reachUTC("2025-03-13 02:00")
	c.whispers(c.mo.Slash("mastermind-mod ban", "player", c.ada), "banned")
	c.wantHolders()
	c.whispers(c.mo.Slash("mastermind-mod unban", "player", c.ada), "may play again")
	c.wantHolders("Ada")
	c.eraseData(c.ada)
	c.setUp("daily", "mode", "super") // any change has the titles worked out again
	c.wantHolders()
}

func TestTheChampionsRoleFollowsCorrections(t *testing.T) {
	c := newContenders(t)
	give := func(player user, options ...any) {
		asked := c.host.Slash("mastermind-mod points", append(options, "player", player)...).Answer()
		c.whispers(c.host.Press(asked, "Confirm"), "Done")
	}
	c.setUp("champion-role", "role", c.role)
	give(c.ada, "amount", 20)
	give(c.bo, "amount", 10)
	c.reachUTC("2025-04-01 00:59")
	c.wantHolders()
	c.reachUTC("2025-04-01 01:00")
	c.wantHolders("Ada")
	give(c.bo, "amount", 15, "season", "last")
	c.wantHolders("Bo")

	asked := c.mo.Slash("mastermind-mod points", "player", c.ada, "amount", 99, "season", "last").Answer()
	c.whispers(c.mo.Press(asked, "Confirm"), "Done") // it takes no Manage Roles
	c.wantHolders("Ada")
	c.reachUTC("2025-05-01 01:00")
	c.wantHolders()
}

func TestATitlesRoleTakesSomeoneWhoCouldGiveIt(t *testing.T) {
	c := newContenders(t)
	for _, subcommand := range []string{"mastermind-setup daily-role", "mastermind-setup champion-role"} {
		c.whispers(c.ada.Slash(subcommand, "role", c.role), "Manage Server")
		c.whispers(c.mo.Slash(subcommand, "role", c.role), "able to give it yourself")
		for _, role := range []discordtest.Role{c.AddRole(c.host.Guild, discordtest.Role{Position: 6}), {ID: c.host.Guild}} {
			c.whispers(c.host.Slash(subcommand, "role", role), "able to give it yourself")
		}
	}
	c.setUp("daily-role", "role", c.role)
	c.whispers(c.host.Slash("mastermind-setup champion-role", "role", c.role), "a role of their own")
	c.whispers(c.mo.Slash("mastermind-setup timezone", "zone", "Tokyo"), "Saved")
	c.dailyOf(c.ada).win()
	c.pass(wholeDay)
	c.wantHolders("Ada")
	c.whispers(c.mo.Slash("mastermind-setup daily-role", "off", true), "Saved")
	c.wantHolders()
}
