package e2e

import (
	"testing"
	"time"

	"mastermind/bot/internal/action"
)

func TestATogetherEventPlaysItsRoundsInTheChannel(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	host := w.newModerator("Host")
	ada, bo := host.Beside("Ada"), host.Beside("Bo")
	w.start(ada).miss(1)
	c := w.openCup(host, "format", "together", "boards", 2, "mode", "classic")
	c.wantPosts(1, "ended early")
	w.says(c.announcement(), "Wait 30 seconds")

	first := w.follow(ada, c.posted("Board 1 of 2")[0]).rig("RGBY")
	if first.guess("RGYB").Private {
		t.Error("a guess on a shared board is private")
	}
	w.whispers(ada.Slash("guess", "code", "RGBY"), "guess again")
	w.whispers(ada.Slash("mastermind stop"), "Manage Events")
	w.whispers(host.Slash("hint"), "no hints")
	first.by(bo).win()
	w.pass(29 * time.Second)
	w.says(c.standings(ada), "1 Ada", "2 Bo") // she narrowed it down; he only finished

	second := w.follow(bo, c.posted("Board 2 of 2")[0])
	w.whispers(bo.Slash("guess", "code", string(second.secret)), "guess again")
	w.pass(time.Second)
	second.win()
	w.pass(0)
	w.says(c.final(), "The winner is Bo", "narrowing")
	w.whispers(c.tool("boards", "player", ada), "points")
	if got := c.export(); got[0][6] != "Points 1" || got[2][1] != "Ada" || got[2][3] != got[2][6] || got[2][7] != "" {
		t.Errorf("the export is %q", got)
	}
	w.says(w.start(ada).last, "started a game")
}

func TestATogetherEventStaysInItsChannelAndKeepsItsHouseRules(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"), "format", "together", "cooldown", 0)
	ada := c.entrant("Ada")
	m := c.board(ada).miss(2)
	w.whispers(c.play(ada.InNewChannel()), "is played in "+channelMention(ada.Channel))
	w.whispers(c.press(ada.InNewChannel(), action.Submit, action.IDArg(m.id), string(m.secret)), "is played in")
	c.host.Slash("mastermind-setup channel", "alternate", true).Answer()
	w.whispers(ada.Slash("guess", "code", string(m.secret)), "twice in a row")
}

func TestAReinstatedPlayerKeepsTheirPartInTheRound(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"), "format", "together", "cooldown", 0)
	ada := c.entrant("Ada")
	m := c.board(ada).rig("CDAT")
	m.guess("CDTA")
	w.whispers(c.tool("disqualify", "player", ada), "is out")
	w.whispers(ada.Slash("guess", "code", "CDAT"), "taken you out")
	w.whispers(c.tool("reinstate", "player", ada), "is back")
	m.by(c.entrant("Bo")).win()
	w.pass(0)
	w.says(c.final(), "The winner is Ada")
}

func TestAModeratorSkipsARound(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	host, champion := w.newHost()
	c := w.openCup(host, "format", "together", "boards", 2)
	w.says(giveUp(host).Answer(), "The solution is")
	w.pass(0)
	c.wantPosts(1, "Board 2 of 2")
	w.whispers(host.Slash("event log"), "Stopped board 1 of event #1")
	w.whispers(c.press(host, action.Cancel, action.IDArg(c.id)), "called off")
	w.pass(0)
	c.wantPosts(1, "ended early")

	w.openCup(host, "format", "together", "winner_role", champion)
	w.says(giveUp(host).Answer(), "The solution is")
}
