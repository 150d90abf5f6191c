package leaderboard_test

import (
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/outbox"
)

// postLive has a manager post a live leaderboard in the user's channel.
func postLive(w *bottest.World, u discordtest.User, board string) discordtest.Message {
	w.T.Helper()
	w.Configured(u, "Channels", "Live leaderboard", u.Channel, "Its table", board)
	w.Pass(0)
	posts := w.Posts(u.Channel)
	return w.Says(posts[len(posts)-1], "keeps itself up to date")
}

func TestALiveLeaderboardSharesOneEditInAMinute(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	live := w.Says(postLive(w, ada, "daily"), "Nobody has finished")
	wantEdits := func(want int) {
		t.Helper()
		if got := w.Requests("PATCH /channels"); got != want {
			t.Fatalf("%d edits, want %d", got, want)
		}
	}
	for _, u := range []discordtest.User{ada, ada.Beside("Bo"), ada.Beside("Cy")} {
		w.SolveDaily(u, 1)
		w.Pass(19 * time.Second)
	}
	wantEdits(0)
	w.Restart()
	w.Pass(3 * time.Second)
	w.Says(w.Message(live.ID), "Ada", "Bo", "Cy")
	w.Pass(time.Hour)
	wantEdits(1)
	w.Whispers(ada.Press(w.Message(live.ID), "My rank"), "number 1 of 3")

	w.ReachUTC("2025-03-13 00:00")
	w.Pass(time.Minute)
	w.Says(w.Message(live.ID), "13 March", "Nobody has finished")
	wantEdits(2)
}

func TestALiveLeaderboardFollowsBansErasureAndResets(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	ada, bo, cy := mo.Beside("Ada"), mo.Beside("Bo"), mo.Beside("Cy")
	for _, u := range []discordtest.User{ada, bo, cy} {
		w.SolveDaily(u, 1)
	}
	live := w.Says(postLive(w, mo, "season"), "Ada", "Bo", "Cy")
	after := func() discordtest.Message {
		w.Pass(0)
		w.Pass(time.Minute)
		return w.Message(live.ID)
	}
	mo.Slash("mastermind-mod ban", "player", ada).Answer()
	w.Omits(after(), "Ada")
	w.EraseData(bo)
	w.Says(w.Omits(after(), "Bo"), "Cy")
	asked := mo.Press(bottest.Panel(mo), "Reset season").Answer()
	mo.PressID(asked, asked.Buttons()[1].CustomID).Answer()
	w.Says(after(), "Nobody has points")
}

func TestALiveLeaderboardIsReplacedTurnedOffOrDeleted(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	first := postLive(w, ada, "season")
	w.SolveDaily(ada, 1) // its edit is waiting
	second := postLive(w, ada.InNewChannel(), "streaks")
	w.Pass(time.Hour)
	w.Omits(w.Says(w.Message(first.ID), "no longer kept up to date"), "Ada")
	w.Says(w.Configured(ada, "Channels", "Live leaderboard", nil), "Live leaderboard: off")
	w.Pass(0)
	w.Says(w.Message(second.ID), "no longer kept up to date")

	w.Delete(postLive(w, ada, "daily").ID)
	w.Says(bottest.Panel(bottest.ManagerBeside(ada)), "Live leaderboard: "+bottest.ChannelMention(ada.Channel)+" · Daily")
	w.SolveDaily(ada.Beside("Bo"), 1)
	w.Pass(time.Minute)
	w.Says(bottest.Panel(bottest.ManagerBeside(ada)), "Live leaderboard: off")
}

func TestALiveLeaderboardLosesNoChangeToAPostOnItsWay(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	w.Configured(ada, "Channels", "Live leaderboard", ada.Channel, "Its table", "daily")
	post := w.ClaimNext(0)
	w.SolveDaily(ada, 1)
	sent := bottest.Must(w.Outbox.Send(t.Context(), post))
	w.Check(w.Outbox.Report(t.Context(), post, outbox.Sent, sent, ""))
	w.Pass(time.Minute)
	w.Says(w.Message(sent), "Ada")

	w.Configured(ada, "Channels", "Live leaderboard", nil)
	w.Pass(0)
	w.Configured(ada, "Channels", "Live leaderboard", ada.Channel, "Its table", "streaks")
	unreported := bottest.Must(w.Outbox.Send(t.Context(), w.ClaimNext(0))) // the process dies here
	w.Configured(ada, "Channels", "Live leaderboard", nil)
	w.Pass(time.Minute)
	w.Says(w.Message(unreported), "no longer kept up to date")
}

func TestARefusedLiveLeaderboardWaitsAndCatchesUp(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	live := postLive(w, mo, "daily")
	w.Forbid(mo.Channel, true)
	for range 8 {
		w.SolveDaily(mo.Beside("Ada"), 1)
		w.Pass(time.Minute)
	}
	if attempts := w.Requests("PATCH /channels"); attempts != 4 { // after 1, 2, 4 and 8 minutes
		t.Errorf("%d attempts", attempts)
	}
	w.Whispers(mo.Slash("event list"), "refused a post in "+bottest.ChannelMention(mo.Channel))
	w.Forbid(mo.Channel, false)
	w.Pass(time.Hour)
	w.Says(w.Message(live.ID), "8 players")
}
