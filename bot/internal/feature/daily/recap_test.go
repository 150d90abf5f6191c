package daily_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
	"mastermind/storage"
)

func wantPings(w *bottest.World, m discordtest.Message, users ...discordtest.User) {
	w.T.Helper()
	var want []uint64
	for _, u := range users {
		want = append(want, u.ID)
	}
	if !slices.Equal(slices.Sorted(slices.Values(m.Pings)), slices.Sorted(slices.Values(want))) {
		w.T.Fatalf("it pings %v, want %v:\n%s", m.Pings, want, bottest.Plain(m))
	}
}

func TestFinishingTheDailyShowsThePlaceSoFar(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	first := w.Says(w.SolveDaily(ada, 2), "First to finish today")
	if _, offered := first.Button("Ping me daily"); offered {
		t.Error("pings are offered without a recap")
	}
	w.Says(w.SolveDaily(ada.Beside("Bo"), 1), "1st of 2 so far")
	w.Says(w.SolveDaily(ada.Beside("Cy"), 3), "3rd of 3 so far")
	w.Says(w.SolveDaily(ada.Beside("Di"), 2), "2nd of 4 so far")
	ed := ada.Beside("Ed")
	w.Omits(w.DailyOf(ed).Last, "so far")
	w.Whispers(bottest.GiveUp(ed), "5th of 5 so far")
	w.Whispers(ada.Slash("daily"), "2nd of 5 so far")
	w.Says(ada.Press(first, "Share").Answer(), "2nd of 5 so far")
	ada.Locale = "fr"
	w.Whispers(ada.Slash("daily"), "2e rang sur 5")
}

func TestTheRecapTellsOfTheWinnerTheStreakAndWhoPlayed(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	w.Configured(ada, "Channels", "Results", ada.Channel)
	w.SolveDaily(ada, 1)
	for i := range 11 {
		w.SolveDaily(ada.Beside(fmt.Sprint("Guest", i)), 2)
	}
	w.DailyOf(bo).Miss(1) // he walks away, and his time runs out at the close
	w.ReachUTC("2025-03-13 01:00")
	w.ReachUTC("2025-03-13 01:01")
	recap := w.Says(w.Posts(ada.Channel)[0], "Ada won the daily of 12 March 2025", "day 1 of this server's streak", "Also played: Guest9, Guest10, Bo", "13 players")
	wantPings(w, w.Omits(recap, "Page"))
	w.Whispers(bo.Press(recap, "My rank"), "number 13 of 13")
	w.Whispers(bo.Press(recap, "Play the daily"), "13 March", "15 guesses left")

	w.ReachUTC("2025-03-14 00:10") // the next day is solved before this one
	w.SolveDaily(ada, 1)
	w.SolveDaily(bo, 1)
	w.SolveDaily(bo, 1)
	w.ReachUTC("2025-03-14 12:00")
	w.Says(w.Posts(ada.Channel)[1], "Bo won the daily of 13 March", "2 days in a row")
	w.Says(w.CloseDay(ada.Channel), "A tie: Ada, Bo won the daily of 14 March", "3 days in a row")
	w.DailyOf(ada).Miss(15)
	w.Says(w.CloseDay(ada.Channel), "Nobody solved the daily of 15 March", "ends this server's streak of 3 days")
	w.Says(w.CloseDay(ada.Channel), "15 March") // nobody played, so there is nothing to tell
	w.SolveDaily(ada, 1)
	w.Says(w.CloseDay(ada.Channel), "17 March", "day 1 of")
}

func TestAServersStreakStartsFromItsTables(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	w.Configured(ada, "Channels", "Results", ada.Channel)
	for range 3 {
		w.SolveDaily(ada, 0)
		w.Check(w.Store.Update(t.Context(), ada.Guild, func(tx *storage.Tx) error { // as Release 1 left it
			s, _ := tx.Settings()
			s.Streak = storage.Streak{}
			tx.PutSettings(s)
			return nil
		}))
		w.Pass(bottest.Day)
	}
	w.Says(w.Posts(ada.Channel)[2], "3 days in a row")
}

func TestAManagerIsOfferedTheRecapOnce(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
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
	offer := w.Says(shown[1], "Shall I post a recap", bottest.ChannelMention(mo.Channel))
	if shown[0].Private || !offer.Private {
		t.Error("want the game in public, and the offer in private")
	}
	w.Restart()
	passedOver = append(passedOver, mo.Slash("leaderboard"))
	w.Whispers(ada.Press(offer, "Post it here"), "Manage Server")
	w.Whispers(muted.Press(offer, "Post it here"), "Send Messages")
	w.Whispers(mo.Press(offer, "Post it here"), "the recap goes to "+bottest.ChannelMention(mo.Channel), "UTC")
	w.Whispers(mo.Slash("event log"), "results channel: "+bottest.ChannelMention(mo.Channel))
	w.SolveDaily(ada, 1)
	w.Says(w.CloseDay(mo.Channel), "Ada won")

	elsewhere := mo.InNewChannel().Channel
	w.Configured(mo, "Channels", "Results", elsewhere)
	w.Whispers(mo.Press(offer, "Post it here"), bottest.ChannelMention(elsewhere))

	decided, botless := w.NewModerator("No"), w.NewModerator("Ny")
	w.Kick(botless.Guild)
	passedOver = append(passedOver, bottest.Setup(decided, "Channels", "Results", nil), botless.Slash("leaderboard"))
	for _, call := range passedOver {
		call.Answer()
	}
	w.Stop() // every follow-up has now been sent
	for i, call := range passedOver {
		if len(call.Shown()) != 1 {
			t.Errorf("call %d showed %v", i, call.Shown())
		}
	}
}

func TestTheRecapPingsThoseWhoAskUntilTheyStopOrStayAway(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	ada, bo, cy := mo.Beside("Ada"), mo.Beside("Bo"), mo.Beside("Cy")
	w.Configured(mo, "Channels", "Results", mo.Channel)
	ending := w.SolveDaily(ada, 1)
	w.Whispers(ada.Press(ending, "Ping me daily"), "will ping you", "7 days")
	w.Says(w.Message(ending.ID), "Congratulations")
	stopped := w.Whispers(ada.Press(ada.Slash("daily").Answer(), "Stop pings"), "will not ping you")
	w.Whispers(ada.Press(stopped, "Ping me daily"), "will ping you")
	recap := w.CloseDay(mo.Channel)
	wantPings(w, recap, ada)

	for _, u := range []discordtest.User{bo, cy, cy} {
		w.Whispers(u.Press(recap, "Ping me daily"), "will ping you")
	}
	w.SolveDaily(ada, 1)
	recap = w.CloseDay(mo.Channel)
	wantPings(w, recap, ada, bo, cy)
	mo.Slash("mastermind-mod ban", "player", cy).Answer()
	w.SolveDaily(ada, 1)
	wantPings(w, w.CloseDay(mo.Channel), ada, bo)
	w.Whispers(cy.Press(recap, "Stop pings"), "will not ping you")
	mo.Slash("mastermind-mod unban", "player", cy).Answer()
	for range 4 {
		w.SolveDaily(ada, 1)
		wantPings(w, w.CloseDay(mo.Channel), ada, bo)
	}
	w.Pass(bottest.Day)
	w.SolveDaily(bo, 1) // too late: seven days have passed since he asked
	wantPings(w, w.CloseDay(mo.Channel), ada)
	w.View(mo.Guild, func(tx *storage.Tx) {
		if _, kept := tx.DailyPings().Get(bo.ID); kept {
			t.Error("a lapsed wish is still stored")
		}
	})
	w.Configured(mo, "Channels", "Results", nil)
	w.Whispers(bo.Press(recap, "Ping me daily"), "no recap")
}

func TestARecapThatWaitsPingsOnlyThoseWhoStillWantIt(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	w.Configured(ada, "Channels", "Results", ada.Channel)
	ada.Press(w.SolveDaily(ada, 1), "Ping me daily").Answer()
	started := bo.Press(w.SolveDaily(bo, 1), "Ping me daily").Answer()
	w.Forbid(ada.Channel, true)
	w.Pass(bottest.Day)
	w.SolveDaily(ada, 1)
	w.Pass(bottest.Day)
	w.Whispers(bo.Press(started, "Stop pings"), "will not ping you")
	w.Forbid(ada.Channel, false)
	w.Pass(time.Hour)
	posts := w.Posts(ada.Channel)
	title := regexp.MustCompile(`### .*`)
	slices.SortFunc(posts, func(a, b discordtest.Message) int {
		return strings.Compare(title.FindString(a.Content), title.FindString(b.Content))
	})
	wantPings(w, w.Says(posts[0], "12 March", "day 1"))
	wantPings(w, w.Says(posts[1], "13 March", "2 days"), ada)
}

func TestAFullRecapFitsAndPingsEveryoneOnce(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	w.AllowEmbeds() // for names that are all markup
	ada := w.NewUser("Ada")
	w.Configured(ada, "Channels", "Results", ada.Channel)
	ending := w.SolveDaily(ada, 0)
	w.Check(w.Store.Update(t.Context(), ada.Guild, func(tx *storage.Tx) error {
		s, _ := tx.Settings()
		for i := range uint64(250) {
			player := 1<<63 + i
			tx.Members().Put(player, storage.Member{Name: strings.Repeat("*", 32)})
			tx.DailyPings().Put(player, storage.DailyPing{Until: storage.At(w.Now().Add(2 * bottest.Day))})
			tx.Ranking(storage.DailyRanking.Of(uint64(s.LastDaily))).Put(storage.Standing{Player: player, Score: -50, Count: 15})
		}
		return nil
	}))
	w.Whispers(ada.Press(ending, "Ping me daily"), "already pings 250")
	w.Pass(bottest.Day)
	posts, pinged := w.Posts(ada.Channel), []uint64(nil)
	for _, post := range posts {
		pinged = append(pinged, post.Pings...)
		w.Whispers(ada.Press(post, "Stop pings"), "will not ping you")
	}
	w.Says(posts[0], "and others won", "and 211 more")
	if distinct := slices.Compact(slices.Sorted(slices.Values(pinged))); len(posts) != 6 || len(pinged) != 250 || len(distinct) != 250 {
		t.Errorf("%d posts ping %d players, %d times", len(posts), len(distinct), len(pinged))
	}
}

func TestPingsAreExportedAndErased(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	w.Configured(ada.Beside("Mo"), "Channels", "Results", ada.Channel)
	ada.Press(w.SolveDaily(ada, 1), "Ping me daily").Answer()
	w.SolveDaily(ada.Beside("Bo"), 2)
	export := ada.Press(ada.Slash("mastermind privacy").Answer(), "Export").Answer()
	if data := string(export.Files[0].Data); !strings.Contains(data, "daily_pings_until") || !strings.Contains(data, "2025-03-19T12:00") {
		t.Errorf("the export lacks the pings:\n%s", data)
	}
	w.EraseData(ada)
	w.View(ada.Guild, func(tx *storage.Tx) {
		timers := tx.Timers(true, storage.At(w.Now().Add(30*bottest.Day)), 100)
		if _, kept := tx.DailyPings().Get(ada.ID); kept || slices.ContainsFunc(timers, func(t storage.Timer) bool { return t.Subject == ada.ID }) {
			t.Error("the wish, or its timer, is still stored")
		}
	})
	wantPings(w, w.Omits(w.Says(w.CloseDay(ada.Channel), "Bo won"), "Ada"))
}
