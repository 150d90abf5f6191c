package e2e

import (
	"testing"
	"time"

	"mastermind/bot/internal/outbox"
)

// postLive has a manager post a live leaderboard in the user's channel.
func (w *world) postLive(u user, board string) message {
	w.t.Helper()
	w.configured(u, "leaderboard", "board", board)
	w.pass(0)
	posts := w.Posts(u.Channel)
	return w.says(posts[len(posts)-1], "keeps itself up to date")
}

// claimNext claims the one post that is due after a time, as a worker would.
func (w *world) claimNext(after time.Duration) *outbox.Post {
	w.setClock(w.now().Add(after))
	return must(w.Outbox.Claim(w.t.Context(), must(w.App.Due(w.t.Context(), false))[0]))
}

func TestALiveLeaderboardSharesOneEditInAMinute(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	live := w.says(w.postLive(ada, "daily"), "Nobody has finished")
	wantEdits := func(want int) {
		t.Helper()
		if got := w.Requests("PATCH /channels"); got != want {
			t.Fatalf("%d edits, want %d", got, want)
		}
	}
	for _, u := range []user{ada, ada.Beside("Bo"), ada.Beside("Cy")} {
		w.solveDaily(u, 1)
		w.pass(19 * time.Second)
	}
	wantEdits(0)
	w.restart()
	w.pass(3 * time.Second)
	w.says(w.Message(live.ID), "Ada", "Bo", "Cy")
	w.pass(time.Hour)
	wantEdits(1)
	w.whispers(ada.Press(w.Message(live.ID), "My rank"), "number 1 of 3")

	w.reachUTC("2025-03-13 00:00")
	w.pass(time.Minute)
	w.says(w.Message(live.ID), "13 March", "Nobody has finished")
	wantEdits(2)
}

func TestALiveLeaderboardFollowsBansErasureAndResets(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	ada, bo, cy := mo.Beside("Ada"), mo.Beside("Bo"), mo.Beside("Cy")
	for _, u := range []user{ada, bo, cy} {
		w.solveDaily(u, 1)
	}
	live := w.says(w.postLive(mo, "season"), "Ada", "Bo", "Cy")
	after := func() message {
		w.pass(0)
		w.pass(time.Minute)
		return w.Message(live.ID)
	}
	mo.Slash("mastermind-mod ban", "player", ada).Answer()
	w.omits(after(), "Ada")
	w.eraseData(bo)
	w.says(w.omits(after(), "Bo"), "Cy")
	asked := mo.Slash("mastermind-setup reset-season").Answer()
	mo.PressID(asked, asked.Buttons()[1].CustomID).Answer()
	w.says(after(), "Nobody has points")
}

func TestALiveLeaderboardIsReplacedTurnedOffOrDeleted(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	first := w.postLive(ada, "season")
	w.solveDaily(ada, 1) // its edit is waiting
	second := w.postLive(ada.InNewChannel(), "streaks")
	w.pass(time.Hour)
	w.omits(w.says(w.Message(first.ID), "no longer kept up to date"), "Ada")
	w.says(w.configured(ada, "leaderboard", "off", true), "Live leaderboard: off")
	w.pass(0)
	w.says(w.Message(second.ID), "no longer kept up to date")

	w.Delete(w.postLive(ada, "daily").ID)
	w.says(w.configured(ada, "daily", "level", "high"), "Live leaderboard: Daily · "+channelMention(ada.Channel))
	w.solveDaily(ada.Beside("Bo"), 1)
	w.pass(time.Minute)
	w.says(w.configured(ada, "daily", "level", "high"), "Live leaderboard: off")
}

func TestALiveLeaderboardLosesNoChangeToAPostOnItsWay(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	w.configured(ada, "leaderboard", "board", "daily")
	post := w.claimNext(0)
	w.solveDaily(ada, 1)
	sent := must(w.Outbox.Send(t.Context(), post))
	w.check(w.Outbox.Report(t.Context(), post, outbox.Sent, sent, ""))
	w.pass(time.Minute)
	w.says(w.Message(sent), "Ada")

	w.configured(ada, "leaderboard", "off", true)
	w.pass(0)
	w.configured(ada, "leaderboard", "board", "streaks")
	unreported := must(w.Outbox.Send(t.Context(), w.claimNext(0))) // the process dies here
	w.configured(ada, "leaderboard", "off", true)
	w.pass(time.Minute)
	w.says(w.Message(unreported), "no longer kept up to date")
}

func TestARefusedLiveLeaderboardWaitsAndCatchesUp(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	live := w.postLive(mo, "daily")
	w.Forbid(mo.Channel, true)
	for range 8 {
		w.solveDaily(mo.Beside("Ada"), 1)
		w.pass(time.Minute)
	}
	if attempts := w.Requests("PATCH /channels"); attempts != 4 { // after 1, 2, 4 and 8 minutes
		t.Errorf("%d attempts", attempts)
	}
	w.whispers(mo.Slash("event list"), "refused a post in "+channelMention(mo.Channel))
	w.Forbid(mo.Channel, false)
	w.pass(time.Hour)
	w.says(w.Message(live.ID), "8 players")
}
