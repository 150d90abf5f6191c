package e2e

import (
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/rights"
)

// tables is every leaderboard, as text.
func tables(u user) (all string) {
	for _, ranking := range rank.Leaderboards() {
		all += plain(u.Slash("leaderboard", "board", rank.Name(ranking)).Answer())
	}
	return all
}

func TestABanHoldsInAllThatRunsAndIsUndoneWhole(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	cheat, ada := mo.Beside("Cheat"), mo.Beside("Ada")
	cup := w.cupFor(mo)
	w.follow(cheat, cheat.Press(cup, "Play").Answer()).win()
	w.follow(ada, ada.Press(cup, "Play").Answer()).miss(9).win()
	w.pass(2 * time.Hour)
	w.start(cheat).win()
	w.dailyOf(cheat).win()
	w.duelForfeited(ada, cheat)
	duel := w.duelOn(cheat, ada)
	waiting, own := w.duelBoardOf(ada, duel).miss(1), w.start(cheat, "private", true)
	cup = w.cupFor(mo)
	before := tables(mo)

	w.whispers(ada.Slash("mastermind-mod ban", "player", cheat), "Manage Events")
	w.whispers(mo.Slash("mastermind-mod ban", "player", mo), "yourself")
	w.whispers(mo.Slash("mastermind-mod ban", "player", cheat, "reason", "**solver**"), "banned for good", "solver")
	w.restart()
	if now := tables(mo); strings.Contains(now, "Cheat") || !strings.Contains(now, "Ada · 18 points") {
		t.Errorf("want Ada to stay second in the cup, and no Cheat:\n%s", now)
	}
	w.whispers(ada.Press(waiting.last, "A"), "counts against nobody")
	w.whispers(ada.Slash("duel", "opponent", cheat), "not taking challenges")
	w.start(ada.InNewChannel())
	for _, command := range [][]any{{"mastermind start"}, {"guess", "code", string(own.secret)}, {"daily"}, {"duel", "opponent", ada}, {"level", "level", "low"}} {
		w.whispers(cheat.Slash(command[0].(string), command[1:]...), "banned you")
	}
	w.whispers(cheat.Press(cup, "Play"), "banned you")
	w.start(cheat.InDM()).win()
	w.whispers(mo.Slash("mastermind-mod bans"), "Cheat", "solver")
	if data := mo.Slash("event export", "event", 1).Answer().Files[0].Data; !strings.Contains(string(data), "\n1,Cheat,") || !strings.Contains(string(data), "\n2,Ada,") {
		t.Errorf("the ban changed a closed cup's export:\n%s", data)
	}

	w.whispers(mo.Slash("mastermind-mod unban", "player", cheat), "may play again")
	w.whispers(mo.Slash("mastermind-mod unban", "player", cheat), "not banned")
	if after := tables(mo); after != before {
		t.Errorf("before the ban:\n%s\nafter it:\n%s", before, after)
	}
	w.whispers(mo.Slash("event log"), "Banned Cheat for good", "Lifted the ban on Cheat")
}

func TestABanEndsByItself(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	troll := mo.Beside("Troll")
	w.start(troll).win()
	w.whispers(mo.Slash("mastermind-mod ban", "player", troll, "days", 1, "reason", "spam"), "banned until")
	w.whispers(mo.Slash("mastermind-mod ban", "player", troll, "days", 2), "banned until", "spam")
	w.pass(wholeDay)
	w.whispers(troll.Slash("daily"), "The ban ends")
	w.pass(wholeDay)
	w.says(mo.Slash("leaderboard").Answer(), "Troll")
	w.start(troll).win()
	w.whispers(mo.Slash("mastermind-mod bans"), "Nobody")
}

func TestErasingLiftsNoBanAndBlanksNoReason(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	cheat := mo.Beside("Cheat Example")
	w.start(cheat).win()
	w.whispers(mo.Slash("mastermind-mod ban", "player", cheat, "days", 3, "reason", "Cheat Example used a solver"), "banned")
	for range 2 {
		w.eraseData(cheat)
		w.whispers(cheat.Slash("daily"), "banned you")
		w.whispers(mo.Slash("mastermind-mod inspect", "player", cheat), "used a solver", "Season · ")
		w.whispers(mo.Slash("event log"), "Banned Cheat Example for 3 days", "used a solver")
		if _, data := w.exportOf(cheat); !strings.Contains(string(data), `"reason": "Cheat Example used a solver"`) {
			t.Errorf("the export lacks the ban:\n%s", data)
		}
	}
	w.pass(3 * wholeDay)
	w.wantNoTrace(cheat.ID, cheat.Name)
	w.whispers(mo.Slash("event log"), "… used a solver")
	w.says(mo.Slash("leaderboard").Answer(), "Nobody has points")
	w.start(cheat).win()
}

func TestABanGoesOnlyDownwards(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	manager, host, other, owner, deputy := managerBeside(ada), ada.Beside("Host"), ada.Beside("Other"), ada.Beside("Owner"), ada.Beside("Deputy")
	hosts, champion := w.AddRole(ada.Guild, discordtest.Role{Position: 1}), w.AddRole(ada.Guild, discordtest.Role{Position: 1})
	host.Roles, other.Roles, deputy.Permissions = []uint64{hosts.ID}, []uint64{hosts.ID}, discordtest.Member|rights.ManageEvents
	w.whispers(manager.Slash("mastermind-setup organiser", "role", hosts), "Saved")
	ada.Press(w.cupFor(ada, "winner_role", champion), "Play").Answer()
	w.SetOwner(ada.Guild, owner.ID)

	for _, target := range []user{owner, managerBeside(ada)} {
		w.whispers(host.Slash("mastermind-mod ban", "player", target), "cannot be banned")
		w.whispers(manager.Slash("mastermind-mod ban", "player", target), "cannot be banned")
	}
	muffled := ada.Beside("Muffled") // this channel denies what their role grants
	muffled.Roles = []uint64{w.AddRole(ada.Guild, discordtest.Role{Permissions: rights.ManageEvents}).ID}
	w.whispers(host.Slash("mastermind-mod ban", "player", muffled), "takes Manage Server")
	for _, target := range []user{other, deputy} {
		w.whispers(host.Slash("mastermind-mod ban", "player", target), "takes Manage Server")
		w.whispers(manager.Slash("mastermind-mod ban", "player", target), "banned for good")
		w.whispers(target.Slash("mastermind-mod unban", "player", target), "banned you")
		w.whispers(host.Slash("mastermind-mod unban", "player", target), "takes Manage Server")
	}
	w.whispers(host.Slash("mastermind-mod ban", "player", ada), "banned for good") // though she could win a role

	ada.Permissions = discordtest.Moderator
	w.whispers(ada.Slash("daily"), "banned you")
	w.whispers(ada.Slash("mastermind-mod unban", "player", ada), "may play again")
}

func TestABannedPlayerCannotFillTheChannelWithLookups(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	troll := mo.Beside("Troll")
	w.start(troll).win()
	w.whispers(mo.Slash("mastermind-mod ban", "player", troll), "banned")
	w.whispers(troll.Slash("stats"), "Statistics")
	w.whispers(troll.Slash("leaderboard"), "Season")
}

func TestABannedPlayersNameLeavesTheBracketUntilTheBanIsLifted(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	c, players := w.openKnockout(mo, []string{"Troll", "Ada", "Bo", "Cy"})
	bracket := func() message { return w.whispers(players[1].Press(c.lastRoundPost(), "Bracket")) }
	w.whispers(mo.Slash("mastermind-mod ban", "player", players[0]), "banned")
	w.pass(0)
	w.says(bracket(), "a former player", "by walkover")
	w.omits(bracket(), "Troll")
	w.whispers(mo.Slash("mastermind-mod unban", "player", players[0]), "may play again")
	w.pass(0)
	w.says(bracket(), "Troll")
	w.omits(bracket(), "by walkover")
}
