package eventui_test

import (
	"bytes"
	"fmt"
	"slices"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
)

func TestAnEditedEventIsAsIfCreatedSo(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host, champion := w.NewHost()
	fans := w.AddRole(host.Guild, discordtest.Role{Mentionable: true})
	usual := []any{"start", "in 1h"}
	for _, options := range [][]any{
		{"name", "Other"}, {"description", "A mug"}, {"duration", "1 month"}, {"boards", 3}, {"mode", "super"}, {"level", "low"},
		{"format", "together", "cooldown", 5, "channel", host.InNewChannel().Channel}, {"repeat", "monthly"}, {"ranking", "raw"},
		{"entry_role", fans}, {"ping_role", fans}, {"winner_role", champion}, {"account_age", 7},
	} {
		created := w.OpenCup(host, slices.Concat(usual, options)...)
		want := created.Record()
		created.Edit("start", "in 1h")
		if got := created.Record(); got.Plan != want.Plan {
			t.Errorf("%v: an edit that changes nothing made\n%+v of\n%+v", options, got.Plan, want.Plan)
		}
		created.Press(host, action.Cancel, action.IDArg(created.ID)).Answer()
		edited := w.OpenCup(host, usual...)
		edited.Edit(options...)
		if got := edited.Record(); got.Plan != want.Plan || got.Ends != want.Ends {
			t.Errorf("%v: edited to\n%+v, created as\n%+v", options, got, want)
		}
	}
}

func TestAnEventEditTakesOptionsBack(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host, champion := w.NewHost()
	want := w.OpenCup(host, "start", "in 1h").Record().Plan
	c := w.OpenCup(host, "start", "in 1h", "format", "together", "cooldown", 5, "winner_role", champion, "description", "A mug", "repeat", "daily")
	w.Whispers(host.Slash("event edit", "name", "Which"), "Which event")
	w.Omits(c.Panel(), "is changed")
	w.Whispers(c.Tool("edit", "name", "Lost", "duration", "25h"), "before its next start")
	w.Whispers(c.Tool("edit", "ranking", "raw"), "Leave ranking out")
	w.Whispers(host.Beside("Ada").Slash("event edit", "name", "Mine"), "Manage Events")
	c.Edit("format", "solo", "repeat", "never", "remove", "winner_role")
	c.Edit("remove", "description")
	if got := c.Record().Plan; got != want {
		t.Errorf("the plan is\n%+v, want\n%+v", got, want)
	}
	w.Says(host.Slash("event log").Answer(), "Edited event #2 · description", "Edited event #2 · format, repeat, winner")
}

func TestAnEventsNoticeMovesWithIt(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"), "start", "in 1h")
	ada, old, there := joiner(c, "Ada"), c.Notice(), &bottest.Cup{World: w, Host: c.Host.InNewChannel(), ID: c.ID}
	c.Edit("channel", there.Host.Channel)
	w.Omits(w.Says(w.Message(old.ID), "has moved to "+bottest.ChannelMention(there.Host.Channel)), "Join")
	there.WantPosts(1, "1 player has joined")
	c.Edit("start", "now")
	there.WantPinged("has begun", ada.ID)
	if starts := c.Listing().Starts; starts.After(w.Now().Add(time.Minute)) {
		t.Errorf("Discord's list still has it start at %v", starts)
	}
}

func TestAfterItsStartAnEventKeepsItsRules(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host, champion := w.NewHost()
	c := w.OpenCup(host, "name", "Cpu")
	ada := c.Entrant("Ada", 2)
	w.Pass(time.Minute)
	for _, options := range [][]any{
		{"boards", 2}, {"mode", "super"}, {"level", "low"}, {"format", "together"}, {"start", "in 1h"},
		{"channel", host.InNewChannel().Channel}, {"ranking", "raw"}, {"account_age", 7},
	} {
		w.Whispers(c.Tool("edit", options...), "could affect its result")
	}
	c.Edit("name", "Cup", "winner_role", champion, "repeat", "weekly")
	w.Says(c.Announcement(), "Cup", "every week")
	w.Pass(time.Hour)
	c.WantHolders(champion, []discordtest.User{ada}, "Ada")
	w.Whispers(c.Tool("edit", "remove", "winner_role"), "is over")
	c.Edit("name", "Spring Cup")
	w.Says(c.Final(), "Spring Cup", "The next one starts")
	c.Press(host, action.SkipEvent, action.IDArg(c.ID+1)).Answer()
	w.Pass(0)
	w.Omits(c.Final(), "The next one starts")
}

func TestOneEventOfASeriesCanBeSkipped(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"), "start", "in 1h", "repeat", "weekly")
	ask := c.Tool("cancel").Answer()
	w.Whispers(c.Host.Press(ask, "Skip only this one"), "goes on with Cup #2")
	w.Whispers(c.Host.Press(ask, "Skip only this one"), "over")
	w.Pass(2 * time.Hour)
	c.WantPosts(1, "called off.\nThe next one starts")
	c.WantPosts(0, "Final standings")
	w.Pass(7*bottest.Day - time.Hour)
	c.WantPosts(1, "The event is open")
}

func TestAMonthlyEventKeepsItsDate(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for _, duration := range []string{"a month", "31d"} {
		w.SetClock(time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC))
		host := w.NewModerator("Host")
		bottest.Setup(host, "General", "Time zone", "Europe/Berlin").Answer()
		c := w.OpenCup(host, "start", "2026-01-31 20:00", "repeat", "monthly", "duration", duration)
		for _, want := range []string{"02-28 19:00", "03-31 18:00", "04-30 18:00", "05-31 18:00"} {
			e := c.Record()
			w.Pass(e.Ends.Time().Sub(w.Now()))
			c = c.Repetition()
			if next := c.Record().Starts; next != e.Ends || next.Time().UTC().Format("01-02 15:04") != want {
				t.Fatalf("%s: one ends %v and the next starts %v, want %s UTC", duration, e.Ends.Time(), next.Time(), want)
			}
		}
		c.Press(host, action.Cancel, action.IDArg(c.ID)).Answer()
	}
}

func TestTheDurationOfARunningEventChanges(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"))
	starts := c.Record().Starts
	c.Tool("extend", "duration", "1h").Answer()
	w.Pass(20 * time.Minute)
	for _, minutes := range []int{60, 180, 30} { // the first is the one that it was made with
		ends := starts.Add(time.Duration(minutes) * time.Minute)
		w.Whispers(c.Tool("edit", "duration", fmt.Sprint(minutes, "m")), "is changed", bottest.Relative(ends))
		w.Pass(0)
		w.Says(c.Announcement(), bottest.Relative(ends))
	}
	w.Whispers(c.Tool("edit", "duration", "10m"), "Cup #1", "would have ended")
	w.Pass(10 * time.Minute)
	c.WantPosts(1, "Final standings")
	w.Whispers(c.Tool("edit", "duration", "30m"), "is over")
}

func TestASeriesPassesItsRoleOnWhateverBecomesOfItsModerator(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for _, lapse := range []func(*bottest.Cup){
		func(c *bottest.Cup) { w.ChangeRole(c.Host.Guild, discordtest.Role{ID: c.Host.Roles[0], Position: 5}) },
		func(c *bottest.Cup) { w.EraseData(c.Host) },
	} {
		host, champion := w.NewHost()
		c := w.OpenCup(host, "winner_role", champion, "repeat", "daily", "duration", "1d")
		ada := c.Entrant("Ada", 1)
		w.Pass(bottest.Day)
		bo := c.Repetition().Entrant("Bo", 1)
		if _, data := w.ExportOf(ada); !bytes.Contains(data, fmt.Append(nil, champion.ID)) {
			t.Errorf("the winner's data lacks the role:\n%s", data)
		}
		lapse(c)
		w.Pass(bottest.Day)
		c.WantHolders(champion, []discordtest.User{ada, bo}, "Bo")
	}
}

func TestEventToolsTakeTheEventThatThePlayerWasIn(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host, champion := w.NewHost()
	c := w.OpenCup(host, "winner_role", champion, "repeat", "weekly")
	cheat, bo, cy := c.Entrant("Cheat", 1), c.Entrant("Bo", 2), c.Entrant("Cy", 3)
	w.Pass(time.Hour)
	w.Pass(6 * bottest.Day)
	cy.Press(c.Repetition().Notice(), "Join").Answer()
	w.Pass(23 * time.Hour)
	c.Repetition().Board(bo).Win()
	w.Whispers(host.Slash("event boards", "player", cheat), "Event #1")
	w.Whispers(host.Slash("event disqualify", "player", cheat), "Which event", "#1", "#2") // or they are to be barred from this one
	w.Whispers(c.Tool("disqualify", "player", cheat), "out of Cup #1")
	w.Pass(0)
	c.WantHolders(champion, []discordtest.User{cheat, bo}, "Bo")
	w.Whispers(host.Slash("event reinstate", "player", cheat), "back in Cup #1")
	for _, inBoth := range []discordtest.User{bo, cy} {
		w.Whispers(host.Slash("event disqualify", "player", inBoth), "Which event", "#1", "#2")
	}
	w.Whispers(host.Slash("event disqualify", "player", c.Repetition().Entrant("Di", 1)), "out of Cup #2")
}

func TestAnEventsExportInventsNoResult(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"), "boards", 3, "mode", "classic")
	ada := c.Entrant("Ada", 2)
	c.Board(ada).Miss(1)
	guesses := func() string {
		row := c.Export()[1]
		return fmt.Sprintf("%s,%s,%s,%s", row[5], row[7], row[9], row[11])
	}
	if got, want := guesses(), fmt.Sprint("2,,,'", ada.ID); got != want {
		t.Errorf("while it runs: %s, want %s", got, want)
	}
	c.End()
	if got, want := guesses(), fmt.Sprint("2,13,,'", ada.ID); got != want {
		t.Errorf("after the close: %s, want %s", got, want)
	}
}

func TestAnEventsSharedBoardDoesNotCreditTheDisqualified(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"), "format", "together", "cooldown", 0, "boards", 2)
	cheat, bo := c.Entrant("Cheat"), c.Entrant("Bo")
	c.Board(cheat).Miss(1)
	c.Tool("disqualify", "player", cheat).Answer()
	ending := bo.Slash("guess", "code", string(c.Board(bo).Secret)).Answer()
	w.Omits(w.Says(ending, "points for Bo"), "for Cheat")
	c.Tool("reinstate", "player", cheat).Answer()
	w.Omits(w.Says(c.Tool("boards", "player", cheat).Answer(), "rank"), "1 0 points")
}
