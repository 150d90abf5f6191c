package moderation_test

import (
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/rights"
)

// tables is every leaderboard, as text.
func tables(u discordtest.User) (all string) {
	for _, ranking := range rank.Leaderboards() {
		all += bottest.Plain(u.Slash("leaderboard", "board", rank.LeaderboardName(ranking)).Answer())
	}
	return all
}

func TestABanHoldsInAllThatRunsAndIsUndoneWhole(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	cheat, ada := mo.Beside("Cheat"), mo.Beside("Ada")
	cup := w.CupFor(mo)
	w.Follow(cheat, cheat.Press(cup, "Play").Answer()).Win()
	w.Follow(ada, ada.Press(cup, "Play").Answer()).Miss(9).Win()
	w.Pass(2 * time.Hour)
	w.Start(cheat).Win()
	w.DailyOf(cheat).Win()
	w.DuelForfeited(ada, cheat)
	duel := w.DuelOn(cheat, ada)
	waiting, own := w.DuelBoardOf(ada, duel).Miss(1), w.Start(cheat, "private", true)
	cup = w.CupFor(mo)
	before := tables(mo)

	w.Whispers(ada.Slash("mastermind-mod ban", "player", cheat), "Manage Events")
	w.Whispers(mo.Slash("mastermind-mod ban", "player", mo), "yourself")
	w.Whispers(mo.Slash("mastermind-mod ban", "player", cheat, "reason", "**solver**"), "banned for good", "solver")
	w.Restart()
	if now := tables(mo); strings.Contains(now, "Cheat") || !strings.Contains(now, "Ada · 18 points") {
		t.Errorf("want Ada to stay second in the cup, and no Cheat:\n%s", now)
	}
	w.Whispers(ada.Press(waiting.Last, "A"), "counts against nobody")
	w.Whispers(ada.Slash("duel", "opponent", cheat), "not taking duels")
	w.Start(ada.InNewChannel())
	for _, command := range [][]any{{"mastermind start"}, {"guess", "code", string(own.Secret)}, {"daily"}, {"duel", "opponent", ada}, {"level", "level", "low"}} {
		w.Whispers(cheat.Slash(command[0].(string), command[1:]...), "banned you")
	}
	w.Whispers(cheat.Press(cup, "Play"), "banned you")
	w.Start(cheat.InDM()).Win()
	w.Whispers(mo.Slash("mastermind-mod bans"), "Cheat", "solver")
	if data := mo.Slash("event export", "event", 1).Answer().Files[0].Data; !strings.Contains(string(data), "\n1,Cheat,") || !strings.Contains(string(data), "\n2,Ada,") {
		t.Errorf("the ban changed a closed cup's export:\n%s", data)
	}

	w.Whispers(mo.Slash("mastermind-mod unban", "player", cheat), "may play again")
	w.Whispers(mo.Slash("mastermind-mod unban", "player", cheat), "not banned")
	if after := tables(mo); after != before {
		t.Errorf("before the ban:\n%s\nafter it:\n%s", before, after)
	}
	w.Whispers(mo.Slash("event log"), "Banned Cheat for good", "Lifted the ban on Cheat")
}

func TestABanEndsByItself(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	troll := mo.Beside("Troll")
	w.Start(troll).Win()
	w.Whispers(mo.Slash("mastermind-mod ban", "player", troll, "days", 1, "reason", "spam"), "banned until")
	w.Whispers(mo.Slash("mastermind-mod ban", "player", troll, "days", 2), "banned until", "spam")
	w.Pass(bottest.Day)
	w.Whispers(troll.Slash("daily"), "The ban ends")
	w.Pass(bottest.Day)
	w.Says(mo.Slash("leaderboard").Answer(), "Troll")
	w.Start(troll).Win()
	w.Whispers(mo.Slash("mastermind-mod bans"), "Nobody")
}

func TestErasingLiftsNoBanAndBlanksNoReason(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	cheat := mo.Beside("Cheat Example")
	w.Start(cheat).Win()
	w.Whispers(mo.Slash("mastermind-mod ban", "player", cheat, "days", 3, "reason", "Cheat Example used a solver"), "banned")
	for range 2 {
		w.EraseData(cheat)
		w.Whispers(cheat.Slash("daily"), "banned you")
		w.Whispers(mo.Slash("mastermind-mod inspect", "player", cheat), "used a solver", "Season · ")
		w.Whispers(mo.Slash("event log"), "Banned Cheat Example for 3 days", "used a solver")
		if _, data := w.ExportOf(cheat); !strings.Contains(string(data), `"reason": "Cheat Example used a solver"`) {
			t.Errorf("the export lacks the ban:\n%s", data)
		}
	}
	w.Pass(3 * bottest.Day)
	w.WantNoTrace(cheat.ID, cheat.Name)
	w.Whispers(mo.Slash("event log"), "… used a solver")
	w.Says(mo.Slash("leaderboard").Answer(), "Nobody has points")
	w.Start(cheat).Win()
}

func TestABanGoesOnlyDownwards(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	manager, host, other, owner, deputy := bottest.ManagerBeside(ada), ada.Beside("Host"), ada.Beside("Other"), ada.Beside("Owner"), ada.Beside("Deputy")
	hosts, champion := w.AddRole(ada.Guild, discordtest.Role{Position: 1}), w.AddRole(ada.Guild, discordtest.Role{Position: 1})
	host.Roles, other.Roles, deputy.Permissions = []uint64{hosts.ID}, []uint64{hosts.ID}, discordtest.Member|rights.ManageEvents
	w.Whispers(bottest.Setup(manager, "Roles", "Organisers", hosts), "Saved")
	ada.Press(w.CupFor(ada, "winner_role", champion), "Play").Answer()
	w.SetOwner(ada.Guild, owner.ID)

	for _, target := range []discordtest.User{owner, bottest.ManagerBeside(ada)} {
		w.Whispers(host.Slash("mastermind-mod ban", "player", target), "cannot be banned")
		w.Whispers(manager.Slash("mastermind-mod ban", "player", target), "cannot be banned")
	}
	muffled := ada.Beside("Muffled") // this channel denies what their role grants
	muffled.Roles = []uint64{w.AddRole(ada.Guild, discordtest.Role{Permissions: rights.ManageEvents}).ID}
	w.Whispers(host.Slash("mastermind-mod ban", "player", muffled), "takes Manage Server")
	for _, target := range []discordtest.User{other, deputy} {
		w.Whispers(host.Slash("mastermind-mod ban", "player", target), "takes Manage Server")
		w.Whispers(manager.Slash("mastermind-mod ban", "player", target), "banned for good")
		w.Whispers(target.Slash("mastermind-mod unban", "player", target), "banned you")
		w.Whispers(host.Slash("mastermind-mod unban", "player", target), "takes Manage Server")
	}
	w.Whispers(host.Slash("mastermind-mod ban", "player", ada), "banned for good") // though she could win a role

	ada.Permissions = discordtest.Moderator
	w.Whispers(ada.Slash("daily"), "banned you")
	w.Whispers(ada.Slash("mastermind-mod unban", "player", ada), "may play again")
}

func TestABannedPlayerCannotFillTheChannelWithLookups(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	troll := mo.Beside("Troll")
	w.Start(troll).Win()
	w.Whispers(mo.Slash("mastermind-mod ban", "player", troll), "banned")
	w.Whispers(troll.Slash("stats"), "Statistics")
	w.Whispers(troll.Slash("leaderboard"), "Season")
}

func TestABannedPlayersNameLeavesTheBracketUntilTheBanIsLifted(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	c, players := w.OpenKnockout(mo, []string{"Troll", "Ada", "Bo", "Cy"})
	bracket := func() discordtest.Message { return w.Whispers(players[1].Press(c.LastRoundPost(), "Bracket")) }
	w.Whispers(mo.Slash("mastermind-mod ban", "player", players[0]), "banned")
	w.Pass(0)
	w.Says(bracket(), "a former player", "by walkover")
	w.Omits(bracket(), "Troll")
	w.Whispers(mo.Slash("mastermind-mod unban", "player", players[0]), "may play again")
	w.Pass(0)
	w.Says(bracket(), "Troll")
	w.Omits(bracket(), "by walkover")
}

func TestABanPausesAStreak(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		idle         time.Duration // before the ban
		open, lifted bool
		after        time.Duration // the ban
		want         string
	}{
		"lifted":            {lifted: true, want: "2 days in a row"},
		"served":            {want: "2 days in a row"},
		"with a daily open": {idle: bottest.Day, open: true, want: "2 days in a row"},
		"after midnight":    {idle: bottest.Day, open: true, lifted: true, want: "2 days in a row"},
		"broken before":     {idle: 2 * bottest.Day, want: "1 day in a row"},
		"broken afterwards": {after: 2 * bottest.Day, want: "1 day in a row"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := bottest.NewWorld(t)
			mo := w.NewModerator("Mo")
			ada := mo.Beside("Ada")
			w.DailyOf(ada).Win()
			if w.Pass(c.idle); c.open {
				w.DailyOf(ada).Miss(1)
			}
			if c.open && c.lifted {
				w.Pass(12*time.Hour + time.Minute)
			}
			w.Whispers(mo.Slash("mastermind-mod ban", "player", ada, "days", 4), "banned until")
			if w.Pass(3 * bottest.Day); c.lifted {
				w.Whispers(mo.Slash("mastermind-mod unban", "player", ada), "may play again")
			}
			w.Pass(bottest.Day + c.after)
			w.Says(w.DailyOf(ada).Win(), c.want)
		})
	}
}

func TestAPuzzleThatExpiresDuringABanIsNoMiss(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	ada := mo.Beside("Ada")
	w.Follow(ada, ada.Slash("puzzle", "streak", true).Answer()).Win()
	open := w.Whispers(ada.Slash("puzzle", "streak", true), "puzzle 2")
	w.Whispers(mo.Slash("mastermind-mod ban", "player", ada), "banned for good")
	w.Pass(8 * bottest.Day)
	w.Whispers(mo.Slash("mastermind-mod unban", "player", ada), "may play again")
	w.Whispers(ada.Slash("puzzle", "streak", true), "puzzle 2")
	w.Whispers(ada.Press(open, "A"), "counts against nobody")
}
