package eventui_test

import (
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

func TestEventToolsAreForModeratorsAndOrganisers(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"))
	ada := c.Entrant("Ada")
	board := c.Board(ada).ID
	hosts := w.AddRole(ada.Guild, discordtest.Role{Position: 1})
	bottest.Setup(c.Host, "Roles", "Organisers", hosts).Answer()

	useAll := func(u discordtest.User, check func(call *discordtest.Call, success string)) {
		check(u.Slash("event list"), "#1 Cup")
		check(u.Slash("event standings"), "Ada")
		check(u.Slash("event boards", "player", ada), "In play")
		check(c.Press(u, action.Entrant, action.IDArg(board)), "guesses left")
		check(u.Slash("event export"), "The results of")
		check(u.Slash("event extend", "duration", "1h"), "now ends")
		check(u.Slash("event disqualify", "player", ada), "is out")
		check(u.Slash("event reinstate", "player", ada), "is back")
		check(u.Slash("event log"), "Reinstated Ada")
		check(c.Press(u, action.Log, "0"), "Reinstated Ada")
		check(c.Press(u, action.Resend), "try again")
		check(u.Slash("event end"), "End Cup #1 now?")
		check(u.Slash("event cancel"), "Call off Cup #1?")
		check(c.Press(u, action.End, "1"), "has ended")
		check(bottest.CreateEventAs(u), "has begun")
		check(c.Press(u, action.Cancel, "2"), "called off")
	}
	bo := ada.Beside("Bo")
	useAll(bo, func(call *discordtest.Call, _ string) { w.Whispers(call, "Manage Events") })
	w.Whispers(c.Press(bo, action.Review, action.IDArg(board)), "another player's")
	bo.Roles = []uint64{hosts.ID}
	useAll(bo, func(call *discordtest.Call, success string) { w.Whispers(call, success) })

	w.Whispers(c.Press(w.NewModerator("Stranger"), action.End, "1"), "no such event")
}

func TestExtendingKeepsOpenBoardsAlive(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"))
	m := c.Board(c.Entrant("Ada"))
	ends := storage.At(w.Now().Add(90 * time.Minute))
	w.Whispers(c.Tool("extend", "duration", "31d"), "31 days")
	w.Whispers(c.Tool("extend", "duration", "a bit"), "as a duration")
	w.Whispers(c.Tool("extend", "duration", "30m"), bottest.Absolute(ends))
	w.Pass(89 * time.Minute)
	w.Says(c.Announcement(), bottest.Relative(ends))
	m.Win()
	w.Pass(time.Minute)
	w.Says(c.Final(), "The winner is Ada")
}

func TestCancellingGivesNoResultsAndEndsTheRepetitions(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"), "repeat", "daily")
	ada := c.Entrant("Ada", 1)
	w.Whispers(c.Host.Press(c.Tool("cancel").Answer(), "Never mind"), "Ends", "again every day")
	w.Whispers(c.Host.Press(c.Tool("cancel").Answer(), "Call it off"), "is called off")
	w.Pass(2 * bottest.Day)
	w.Says(c.Announcement(), "Called off")
	c.WantPosts(1, "has been called off")
	c.WantPosts(2, "Cup")
	w.Says(ada.Slash("leaderboard", "board", "events").Answer(), "No event has finished")
	w.Whispers(c.Tool("end"), "over")
}

func TestToolsWorkOutWhichEventIsMeant(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	w.Whispers(host.Slash("event end"), "no such event")
	w.OpenCup(host, "start", "in 2h")
	w.Whispers(host.Slash("event end"), "has not begun", "/event cancel")
	w.OpenCup(host)
	elsewhere := w.OpenCup(host.InNewChannel(), "name", "Other")
	w.Whispers(host.Slash("event end"), "Cup #2")
	w.Whispers(elsewhere.Host.Slash("event end"), "Other #3")
	w.Whispers(host.InNewChannel().Slash("event end"), "Which event", "#2 Cup", "#3 Other")
	var offered []string
	for _, choice := range host.Complete("event end", "event", 1).Answer().Choices {
		offered = append(offered, choice.Name)
	}
	if got := strings.Join(offered, "|"); got != "#1 Cup · Scheduled" {
		t.Errorf("offered %q", got)
	}
}

func TestAPlayerCanBeBarredBeforehand(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	c := w.OpenCup(host, "entry_role", w.AddRole(host.Guild, discordtest.Role{Position: 1}))
	ada := c.Entrant("Ada")
	w.Whispers(c.Tool("reinstate", "player", ada), "not disqualified")
	for range 2 {
		w.Whispers(c.Tool("disqualify", "player", ada), "had not entered")
	}
	w.Whispers(c.Play(ada), "taken you out")
	w.Whispers(c.Tool("reinstate", "player", ada), "is back")
	w.Whispers(c.Play(ada), "with the role")
	c.End()
	w.Whispers(c.Tool("disqualify", "player", ada), "not in this event")
}

func TestTheLargestEventMessagesFit(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t) // whose Discord fails the test for a message past a limit
	w.AllowEmbeds()
	hostile := func(length int) string { return "א" + strings.Repeat("*", length-1) }
	host, champion := w.NewHost()
	host.Name = hostile(32)
	options := []any{"name", hostile(event.MaxName), "boards", event.MaxBoards, "winner_role", champion, "ranking", "raw",
		"entry_role", discordtest.Role{ID: host.Guild}, "repeat", "weekly"}
	c := w.OpenCup(host, options...)
	var players []discordtest.User
	for range ui.PageSize {
		players = append(players, c.Entrant(hostile(32), 1))
	}
	for range 24 {
		elsewhere := host.InNewChannel()
		w.PlanCup(elsewhere, options...)
		w.Forbid(elsewhere.Channel, true)
	}
	w.Whispers(bottest.CreateEventAs(host), "25 events")
	w.Pass(time.Minute)
	w.Whispers(host.Slash("event list"), "#8", "View Channel")
	w.Whispers(c.Press(host, action.Events), "#8")
	w.Says(c.Announcement(), "10 players")
	w.Says(c.Standings(host), "10 players")
	c.End()
	w.Says(c.Final(), "The winners are")
	for _, u := range players {
		w.Whispers(c.Tool("disqualify", "player", u, "reason", hostile(core.MaxReason)), "is out")
	}
	w.Whispers(host.Slash("event log"), "Disqualified", "Page 1 of 4")

	c = w.OpenCup(w.NewModerator("Host"), "boards", event.MaxBoards)
	ada := c.Entrant(hostile(32))
	for range event.MaxBoards {
		c.Board(ada).Win()
	}
	w.Whispers(c.Host.Press(c.Tool("boards", "player", ada).Answer(), "20"), "Board 20 of 20")
}
