package e2e

import (
	"bytes"
	"fmt"
	"slices"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/discordtest"
)

func (c *cup) edit(options ...any) message {
	c.t.Helper()
	answer := c.whispers(c.tool("edit", options...), "is changed")
	c.pass(0)
	return answer
}

func TestAnEditedEventIsAsIfCreatedSo(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	host, champion := w.newHost()
	fans := w.AddRole(host.Guild, discordtest.Role{Mentionable: true})
	usual := []any{"start", "in 1h"}
	for _, options := range [][]any{
		{"name", "Other"}, {"description", "A mug"}, {"duration", "1 month"}, {"boards", 3}, {"mode", "super"}, {"level", "low"},
		{"format", "together", "cooldown", 5, "channel", host.InNewChannel().Channel}, {"repeat", "monthly"}, {"ranking", "raw"},
		{"entry_role", fans}, {"ping_role", fans}, {"winner_role", champion}, {"account_age", 7},
	} {
		created := w.openCup(host, slices.Concat(usual, options)...)
		want := created.record()
		created.edit("start", "in 1h")
		if got := created.record(); got.Plan != want.Plan {
			t.Errorf("%v: an edit that changes nothing made\n%+v of\n%+v", options, got.Plan, want.Plan)
		}
		created.press(host, action.Cancel, action.IDArg(created.id)).Answer()
		edited := w.openCup(host, usual...)
		edited.edit(options...)
		if got := edited.record(); got.Plan != want.Plan || got.Ends != want.Ends {
			t.Errorf("%v: edited to\n%+v, created as\n%+v", options, got, want)
		}
	}
}

func TestAnEventEditTakesOptionsBack(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	host, champion := w.newHost()
	want := w.openCup(host, "start", "in 1h").record().Plan
	c := w.openCup(host, "start", "in 1h", "format", "together", "cooldown", 5, "winner_role", champion, "description", "A mug", "repeat", "daily")
	w.whispers(host.Slash("event edit", "name", "Which"), "Which event")
	w.whispers(c.tool("edit"), "unchanged")
	w.whispers(c.tool("edit", "name", "Lost", "duration", "25h"), "before its next start")
	w.whispers(c.tool("edit", "ranking", "raw"), "Leave ranking out")
	w.whispers(host.Beside("Ada").Slash("event edit", "name", "Mine"), "Manage Events")
	c.edit("format", "solo", "repeat", "never", "remove", "winner_role")
	c.edit("remove", "description")
	if got := c.record().Plan; got != want {
		t.Errorf("the plan is\n%+v, want\n%+v", got, want)
	}
	w.says(host.Slash("event log").Answer(), "Edited event #2 · description", "Edited event #2 · format, winner")
}

func TestAnEventsNoticeMovesWithIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"), "start", "in 1h")
	ada, old, there := c.joiner("Ada"), c.notice(), &cup{w, c.host.InNewChannel(), c.id}
	c.edit("channel", there.host.Channel)
	w.omits(w.says(w.Message(old.ID), "has moved to "+channelMention(there.host.Channel)), "Join")
	there.wantPosts(1, "1 player has joined")
	c.edit("start", "now")
	there.wantPinged("has begun", ada.ID)
	if starts := c.listing().Starts; starts.After(w.now().Add(time.Minute)) {
		t.Errorf("Discord's list still has it start at %v", starts)
	}
}

func TestAfterItsStartAnEventKeepsItsRules(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	host, champion := w.newHost()
	c := w.openCup(host, "name", "Cpu")
	ada := c.entrant("Ada", 2)
	w.pass(time.Minute)
	for _, options := range [][]any{
		{"boards", 2}, {"mode", "super"}, {"level", "low"}, {"format", "together"}, {"start", "in 1h"},
		{"channel", host.InNewChannel().Channel}, {"ranking", "raw"}, {"account_age", 7},
	} {
		w.whispers(c.tool("edit", options...), "could affect its result")
	}
	c.edit("name", "Cup", "winner_role", champion, "repeat", "weekly")
	w.says(c.announcement(), "Cup", "every week")
	w.pass(time.Hour)
	c.wantHolders(champion, []user{ada}, "Ada")
	w.whispers(c.tool("edit", "remove", "winner_role"), "is over")
	c.edit("name", "Spring Cup")
	w.says(c.final(), "Spring Cup", "The next one starts")
	c.press(host, action.SkipEvent, action.IDArg(c.id+1)).Answer()
	w.pass(0)
	w.omits(c.final(), "The next one starts")
}

func TestOneEventOfASeriesCanBeSkipped(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"), "start", "in 1h", "repeat", "weekly")
	ask := c.tool("cancel").Answer()
	w.whispers(c.host.Press(ask, "Skip only this one"), "goes on with Cup #2")
	w.whispers(c.host.Press(ask, "Skip only this one"), "over")
	w.pass(2 * time.Hour)
	c.wantPosts(1, "called off.\nThe next one starts")
	c.wantPosts(0, "Final standings")
	w.pass(7*cupDay - time.Hour)
	c.wantPosts(1, "The event is open")
}

func TestAMonthlyEventKeepsItsDate(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, duration := range []string{"a month", "31d"} {
		w.setClock(time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC))
		host := w.newModerator("Host")
		host.Slash("mastermind-setup timezone", "zone", "Europe/Berlin").Answer()
		c := w.openCup(host, "start", "2026-01-31 20:00", "repeat", "monthly", "duration", duration)
		for _, want := range []string{"02-28 19:00", "03-31 18:00", "04-30 18:00", "05-31 18:00"} {
			e := c.record()
			w.pass(e.Ends.Time().Sub(w.now()))
			c = c.repetition()
			if next := c.record().Starts; next != e.Ends || next.Time().UTC().Format("01-02 15:04") != want {
				t.Fatalf("%s: one ends %v and the next starts %v, want %s UTC", duration, e.Ends.Time(), next.Time(), want)
			}
		}
		c.press(host, action.Cancel, action.IDArg(c.id)).Answer()
	}
}

func TestTheDurationOfARunningEventChanges(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"))
	starts := c.record().Starts
	c.tool("extend", "duration", "1h").Answer()
	w.pass(20 * time.Minute)
	for _, minutes := range []int{60, 180, 30} { // the first is the one that it was made with
		ends := starts.Add(time.Duration(minutes) * time.Minute)
		w.whispers(c.tool("edit", "duration", fmt.Sprint(minutes, "m")), "is changed", relative(ends))
		w.pass(0)
		w.says(c.announcement(), relative(ends))
	}
	w.whispers(c.tool("edit", "duration", "10m"), "Cup #1", "would have ended")
	w.pass(10 * time.Minute)
	c.wantPosts(1, "Final standings")
	w.whispers(c.tool("edit", "duration", "30m"), "is over")
}

func TestASeriesPassesItsRoleOnWhateverBecomesOfItsModerator(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, lapse := range []func(*cup){
		func(c *cup) { w.ChangeRole(c.host.Guild, discordtest.Role{ID: c.host.Roles[0], Position: 5}) },
		func(c *cup) { w.eraseData(c.host) },
	} {
		host, champion := w.newHost()
		c := w.openCup(host, "winner_role", champion, "repeat", "daily", "duration", "1d")
		ada := c.entrant("Ada", 1)
		w.pass(cupDay)
		bo := c.repetition().entrant("Bo", 1)
		if _, data := w.exportOf(ada); !bytes.Contains(data, fmt.Append(nil, champion.ID)) {
			t.Errorf("the winner's data lacks the role:\n%s", data)
		}
		lapse(c)
		w.pass(cupDay)
		c.wantHolders(champion, []user{ada, bo}, "Bo")
	}
}

func TestEventToolsTakeTheEventThatThePlayerWasIn(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	host, champion := w.newHost()
	c := w.openCup(host, "winner_role", champion, "repeat", "weekly")
	cheat, bo, cy := c.entrant("Cheat", 1), c.entrant("Bo", 2), c.entrant("Cy", 3)
	w.pass(time.Hour)
	w.pass(6 * cupDay)
	cy.Press(c.repetition().notice(), "Join").Answer()
	w.pass(23 * time.Hour)
	c.repetition().board(bo).win()
	w.whispers(host.Slash("event boards", "player", cheat), "Event #1")
	w.whispers(host.Slash("event disqualify", "player", cheat), "Which event", "#1", "#2") // or they are to be barred from this one
	w.whispers(c.tool("disqualify", "player", cheat), "out of Cup #1")
	w.pass(0)
	c.wantHolders(champion, []user{cheat, bo}, "Bo")
	w.whispers(host.Slash("event reinstate", "player", cheat), "back in Cup #1")
	for _, inBoth := range []user{bo, cy} {
		w.whispers(host.Slash("event disqualify", "player", inBoth), "Which event", "#1", "#2")
	}
	w.whispers(host.Slash("event disqualify", "player", c.repetition().entrant("Di", 1)), "out of Cup #2")
}

func TestAnEventsExportInventsNoResult(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"), "boards", 3, "mode", "classic")
	ada := c.entrant("Ada", 2)
	c.board(ada).miss(1)
	guesses := func() string {
		row := c.export()[1]
		return fmt.Sprintf("%s,%s,%s,%s", row[5], row[7], row[9], row[11])
	}
	if got, want := guesses(), fmt.Sprint("2,,,'", ada.ID); got != want {
		t.Errorf("while it runs: %s, want %s", got, want)
	}
	c.end()
	if got, want := guesses(), fmt.Sprint("2,13,,'", ada.ID); got != want {
		t.Errorf("after the close: %s, want %s", got, want)
	}
}

func TestAnEventsSharedBoardDoesNotCreditTheDisqualified(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"), "format", "together", "cooldown", 0, "boards", 2)
	cheat, bo := c.entrant("Cheat"), c.entrant("Bo")
	c.board(cheat).miss(1)
	c.tool("disqualify", "player", cheat).Answer()
	ending := bo.Slash("guess", "code", string(c.board(bo).secret)).Answer()
	w.omits(w.says(ending, "points for Bo"), "for Cheat")
	c.tool("reinstate", "player", cheat).Answer()
	w.omits(w.says(c.tool("boards", "player", cheat).Answer(), "rank"), "1 0 points")
}
