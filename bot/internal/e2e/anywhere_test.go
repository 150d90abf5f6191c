package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/rights"
)

// placesWithoutTheBot runs a test in each kind of place that only a user's own install reaches.
// There the bot may call nothing but the routes of interactions.
func placesWithoutTheBot(t *testing.T, test func(t *testing.T, w *world, ada user)) {
	t.Parallel()
	for name, enter := range map[string]func(user) user{"group chat": user.InGroupChat, "server": user.InServerWithoutBot} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t)
			test(t, w, enter(w.newModerator("Ada Example")))
			w.pass(2 * wholeDay)
			for _, route := range []string{"GET /guilds", "PUT /guilds", "POST /guilds", "GET /channels", "POST /channels", "PATCH /channels"} {
				if n := w.Requests(route); n > 0 {
					t.Errorf("%s was tried %d times", route, n)
				}
			}
		})
	}
}

func TestFriendsPlayWithoutTheBot(t *testing.T) {
	placesWithoutTheBot(t, func(t *testing.T, w *world, ada user) {
		bo := ada.Beside("Bo")
		m := w.start(ada).miss(1)
		w.restart()
		if won := w.says(m.by(bo).win(), "Congratulations", "Bo"); won.Private {
			t.Error("a shared guess is private")
		}
		w.says(bo.Press(m.last, "Review").Answer(), "Review")
		w.says(bo.Submit(bo.Slash("mastermind challenge").Answer(), "CDAT").Answer(), "Bo")
		w.says(ada.Slash("guess", "code", "CDAT").Answer(), "Congratulations")
		w.follow(bo, w.whispers(bo.Slash("daily"), "Daily")).win()
		w.says(ada.Slash("leaderboard", "board", "daily").Answer(), "Bo")
		w.whispers(viaMenu(ada, "Events"), "discord.com/oauth2/authorize", "scope=bot")
		w.omits(bo.InDM().Slash("stats").Answer(), "Wins")
	})
}

func TestADuelNeedsNoPost(t *testing.T) {
	placesWithoutTheBot(t, func(t *testing.T, w *world, ada user) {
		bo := ada.Beside("Bo")
		duel := w.duelOn(ada, bo)
		w.duelBoardOf(ada, duel).win()
		last := w.duelBoardOf(bo, duel).miss(1)
		result := w.says(bo.Slash("guess", "code", string(last.secret)).Answers(2)[1], "Head to head")
		if result.Private || !slices.Equal(result.Pings, []uint64{ada.ID}) {
			t.Errorf("want a public result that pings Ada alone: %+v", result)
		}

		duel = ada.Press(bo.Press(result, "Rematch").Answer(), "Accept").Answer()
		w.duelBoardOf(bo, duel)
		w.says(giveUp(bo).Answers(2)[1], "Ada Example wins")

		waiting := w.duelBoardOf(ada, w.duelOn(ada, bo)).win()
		w.pass(wholeDay)
		w.whispers(ada.Press(waiting, "Result"), "Ada Example wins", "Bo · forfeited")
	})
}

func TestAPlaceWithoutTheBotKeepsItsDataWhileInUse(t *testing.T) {
	placesWithoutTheBot(t, func(t *testing.T, w *world, ada user) {
		bo := ada.Beside("Bo Example")
		w.start(ada).miss(1).by(bo).win()
		idle := func(days int) {
			w.sweepAfter(6 * time.Hour)
			w.sweepAfter(time.Duration(days-1) * wholeDay)
			w.sweepAfter(wholeDay)
		}
		for range 2 {
			idle(29)
			w.omits(ada.Slash("stats").Answer(), "has not finished")
		}
		field := `"server"`
		if ada.Guild == 0 {
			field = `"group_chat"`
		}
		if _, data := w.exportOf(bo.InDM()); !strings.Contains(string(data), field) || !strings.Contains(string(data), "my_guesses") {
			t.Errorf("the export lacks the place:\n%s", data)
		}
		w.eraseData(bo.InDM())
		w.wantNoTrace(bo.ID, bo.Name)
		idle(30)
		w.wantNoTrace(ada.ID, ada.Name)
	})
}

func TestWhatNeedsTheBotSaysSo(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	mo.Slash("mastermind-setup results", "channel", mo.Channel).Answer()
	w.Kick(mo.Guild)
	mo.OwnInstall = true
	w.whispers(mo.Slash("event create", "name", "Cup", "duration", "1h"), "invite me", "guild_id=")
	w.whispers(mo.Slash("mastermind-setup results", "channel", mo.Channel), "invite me")
	w.follow(mo, mo.Slash("daily").Answer()).win()
	w.pass(wholeDay)
	w.pass(time.Hour)
	if n := w.Requests("POST /channels"); n > 0 {
		t.Errorf("the day's results were tried %d times", n)
	}
}

func TestPlayGoesOnWhereEveryReplyIsPrivate(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada").InServerWithoutBot()
	ada.Permissions &^= rights.UseExternalApps
	bo, cy := ada.Beside("Bo"), ada.Beside("Cy")
	bo.Permissions, cy.Permissions = ada.Permissions, ada.Permissions
	started := ada.Slash("mastermind start").Answers(2)
	w.says(started[1], "Use External Apps")
	m := w.follow(ada, started[0]).by(bo).miss(2)
	bos := m.last
	w.says(ada.Press(tap(ada, ada.Press(started[0], "Keypad").Answer(), m.secret), "Submit").Answers(2)[1], "Congratulations")
	if len(w.Message(bos.ID).Buttons()) == 0 {
		t.Error("Bo's board shrank for one that he cannot see")
	}

	ada.Slash("duel").Answer()
	bo.Press(w.whispers(bo.Slash("duel"), "Ada challenges anyone"), "Accept").Answer()
	w.duelBoardOf(ada, w.whispers(ada.Slash("duel"), "Ada against Bo")).win()
	ada.Slash("duel", "opponent", cy).Answer()
	w.says(cy.Press(w.whispers(cy.Slash("duel"), "Ada challenges you"), "Decline").Answer(), "Cy declined")
}

func TestTheDailyInADirectMessage(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada Example").InDM()
	w.follow(ada, viaMenu(ada, "Daily").Answer()).win()
	w.whispers(ada.Slash("daily"), "played today's daily")
	w.pass(wholeDay)
	won := w.omits(w.says(w.follow(ada, ada.Slash("daily").Answer()).win(), "2 days in a row"), "point", "of 1")
	if _, there := won.Button("Leaderboard"); there {
		t.Error("it offers a leaderboard that a direct message lacks")
	}
	w.eraseData(ada)
	w.wantNoTrace(ada.ID, ada.Name)
}
