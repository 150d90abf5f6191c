package e2e

import (
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
	"mastermind/storage"
)

func TestAnEventNeedsOnlyANameAndADuration(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	host := w.newModerator("Host")
	w.whispers(host.Slash("event create", "name", "Cup @everyone", "duration", "90m"), "has begun", "Break 5 codes", "counts as 16")
	w.pass(0)
	c := &cup{w, host, 1}
	post := w.says(c.announcement(), "Animals, high", "adjusted total", relative(storage.At(w.now().Add(90*time.Minute))))
	w.omits(post, "@everyone")
	ada := host.Beside("Ada")
	last := w.follow(ada, w.whispers(ada.Press(post, "Play"), "Board 1 of 5")).solve()
	w.whispers(ada.Press(last, "Next board"), "Board 2 of 5")
	w.whispers(ada.Press(post, "Standings"), "Ada", "1/5 solved")

	w.pass(90 * time.Minute)
	c.wantPosts(1, "Final standings")
	w.says(c.final(), "The winner is Ada")
	if _, open := w.says(c.announcement(), "Ended").Button("Play"); open {
		t.Error("the announcement still invites players")
	}
	w.whispers(ada.Press(post, "Play"), "over")
}

func TestEveryOptionOfAnEventTakesEffect(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	host, champion := w.newHost()
	members, arena := w.AddRole(host.Guild, discordtest.Role{Position: 1}), host.InNewChannel()
	host.Slash("mastermind-setup timezone", "zone", "Europe/Berlin").Answer()
	friday := time.Date(2025, time.March, 14, 19, 0, 0, 0, time.UTC)
	w.whispers(createEventAs(host, "boards", 2, "mode", "classic", "level", "low", "channel", arena.Channel, "start", "friday 8pm",
		"repeat", "weekly", "ranking", "raw", "entry_role", members, "winner_role", champion, "account_age", 30, "format", "solo"),
		absolute(storage.At(friday)), "Europe/Berlin", "Classic, low", "2 codes", "counts as 13", "every week", "total guesses",
		channelMention(arena.Channel), roleMention(members.ID), roleMention(champion.ID), "30 days")
	c := &cup{w, arena, 1}
	aged := func(name string, days int) user {
		u := arena.Beside(name)
		u.ID = uint64(friday.AddDate(0, 0, -days).Sub(time.Date(2015, 1, 1, 0, 0, 0, 0, time.UTC)).Milliseconds()) << 22
		u.Roles = []uint64{members.ID}
		return u
	}
	ada := aged("Ada", 30)
	w.pass(friday.Sub(w.now()) - time.Millisecond)
	w.whispers(c.play(ada), "not begun")
	c.wantPosts(0, "The event is open")
	w.pass(time.Millisecond)
	c.wantPosts(1, "The event is open")
	w.whispers(c.play(arena.Beside("Outsider")), "with the role")
	w.whispers(c.play(aged("Newcomer", 29)), "too new")
	c.board(ada).miss(2).win()
	w.pass(time.Hour)
	w.says(c.final(), "Ada · 16 (1/2 solved)", "1 player", "The next one starts "+relative(storage.At(friday.Add(7*cupDay))))
	c.wantHolders(champion, []user{ada}, "Ada")
}

func TestBadEventOptionsAreExplainedAndCreateNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	host := w.newModerator("Host")
	host.Slash("mastermind-setup timezone", "zone", "Europe/Berlin").Answer()
	hidden, plainText := host.InNewChannel().Channel, host.InNewChannel().Channel
	w.Forbid(hidden, true)
	w.SetOverwrites(plainText, discordtest.Overwrite{ID: host.Guild, Deny: rights.EmbedLinks})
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
		{"I need Embed Links.", []any{"channel", plainText}},
	} {
		w.whispers(createEventAs(host, bad.options...), bad.want)
	}
	for _, outOfRange := range [][]any{{"boards", 0}, {"boards", 21}, {"account_age", -1}, {"account_age", 3651}, {"cooldown", 3601}, {"name", strings.Repeat("x", 61)}} {
		if _, err := createEventAs(host, outOfRange...).Wait(); err == nil {
			t.Errorf("Discord would let %v through", outOfRange)
		}
	}
	thread := host.InNewThread()
	thread.BotPermissions &^= rights.SendMessagesInThreads
	w.whispers(createEventAs(thread), "I need Send Messages")
	w.whispers(host.Slash("event list"), "There are no events")
}

func TestAServerHasALimitedNumberOfEvents(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	host := w.newModerator("Host")
	w.planCup(host, "format", "together")
	w.whispers(createEventAs(host, "format", "together"), "already has a together event")
	w.check(w.store.Update(t.Context(), host.Guild, func(tx *storage.Tx) error {
		for id := range uint64(1999) {
			tx.Events().Put(id+2, storage.Event{ID: id + 2, Stage: storage.Finished})
		}
		return nil
	}))
	w.whispers(createEventAs(host), "2,000 events")
}

func TestSoloEventsCountMissingBoardsAndIgnoreSpeed(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"), "boards", 2, "ranking", "raw")
	ada := c.entrant("Ada", 2, 3)
	w.whispers(c.play(ada), "played all your boards")
	w.pass(30 * time.Minute)
	c.entrant("Bo", 3, 2)
	cy := c.entrant("Cy", 1)
	unfinished := c.board(cy).miss(1)
	if again := c.board(cy); again.id != unfinished.id {
		t.Error("Play dealt a new board in place of an unfinished one")
	}
	w.whispers(cy.Slash("hint", "kind", "move"), "no hints")
	di := c.entrant("Di")
	c.board(di)
	giveUp(di).Answer()
	w.pass(30 * time.Minute)
	w.says(c.final(), "The winners are Ada, Bo", "1 Ada · 5", "1 Bo · 5", "3 Cy · 17 (1/2", "4 Di · 32 (0/2")
	w.says(c.host.Slash("leaderboard", "board", "events").Answer(), "Ada · 25", "Bo · 25", "Cy · 15", "3 players")
}

func TestAGuessAtTheDeadlineDoesNotCountThoughTheTimerIsLate(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, format := range []string{"solo", "together"} {
		c := w.openCup(w.newModerator("Host"), "format", format, "boards", 2)
		ada := c.entrant("Ada")
		m := c.board(ada)
		w.setClock(w.now().Add(time.Hour))
		w.whispers(ada.Slash("guess", "code", string(m.secret)), "did not count")
		w.whispers(c.play(ada), "over")
		w.whispers(c.tool("extend", "duration", "1h"), "over")
		w.pass(0)
		w.says(c.final(), "There is no winner")
		if format == "together" {
			c.wantPosts(1, "Time ran out")
		}
	}
}

func TestAnEventCatchesUpOnceAfterDowntime(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"), "start", "in 1h", "repeat", "daily")
	downFor := func(d time.Duration) {
		w.stop()
		w.setClock(w.now().Add(d))
		w.boot()
		w.pass(0)
	}
	downFor(90 * time.Minute) // over the start
	c.wantPosts(1, "The event is open")
	c.entrant("Ada", 2)
	downFor(2 * time.Hour) // over the close
	c.wantPosts(1, "Final standings")
	w.says(c.final(), "The winner is Ada")
	downFor(5 * cupDay) // over five repetitions
	c.wantPosts(2, "Final standings")
	c.wantPosts(0, "The event is open")
	w.says(c.repetition().final(), "I was offline")
	if next := c.repetition().repetition().record(); next.Stage != storage.Pending || !next.Starts.Time().Equal(time.Date(2025, 3, 18, 13, 0, 0, 0, time.UTC)) {
		t.Errorf("the next is %+v", next)
	}
}

func TestRepetitionsKeepTheirTimeOfDayAcrossAClockChange(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	host := w.newModerator("Host")
	host.Slash("mastermind-setup timezone", "zone", "Europe/Berlin").Answer()
	c := w.openCup(host, "start", "2025-03-21 20:00", "repeat", "weekly", "duration", "7d")
	for _, want := range []string{"03-21 19:00", "03-28 19:00", "04-04 18:00", "04-11 18:00"} {
		e := c.record()
		if got := e.Starts.Time().UTC().Format("01-02 15:04"); got != want {
			t.Fatalf("event %d starts at %s UTC, want %s", c.id, got, want)
		}
		w.pass(max(0, e.Starts.Time().Sub(w.now())))
		c.wantPosts(1, "The event is open")
		w.pass(e.Ends.Time().Sub(w.now()))
		c = c.repetition()
	}
	c.wantPosts(4, "Final standings")
}

func TestLiveStandingsShareOneEditInTenSeconds(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"))
	for range 20 {
		c.entrant("Ada", 1)
		w.pass(time.Second)
	}
	w.says(c.announcement(), "20 players")
	w.pass(10 * time.Minute)
	if edits := w.Requests("PATCH /channels"); edits != 2 {
		t.Errorf("%d edits, want 2", edits)
	}
	w.Delete(c.record().Announcement)
	for range 3 {
		c.entrant("Bo", 1)
		w.pass(time.Minute)
	}
	if edits := w.Requests("PATCH /channels"); edits != 3 {
		t.Errorf("%d edits, want only one more, which finds the message deleted", edits)
	}
}

func TestTheMenuLeadsToEvents(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"))
	w.openCup(c.host, "start", "in 2h", "name", "Later")
	ada := c.entrant("Ada")
	list := w.whispers(viaMenu(ada, "Events"), "#1 Cup", "#2 Later")
	w.whispers(ada.Press(list, "Play #1"), "Cup")
}

func TestAnEventIsPrunedButItsPointsStay(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"))
	ada := c.entrant("Ada", 1)
	w.pass(time.Hour)
	w.pass(60*cupDay - time.Second)
	w.says(c.standings(ada), "Ada")
	w.pass(time.Second)
	w.says(c.standings(ada), "no such event")
	w.view(ada.Guild, func(tx *storage.Tx) {
		_, entered := tx.Entrants(c.id).Get(ada.ID)
		if _, places := tx.Ranking(storage.EventRanking.Of(c.id)).Page(0, 1); entered || places > 0 {
			t.Error("the entrant is still stored")
		}
	})
	w.says(ada.Slash("leaderboard", "board", "events").Answer(), "Ada · 25")
}

func TestErasingBuysNoSecondEntry(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"), "boards", 2)
	ada, bo := c.entrant("Ada", 3), c.entrant("Bo")
	w.whispers(c.tool("disqualify", "player", bo), "is out")
	for _, u := range []user{ada, bo} {
		w.whispers(c.press(u, action.Erase, action.IDArg(u.ID)), "erased")
	}
	w.whispers(c.tool("extend", "duration", "2h"), "now ends")
	w.pass(2 * time.Hour)
	w.omits(c.announcement(), "Ada")
	for _, u := range []user{ada, bo} {
		w.whispers(c.play(u), "cannot enter it again")
	}
}
