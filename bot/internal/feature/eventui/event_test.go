package eventui_test

import (
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
	"mastermind/storage"
)

func TestAnEventNeedsOnlyANameAndADuration(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	w.Whispers(host.Slash("event create", "name", "Cup @everyone", "duration", "90m"), "has begun", "Break 5 codes", "counts as 16")
	w.Pass(0)
	c := &bottest.Cup{World: w, Host: host, ID: 1}
	post := w.Says(c.Announcement(), "Animals", "total score", bottest.Relative(storage.At(w.Now().Add(90*time.Minute))))
	w.Omits(post, "@everyone", "level low")
	ada := host.Beside("Ada")
	last := w.Follow(ada, w.Whispers(ada.Press(post, "Play"), "Board 1 of 5")).Solve()
	w.Whispers(ada.Press(last, "Next board"), "Board 2 of 5")
	w.Whispers(ada.Press(post, "Standings"), "Ada", "1/5 solved")

	w.Pass(90 * time.Minute)
	c.WantPosts(1, "Final standings")
	w.Says(c.Final(), "The winner is Ada")
	if _, open := w.Says(c.Announcement(), "Ended").Button("Play"); open {
		t.Error("the announcement still invites players")
	}
	w.Whispers(ada.Press(post, "Play"), "over")
}

func TestEveryOptionOfAnEventTakesEffect(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host, champion := w.NewHost()
	members, arena := w.AddRole(host.Guild, discordtest.Role{Position: 1}), host.InNewChannel()
	bottest.Setup(host, "General", "Time zone", "Europe/Berlin").Answer()
	friday := time.Date(2025, time.March, 14, 19, 0, 0, 0, time.UTC)
	w.Whispers(bottest.CreateEventAs(host, "boards", 2, "mode", "classic", "level", "low", "channel", arena.Channel, "start", "friday 8pm",
		"repeat", "weekly", "ranking", "raw", "entry_role", members, "winner_role", champion, "account_age", 30, "format", "solo"),
		bottest.Absolute(storage.At(friday)), "Europe/Berlin", "Classic, level low", "2 codes", "counts as 13", "every week", "total guesses",
		bottest.ChannelMention(arena.Channel), bottest.RoleMention(members.ID), bottest.RoleMention(champion.ID), "30 days")
	c := &bottest.Cup{World: w, Host: arena, ID: 1}
	aged := func(name string, days int) discordtest.User {
		u := arena.Beside(name)
		u.ID = uint64(friday.AddDate(0, 0, -days).Sub(time.Date(2015, 1, 1, 0, 0, 0, 0, time.UTC)).Milliseconds()) << 22
		u.Roles = []uint64{members.ID}
		return u
	}
	ada := aged("Ada", 30)
	w.Pass(friday.Sub(w.Now()) - time.Millisecond)
	w.Whispers(c.Play(ada), "not begun")
	c.WantPosts(0, "The event is open")
	w.Pass(time.Millisecond)
	c.WantPosts(1, "The event is open")
	w.Whispers(c.Play(arena.Beside("Outsider")), "with the role")
	w.Whispers(c.Play(aged("Newcomer", 29)), "too new")
	c.Board(ada).Miss(2).Win()
	w.Pass(time.Hour)
	w.Says(c.Final(), "Ada · 16 (1/2 solved)", "1 player", "The next one starts "+bottest.Relative(storage.At(friday.Add(7*bottest.Day))))
	c.WantHolders(champion, []discordtest.User{ada}, "Ada")
}

func TestBadEventOptionsAreExplainedAndCreateNothing(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	bottest.Setup(host, "General", "Time zone", "Europe/Berlin").Answer()
	hidden, plainText := host.InNewChannel().Channel, host.InNewChannel().Channel
	w.Forbid(hidden, true)
	w.SetOverwrites(plainText, discordtest.Overwrite{ID: host.Guild, Deny: rights.ReadMessageHistory})
	for _, bad := range []struct {
		want    string
		options []any
	}{
		{"needs a name", []any{"name", "\u200b \u202e"}},
		{"as a duration", []any{"duration", "soon"}},
		{"as a duration", []any{"duration", "-5m"}},
		{"from 10 seconds to 31 days", []any{"duration", "9s"}},
		{"from 10 seconds to 31 days", []any{"duration", "32d"}},
		{"before its next start", []any{"duration", "25h", "repeat", "daily"}},
		{"as a time", []any{"start", "whenever"}},
		{"already passed", []any{"start", "2025-03-01 18:00"}},
		{"clock change", []any{"start", "2025-10-26 02:30"}},
		{"a year ahead", []any{"start", "2026-06-01 18:00"}},
		{"Leave ranking out", []any{"format", "together", "ranking", "raw"}},
		{"Leave cooldown out", []any{"cooldown", 5}},
		{"View Channel", []any{"channel", hidden}},
		{"I need Read Message History.", []any{"channel", plainText}},
	} {
		w.Whispers(bottest.CreateEventAs(host, bad.options...), bad.want)
	}
	for _, outOfRange := range [][]any{{"boards", 0}, {"boards", 21}, {"account_age", -1}, {"account_age", 3651}, {"cooldown", 3601}, {"name", strings.Repeat("x", 61)}} {
		if _, err := bottest.CreateEventAs(host, outOfRange...).Wait(); err == nil {
			t.Errorf("Discord would let %v through", outOfRange)
		}
	}
	thread := host.InNewThread()
	thread.BotPermissions &^= rights.SendMessagesInThreads
	w.Whispers(bottest.CreateEventAs(thread), "I need Send Messages")
	w.Whispers(host.Slash("event list"), "There are no events")
}

func TestAServerHasALimitedNumberOfEvents(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	w.PlanCup(host, "format", "together")
	w.Whispers(bottest.CreateEventAs(host, "format", "together"), "already has a together event")
	w.Check(w.Store.Update(t.Context(), host.Guild, func(tx *storage.Tx) error {
		for id := range uint64(1999) {
			tx.Events().Put(id+2, storage.Event{ID: id + 2, Stage: storage.Finished})
		}
		return nil
	}))
	w.Whispers(bottest.CreateEventAs(host), "2,000 events")
}

func TestSoloEventsCountMissingBoardsAndIgnoreSpeed(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"), "boards", 2, "ranking", "raw")
	ada := c.Entrant("Ada", 2, 3)
	w.Whispers(c.Play(ada), "played all your boards")
	w.Pass(30 * time.Minute)
	c.Entrant("Bo", 3, 2)
	cy := c.Entrant("Cy", 1)
	unfinished := c.Board(cy).Miss(1)
	if again := c.Board(cy); again.ID != unfinished.ID {
		t.Error("Play dealt a new board in place of an unfinished one")
	}
	w.Whispers(cy.Slash("hint", "kind", "move"), "no hints")
	di := c.Entrant("Di")
	c.Board(di)
	bottest.GiveUp(di).Answer()
	w.Pass(30 * time.Minute)
	w.Says(c.Final(), "The winners are Ada, Bo", "1 Ada · 5", "1 Bo · 5", "3 Cy · 17 (1/2", "4 Di · 32 (0/2")
	w.Says(c.Host.Slash("leaderboard", "board", "events").Answer(), "Ada · 25", "Bo · 25", "Cy · 15", "3 players")
}

func TestAGuessAtTheDeadlineDoesNotCountThoughTheTimerIsLate(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for _, format := range []string{"solo", "together"} {
		c := w.OpenCup(w.NewModerator("Host"), "format", format, "boards", 2)
		ada := c.Entrant("Ada")
		m := c.Board(ada)
		w.SetClock(w.Now().Add(time.Hour))
		w.Whispers(ada.Slash("guess", "code", string(m.Secret)), "did not count")
		w.Whispers(c.Play(ada), "over")
		w.Whispers(c.Tool("extend", "duration", "1h"), "over")
		w.Pass(0)
		w.Says(c.Final(), "There is no winner")
		if format == "together" {
			c.WantPosts(1, "Time ran out")
		}
	}
}

func TestAnEventCatchesUpOnceAfterDowntime(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"), "start", "in 1h", "repeat", "daily")
	downFor := func(d time.Duration) {
		w.Stop()
		w.SetClock(w.Now().Add(d))
		w.Boot()
		w.Pass(0)
	}
	downFor(90 * time.Minute) // over the start
	c.WantPosts(1, "The event is open")
	c.Entrant("Ada", 2)
	downFor(2 * time.Hour) // over the close
	c.WantPosts(1, "Final standings")
	w.Says(c.Final(), "The winner is Ada")
	downFor(5 * bottest.Day) // over five repetitions
	c.WantPosts(2, "Final standings")
	c.WantPosts(0, "The event is open")
	w.Says(c.Repetition().Final(), "I was offline")
	if next := c.Repetition().Repetition().Record(); next.Stage != storage.Pending || !next.Starts.Time().Equal(time.Date(2025, 3, 18, 13, 0, 0, 0, time.UTC)) {
		t.Errorf("the next is %+v", next)
	}
}

func TestRepetitionsKeepTheirTimeOfDayAcrossAClockChange(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	bottest.Setup(host, "General", "Time zone", "Europe/Berlin").Answer()
	c := w.OpenCup(host, "start", "2025-03-21 20:00", "repeat", "weekly", "duration", "7d")
	for _, want := range []string{"03-21 19:00", "03-28 19:00", "04-04 18:00", "04-11 18:00"} {
		e := c.Record()
		if got := e.Starts.Time().UTC().Format("01-02 15:04"); got != want {
			t.Fatalf("event %d starts at %s UTC, want %s", c.ID, got, want)
		}
		w.Pass(max(0, e.Starts.Time().Sub(w.Now())))
		c.WantPosts(1, "The event is open")
		w.Pass(e.Ends.Time().Sub(w.Now()))
		c = c.Repetition()
	}
	c.WantPosts(4, "Final standings")
}

func TestLiveStandingsShareOneEditInTenSeconds(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"))
	for range 20 {
		c.Entrant("Ada", 1)
		w.Pass(time.Second)
	}
	w.Says(c.Announcement(), "20 players")
	w.Pass(10 * time.Minute)
	if edits := w.Requests("PATCH /channels"); edits != 2 {
		t.Errorf("%d edits, want 2", edits)
	}
	w.Delete(c.Record().Announcement)
	for range 3 {
		c.Entrant("Bo", 1)
		w.Pass(time.Minute)
	}
	if edits := w.Requests("PATCH /channels"); edits != 3 {
		t.Errorf("%d edits, want only one more, which finds the message deleted", edits)
	}
}

func TestTheMenuLeadsToEvents(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"))
	w.OpenCup(c.Host, "start", "in 2h", "name", "Later")
	ada := c.Entrant("Ada")
	list := w.Whispers(bottest.ViaMenu(ada, "Events"), "#1 Cup", "#2 Later")
	w.Whispers(ada.Press(list, "Play #1"), "Cup")
}

func TestErasingBuysNoSecondEntry(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"), "boards", 2)
	ada, bo := c.Entrant("Ada", 3), c.Entrant("Bo")
	w.Whispers(c.Tool("disqualify", "player", bo), "is out")
	for _, u := range []discordtest.User{ada, bo} {
		w.Whispers(c.Press(u, action.Erase, action.IDArg(u.ID)), "erased")
	}
	w.Whispers(c.Tool("extend", "duration", "2h"), "now ends")
	w.Pass(2 * time.Hour)
	w.Omits(c.Announcement(), "Ada")
	for _, u := range []discordtest.User{ada, bo} {
		w.Whispers(c.Play(u), "cannot enter it again")
	}
}
