package eventui_test

import (
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
)

func TestATogetherEventPlaysItsRoundsInTheChannel(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	ada, bo := host.Beside("Ada"), host.Beside("Bo")
	w.Start(ada).Miss(1)
	c := w.OpenCup(host, "format", "together", "boards", 2, "mode", "classic")
	c.WantPosts(1, "ended early")
	w.Says(c.Announcement(), "Wait 30 seconds")

	first := w.Follow(ada, c.Posted("Board 1 of 2")[0]).Rig("RGBY")
	if first.Guess("RGYB").Private {
		t.Error("a guess on a shared board is private")
	}
	w.Whispers(ada.Slash("guess", "code", "RGBY"), "guess again")
	w.Whispers(ada.Slash("mastermind stop"), "Manage Events")
	w.Whispers(host.Slash("hint"), "no hints")
	w.Pass(30 * time.Second)
	first.Guess("GRYB")
	first.By(bo).Win()
	w.Pass(29 * time.Second)
	w.Says(c.Standings(ada), "1 Ada", "2 Bo") // she narrowed it down; he only finished

	second := w.Follow(bo, c.Posted("Board 2 of 2")[0])
	w.Whispers(bo.Slash("guess", "code", string(second.Secret)), "guess again")
	w.Pass(time.Second)
	second.Rig("VBOG").Guess("VBGO")
	w.Pass(30 * time.Second)
	second.Win()
	w.Pass(0)
	w.Says(c.Final(), "The winner is Bo", "using the clues")
	w.Whispers(c.Tool("boards", "player", ada), "points")
	if got := c.Export(); got[0][6] != "Points 1" || got[2][1] != "Ada" || got[2][3] != got[2][6] || got[2][7] != "" {
		t.Errorf("the export is %q", got)
	}
	w.Says(w.Start(ada).Last, "started a game")
}

func TestATogetherEventStaysInItsChannelAndKeepsItsHouseRules(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"), "format", "together", "cooldown", 0)
	ada := c.Entrant("Ada")
	m := c.Board(ada).Miss(2)
	w.Whispers(c.Play(ada.InNewChannel()), "is played in "+bottest.ChannelMention(ada.Channel))
	w.Whispers(c.Press(ada.InNewChannel(), action.Submit, action.IDArg(m.ID), string(m.Secret)), "is played in")
	bottest.Setup(c.Host, "This channel", "No two guesses in a row", true).Answer()
	w.Whispers(ada.Slash("guess", "code", string(m.Secret)), "twice in a row")
}

func TestAReinstatedPlayerKeepsTheirPartInTheRound(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"), "format", "together", "cooldown", 0)
	ada := c.Entrant("Ada")
	m := c.Board(ada).Rig("CDAT")
	m.Guess("CDTA")
	m.Guess("DCTA")
	w.Whispers(c.Tool("disqualify", "player", ada), "is out")
	w.Whispers(ada.Slash("guess", "code", "CDAT"), "taken you out")
	w.Whispers(c.Tool("reinstate", "player", ada), "is back")
	m.By(c.Entrant("Bo")).Win()
	w.Pass(0)
	w.Says(c.Final(), "The winner is Ada")
}

func TestAModeratorSkipsARound(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host, champion := w.NewHost()
	c := w.OpenCup(host, "format", "together", "boards", 2)
	w.Says(bottest.GiveUp(host).Answer(), "The solution is")
	w.Pass(0)
	c.WantPosts(1, "Board 2 of 2")
	w.Whispers(host.Slash("event log"), "Stopped board 1 of event #1")
	w.Whispers(c.Press(host, action.Cancel, action.IDArg(c.ID)), "called off")
	w.Pass(0)
	c.WantPosts(1, "ended early")

	w.OpenCup(host, "format", "together", "winner_role", champion)
	w.Says(bottest.GiveUp(host).Answer(), "The solution is")
}
