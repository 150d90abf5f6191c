package e2e

import (
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

func TestEventToolsAreForModeratorsAndOrganisers(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"))
	ada := c.entrant("Ada")
	board := c.board(ada).id
	hosts := w.AddRole(ada.Guild, discordtest.Role{Position: 1})
	c.host.Slash("mastermind-setup organiser", "role", hosts).Answer()

	useAll := func(u user, check func(call *discordtest.Call, success string)) {
		check(u.Slash("event list"), "#1 Cup")
		check(u.Slash("event standings"), "Ada")
		check(u.Slash("event boards", "player", ada), "In play")
		check(c.press(u, action.Entrant, action.IDArg(board)), "turns left")
		check(u.Slash("event export"), "The results of")
		check(u.Slash("event extend", "duration", "1h"), "now ends")
		check(u.Slash("event disqualify", "player", ada), "is out")
		check(u.Slash("event reinstate", "player", ada), "is back")
		check(u.Slash("event log"), "Reinstated Ada")
		check(c.press(u, action.Log, "0"), "Reinstated Ada")
		check(c.press(u, action.Resend), "try again")
		check(u.Slash("event end"), "End Cup #1 now?")
		check(u.Slash("event cancel"), "Call off Cup #1?")
		check(c.press(u, action.End, "1"), "has ended")
		check(createEventAs(u), "has begun")
		check(c.press(u, action.Cancel, "2"), "called off")
	}
	bo := ada.Beside("Bo")
	useAll(bo, func(call *discordtest.Call, _ string) { w.whispers(call, "Manage Events") })
	w.whispers(c.press(bo, action.Review, action.IDArg(board)), "another player's")
	bo.Roles = []uint64{hosts.ID}
	useAll(bo, func(call *discordtest.Call, success string) { w.whispers(call, success) })

	w.whispers(c.press(w.newModerator("Stranger"), action.End, "1"), "no such event")
}

func TestExtendingKeepsOpenBoardsAlive(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"))
	m := c.board(c.entrant("Ada"))
	ends := storage.At(w.now().Add(90 * time.Minute))
	w.whispers(c.tool("extend", "duration", "31d"), "31 days")
	w.whispers(c.tool("extend", "duration", "a bit"), "as a duration")
	w.whispers(c.tool("extend", "duration", "30m"), absolute(ends))
	w.pass(89 * time.Minute)
	w.says(c.announcement(), relative(ends))
	m.win()
	w.pass(time.Minute)
	w.says(c.final(), "The winner is Ada")
}

func TestCancellingGivesNoResultsAndEndsTheRepetitions(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"), "repeat", "daily")
	ada := c.entrant("Ada", 1)
	w.whispers(c.host.Press(c.tool("cancel").Answer(), "Never mind"), "Nothing was changed")
	w.whispers(c.host.Press(c.tool("cancel").Answer(), "Call it off"), "is called off")
	w.pass(2 * cupDay)
	w.says(c.announcement(), "Called off")
	c.wantPosts(1, "has been called off")
	c.wantPosts(2, "Cup")
	w.says(ada.Slash("leaderboard", "board", "events").Answer(), "No event has finished")
	w.whispers(c.tool("end"), "over")
}

func TestToolsWorkOutWhichEventIsMeant(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	host := w.newModerator("Host")
	w.whispers(host.Slash("event end"), "no such event")
	w.openCup(host, "start", "in 2h")
	w.whispers(host.Slash("event end"), "has not begun", "/event cancel")
	w.openCup(host)
	elsewhere := w.openCup(host.InNewChannel(), "name", "Other")
	w.whispers(host.Slash("event end"), "Cup #2")
	w.whispers(elsewhere.host.Slash("event end"), "Other #3")
	w.whispers(host.InNewChannel().Slash("event end"), "Which event", "#2 Cup", "#3 Other")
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
	w := newWorld(t)
	host := w.newModerator("Host")
	c := w.openCup(host, "entry_role", w.AddRole(host.Guild, discordtest.Role{Position: 1}))
	ada := c.entrant("Ada")
	w.whispers(c.tool("reinstate", "player", ada), "not disqualified")
	for range 2 {
		w.whispers(c.tool("disqualify", "player", ada), "had not entered")
	}
	w.whispers(c.play(ada), "taken you out")
	w.whispers(c.tool("reinstate", "player", ada), "is back")
	w.whispers(c.play(ada), "with the role")
	c.end()
	w.whispers(c.tool("disqualify", "player", ada), "not in this event")
}

func TestTheLargestEventMessagesFit(t *testing.T) {
	t.Parallel()
	w := newWorld(t) // whose Discord fails the test for a message past a limit
	hostile := func(length int) string { return "א" + strings.Repeat("*", length-1) }
	host, champion := w.newHost()
	host.Name = hostile(32)
	options := []any{"name", hostile(event.MaxName), "boards", event.MaxBoards, "winner_role", champion, "ranking", "raw",
		"entry_role", discordtest.Role{ID: host.Guild}, "repeat", "weekly"}
	c := w.openCup(host, options...)
	var players []user
	for range ui.PageSize {
		players = append(players, c.entrant(hostile(32), 1))
	}
	for range 24 {
		elsewhere := host.InNewChannel()
		w.planCup(elsewhere, options...)
		w.Forbid(elsewhere.Channel, true)
	}
	w.whispers(createEventAs(host), "25 events")
	w.pass(time.Minute)
	w.whispers(host.Slash("event list"), "#25", "View Channel")
	w.whispers(c.press(host, action.Events), "#4")
	w.says(c.announcement(), "10 players")
	w.says(c.standings(host), "10 players")
	c.end()
	w.says(c.final(), "The winners are")
	for _, u := range players {
		w.whispers(c.tool("disqualify", "player", u, "reason", hostile(core.MaxReason)), "is out")
	}
	w.whispers(host.Slash("event log"), "Disqualified", "Page 1 of 4")

	c = w.openCup(w.newModerator("Host"), "boards", event.MaxBoards)
	ada := c.entrant(hostile(32))
	for range event.MaxBoards {
		c.board(ada).win()
	}
	w.whispers(c.host.Press(c.tool("boards", "player", ada).Answer(), "20"), "Board 20 of 20")
}
