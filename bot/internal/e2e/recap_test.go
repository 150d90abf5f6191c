package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
	"mastermind/game"
	"mastermind/storage"
)

// solveDaily wins today's daily after some misses. Each after the first is wasted, and makes the score worse.
func (w *world) solveDaily(u user, misses int) message {
	w.t.Helper()
	m := w.dailyOf(u).rig("CDAT")
	for _, code := range []game.Code{"CDTA", "EGLM", "EGLP"}[:misses] {
		m.guess(code)
	}
	return m.win()
}

// closeDay moves on to the next noon, and returns the channel's latest post.
func (w *world) closeDay(channel uint64) (latest message) {
	w.t.Helper()
	w.pass(wholeDay)
	if posts := w.Posts(channel); len(posts) > 0 {
		latest = posts[len(posts)-1]
	}
	return latest
}

func (w *world) wantPings(m message, users ...user) {
	w.t.Helper()
	var want []uint64
	for _, u := range users {
		want = append(want, u.ID)
	}
	if !slices.Equal(slices.Sorted(slices.Values(m.Pings)), slices.Sorted(slices.Values(want))) {
		w.t.Fatalf("it pings %v, want %v:\n%s", m.Pings, want, plain(m))
	}
}

func TestFinishingTheDailyShowsThePlaceSoFar(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	first := w.says(w.solveDaily(ada, 2), "1st of 1 so far")
	if _, offered := first.Button("Ping me daily"); offered {
		t.Error("pings are offered without a recap")
	}
	w.says(w.solveDaily(ada.Beside("Bo"), 1), "1st of 2 so far")
	w.says(w.solveDaily(ada.Beside("Cy"), 3), "3rd of 3 so far")
	w.says(w.solveDaily(ada.Beside("Di"), 2), "2nd of 4 so far")
	ed := ada.Beside("Ed")
	w.omits(w.dailyOf(ed).last, "so far")
	w.whispers(giveUp(ed), "5th of 5 so far")
	w.whispers(ada.Slash("daily"), "2nd of 5 so far")
	w.omits(ada.Press(first, "Share").Answer(), "so far")
	ada.Locale = "fr"
	w.whispers(ada.Slash("daily"), "2e rang sur 5")
}

func TestTheRecapTellsOfTheWinnerTheStreakAndWhoPlayed(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	w.configured(ada, "results", "channel", ada.Channel)
	w.solveDaily(ada, 1)
	for i := range 11 {
		w.solveDaily(ada.Beside(fmt.Sprint("Guest", i)), 2)
	}
	w.dailyOf(bo).miss(1) // he walks away, and his time runs out at the close
	w.reachUTC("2025-03-13 01:00")
	w.reachUTC("2025-03-13 01:01")
	recap := w.says(w.Posts(ada.Channel)[0], "Ada won the daily of 12 March 2025", "day 1 of this server's streak", "Also played: Guest9, Guest10, Bo", "13 players")
	w.wantPings(w.omits(recap, "Page"))
	w.whispers(bo.Press(recap, "My rank"), "number 13 of 13")
	w.whispers(bo.Press(recap, "Play today's"), "13 March", "15 turns left")

	w.reachUTC("2025-03-14 00:10") // the next day is solved before this one
	w.solveDaily(ada, 1)
	w.solveDaily(bo, 1)
	w.solveDaily(bo, 1)
	w.reachUTC("2025-03-14 12:00")
	w.says(w.Posts(ada.Channel)[1], "Bo won the daily of 13 March", "2 days in a row")
	w.says(w.closeDay(ada.Channel), "A tie: Ada, Bo won the daily of 14 March", "3 days in a row")
	w.dailyOf(ada).miss(15)
	w.says(w.closeDay(ada.Channel), "Nobody solved the daily of 15 March", "ends this server's streak of 3 days")
	w.says(w.closeDay(ada.Channel), "15 March") // nobody played, so there is nothing to tell
	w.solveDaily(ada, 1)
	w.says(w.closeDay(ada.Channel), "17 March", "day 1 of")
}

func TestAServersStreakStartsFromItsTables(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	w.configured(ada, "results", "channel", ada.Channel)
	for range 3 {
		w.solveDaily(ada, 0)
		w.check(w.store.Update(t.Context(), ada.Guild, func(tx *storage.Tx) error { // as Release 1 left it
			s, _ := tx.Settings()
			s.Streak = storage.Streak{}
			tx.PutSettings(s)
			return nil
		}))
		w.pass(wholeDay)
	}
	w.says(w.Posts(ada.Channel)[2], "3 days in a row")
}

func TestAManagerIsOfferedTheRecapOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	ada, muted := mo.Beside("Ada"), mo
	ada.Permissions, muted.BotPermissions = discordtest.Member|rights.ManageEvents, rights.ViewChannel
	passedOver := []*discordtest.Call{
		ada.Slash("leaderboard"), mo.InNewThread().Slash("leaderboard"), mo.InDM().Slash("mastermind menu"),
		muted.Slash("leaderboard"), mo.Slash("guess", "code", "CDAT"),
	}
	for _, call := range passedOver {
		call.Answer()
	}
	shown := mo.Slash("mastermind start").Answers(2)
	offer := w.says(shown[1], "Shall I post a recap", channelMention(mo.Channel))
	if shown[0].Private || !offer.Private {
		t.Error("want the game in public, and the offer in private")
	}
	w.restart()
	passedOver = append(passedOver, mo.Slash("leaderboard"))
	w.whispers(ada.Press(offer, "Post it here"), "Manage Server")
	w.whispers(muted.Press(offer, "Post it here"), "Send Messages")
	w.whispers(mo.Press(offer, "Post it here"), "the recap goes to "+channelMention(mo.Channel), "UTC")
	w.whispers(mo.Slash("event log"), "results channel: "+channelMention(mo.Channel))
	w.solveDaily(ada, 1)
	w.says(w.closeDay(mo.Channel), "Ada won")

	elsewhere := mo.InNewChannel().Channel
	w.configured(mo, "results", "channel", elsewhere)
	w.whispers(mo.Press(offer, "Post it here"), channelMention(elsewhere))

	decided, botless := w.newModerator("No"), w.newModerator("Ny")
	w.Kick(botless.Guild)
	passedOver = append(passedOver, decided.Slash("mastermind-setup results", "off", true), botless.Slash("leaderboard"))
	for _, call := range passedOver {
		call.Answer()
	}
	w.stop() // every follow-up has now been sent
	for i, call := range passedOver {
		if len(call.Shown()) != 1 {
			t.Errorf("call %d showed %v", i, call.Shown())
		}
	}
}

func TestTheRecapPingsThoseWhoAskUntilTheyStopOrStayAway(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	ada, bo, cy := mo.Beside("Ada"), mo.Beside("Bo"), mo.Beside("Cy")
	w.configured(mo, "results", "channel", mo.Channel)
	ending := w.solveDaily(ada, 1)
	w.whispers(ada.Press(ending, "Ping me daily"), "will ping you", "7 days")
	w.says(w.Message(ending.ID), "Congratulations")
	stopped := w.whispers(ada.Press(ada.Slash("daily").Answer(), "Stop pings"), "will not ping you")
	w.whispers(ada.Press(stopped, "Ping me daily"), "will ping you")
	recap := w.closeDay(mo.Channel)
	w.wantPings(recap, ada)

	for _, u := range []user{bo, cy, cy} {
		w.whispers(u.Press(recap, "Ping me daily"), "will ping you")
	}
	w.solveDaily(ada, 1)
	recap = w.closeDay(mo.Channel)
	w.wantPings(recap, ada, bo, cy)
	mo.Slash("mastermind-mod ban", "player", cy).Answer()
	w.solveDaily(ada, 1)
	w.wantPings(w.closeDay(mo.Channel), ada, bo)
	w.whispers(cy.Press(recap, "Stop pings"), "will not ping you")
	mo.Slash("mastermind-mod unban", "player", cy).Answer()
	for range 4 {
		w.solveDaily(ada, 1)
		w.wantPings(w.closeDay(mo.Channel), ada, bo)
	}
	w.pass(wholeDay)
	w.solveDaily(bo, 1) // too late: seven days have passed since he asked
	w.wantPings(w.closeDay(mo.Channel), ada)
	w.view(mo.Guild, func(tx *storage.Tx) {
		if _, kept := tx.DailyPings().Get(bo.ID); kept {
			t.Error("a lapsed wish is still stored")
		}
	})
	w.configured(mo, "results", "off", true)
	w.whispers(bo.Press(recap, "Ping me daily"), "no recap")
}

func TestARecapThatWaitsPingsOnlyThoseWhoStillWantIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	w.configured(ada, "results", "channel", ada.Channel)
	ada.Press(w.solveDaily(ada, 1), "Ping me daily").Answer()
	started := bo.Press(w.solveDaily(bo, 1), "Ping me daily").Answer()
	w.Forbid(ada.Channel, true)
	w.pass(wholeDay)
	w.solveDaily(ada, 1)
	w.pass(wholeDay)
	w.whispers(bo.Press(started, "Stop pings"), "will not ping you")
	w.Forbid(ada.Channel, false)
	w.pass(time.Hour)
	posts := w.Posts(ada.Channel)
	slices.SortFunc(posts, func(a, b message) int { return strings.Compare(a.Embeds[0].Title, b.Embeds[0].Title) })
	w.wantPings(w.says(posts[0], "12 March", "day 1"))
	w.wantPings(w.says(posts[1], "13 March", "2 days"), ada)
}

func TestAFullRecapFitsAndPingsEveryoneOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	w.configured(ada, "results", "channel", ada.Channel)
	ending := w.solveDaily(ada, 0)
	w.check(w.store.Update(t.Context(), ada.Guild, func(tx *storage.Tx) error {
		s, _ := tx.Settings()
		for i := range uint64(250) {
			player := 1<<63 + i
			tx.Members().Put(player, storage.Member{Name: strings.Repeat("*", 32)})
			tx.DailyPings().Put(player, storage.DailyPing{Until: storage.At(w.now().Add(2 * wholeDay))})
			tx.Ranking(storage.DailyRanking.Of(uint64(s.LastDaily))).Put(storage.Standing{Player: player, Score: -50, Count: 15})
		}
		return nil
	}))
	w.whispers(ada.Press(ending, "Ping me daily"), "already pings 250")
	w.pass(wholeDay)
	posts, pinged := w.Posts(ada.Channel), []uint64(nil)
	for _, post := range posts {
		pinged = append(pinged, post.Pings...)
		w.whispers(ada.Press(post, "Stop pings"), "will not ping you")
	}
	w.says(posts[0], "and others won", "and 211 more")
	if distinct := slices.Compact(slices.Sorted(slices.Values(pinged))); len(posts) != 5 || len(pinged) != 250 || len(distinct) != 250 {
		t.Errorf("%d posts ping %d players, %d times", len(posts), len(distinct), len(pinged))
	}
}

func TestPingsAreExportedAndErased(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	w.configured(ada.Beside("Mo"), "results", "channel", ada.Channel)
	ada.Press(w.solveDaily(ada, 1), "Ping me daily").Answer()
	w.solveDaily(ada.Beside("Bo"), 2)
	export := ada.Press(ada.Slash("mastermind privacy").Answer(), "Export").Answer()
	if data := string(export.Files[0].Data); !strings.Contains(data, "daily_pings_until") || !strings.Contains(data, "2025-03-19T12:00") {
		t.Errorf("the export lacks the pings:\n%s", data)
	}
	w.eraseData(ada)
	w.view(ada.Guild, func(tx *storage.Tx) {
		timers := tx.Timers(true, storage.At(w.now().Add(30*wholeDay)), 100)
		if _, kept := tx.DailyPings().Get(ada.ID); kept || slices.ContainsFunc(timers, func(t storage.Timer) bool { return t.Subject == ada.ID }) {
			t.Error("the wish, or its timer, is still stored")
		}
	})
	w.wantPings(w.omits(w.says(w.closeDay(ada.Channel), "Bo won"), "Ada"))
}
