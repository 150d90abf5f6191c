package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
)

// placesWithoutTheBot runs a test in each kind of place that only a user's own install reaches.
// There the bot may call nothing but the routes of interactions.
func placesWithoutTheBot(t *testing.T, test func(t *testing.T, w *bottest.World, ada discordtest.User)) {
	t.Parallel()
	for name, enter := range map[string]func(discordtest.User) discordtest.User{"group chat": discordtest.User.InGroupChat, "server": discordtest.User.InServerWithoutBot} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := bottest.NewWorld(t)
			test(t, w, enter(w.NewModerator("Ada Example")))
			w.Pass(2 * bottest.Day)
			for _, route := range []string{"GET /guilds", "PUT /guilds", "POST /guilds", "GET /channels", "POST /channels", "PATCH /channels"} {
				if n := w.Requests(route); n > 0 {
					t.Errorf("%s was tried %d times", route, n)
				}
			}
		})
	}
}

func TestFriendsPlayWithoutTheBot(t *testing.T) {
	placesWithoutTheBot(t, func(t *testing.T, w *bottest.World, ada discordtest.User) {
		bo := ada.Beside("Bo")
		m := w.Start(ada).Miss(1)
		w.Restart()
		if won := w.Says(m.By(bo).Win(), "Congratulations", "Bo"); won.Private {
			t.Error("a shared guess is private")
		}
		w.Says(bo.Press(m.Last, "Review").Answer(), "Review")
		w.Says(bo.Submit(bo.Slash("mastermind challenge").Answer(), "CDAT").Answer(), "Bo")
		w.Says(ada.Slash("guess", "code", "CDAT").Answer(), "Congratulations")
		w.Follow(bo, w.Whispers(bo.Slash("daily"), "Daily")).Win()
		w.Says(ada.Slash("leaderboard", "board", "daily").Answer(), "Bo")
		w.Whispers(bottest.ViaMenu(ada, "Events"), "discord.com/oauth2/authorize", "scope=bot")
		w.Omits(bo.InDM().Slash("stats").Answer(), "Wins")
	})
}

func TestADuelNeedsNoPost(t *testing.T) {
	placesWithoutTheBot(t, func(t *testing.T, w *bottest.World, ada discordtest.User) {
		bo := ada.Beside("Bo")
		duel := w.DuelOn(ada, bo)
		w.DuelBoardOf(ada, duel).Win()
		last := w.DuelBoardOf(bo, duel).Miss(1)
		result := w.Says(bo.Slash("guess", "code", string(last.Secret)).Answers(2)[1], "Head to head")
		if result.Private || !slices.Equal(result.Pings, []uint64{ada.ID}) {
			t.Errorf("want a public result that pings Ada alone: %+v", result)
		}

		duel = ada.Press(bo.Press(result, "Rematch").Answer(), "Accept").Answer()
		w.DuelBoardOf(bo, duel)
		w.Says(bottest.GiveUp(bo).Answers(2)[1], "Ada Example wins")

		waiting := w.DuelBoardOf(ada, w.DuelOn(ada, bo)).Win()
		w.Pass(bottest.Day)
		w.Whispers(ada.Press(waiting, "Result"), "Ada Example wins", "Bo · did not finish")
	})
}

func TestAPlaceWithoutTheBotKeepsItsDataWhileInUse(t *testing.T) {
	placesWithoutTheBot(t, func(t *testing.T, w *bottest.World, ada discordtest.User) {
		bo := ada.Beside("Bo Example")
		w.Start(ada).Miss(1).By(bo).Win()
		idle := func(days int) {
			w.SweepAfter(6 * time.Hour)
			w.SweepAfter(time.Duration(days-1) * bottest.Day)
			w.SweepAfter(bottest.Day)
		}
		for range 2 {
			idle(29)
			w.Omits(ada.Slash("stats").Answer(), "has not finished")
		}
		field := `"server"`
		if ada.Guild == 0 {
			field = `"group_chat"`
		}
		if _, data := w.ExportOf(bo.InDM()); !strings.Contains(string(data), field) || !strings.Contains(string(data), "my_guesses") {
			t.Errorf("the export lacks the place:\n%s", data)
		}
		w.EraseData(bo.InDM())
		w.WantNoTrace(bo.ID, bo.Name)
		idle(30)
		w.WantNoTrace(ada.ID, ada.Name)
	})
}

func TestWhatNeedsTheBotSaysSo(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	bottest.Setup(mo, "Channels", "Results", mo.Channel).Answer()
	w.Kick(mo.Guild)
	mo.OwnInstall = true
	w.Whispers(mo.Slash("event create", "name", "Cup", "duration", "1h"), "invite me", "guild_id=")
	w.Whispers(bottest.Setup(mo, "Channels", "Results", mo.Channel), "invite me")
	w.Follow(mo, mo.Slash("daily").Answer()).Win()
	w.Pass(bottest.Day)
	w.Pass(time.Hour)
	if n := w.Requests("POST /channels"); n > 0 {
		t.Errorf("the day's results were tried %d times", n)
	}
}

func TestPlayGoesOnWhereEveryReplyIsPrivate(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada").InServerWithoutBot()
	ada.Permissions &^= rights.UseExternalApps
	bo, cy := ada.Beside("Bo"), ada.Beside("Cy")
	bo.Permissions, cy.Permissions = ada.Permissions, ada.Permissions
	started := ada.Slash("mastermind start").Answers(2)
	w.Says(started[1], "Use External Apps")
	m := w.Follow(ada, started[0]).By(bo).Miss(2)
	bos := m.Last
	w.Says(ada.Press(bottest.Tap(ada, ada.Press(started[0], "Keypad").Answer(), m.Secret), "Submit").Answer(), "Congratulations")
	if len(w.Message(bos.ID).Buttons()) == 0 {
		t.Error("Bo's board shrank for one that he cannot see")
	}

	ada.Slash("duel").Answer()
	bo.Press(w.Whispers(bo.Slash("duel"), "Ada invites anyone"), "Accept").Answer()
	w.DuelBoardOf(ada, w.Whispers(ada.Slash("duel"), "Ada against Bo")).Win()
	ada.Slash("duel", "opponent", cy).Answer()
	w.Says(cy.Press(w.Whispers(cy.Slash("duel"), "Ada invites you"), "Decline").Answer(), "Cy declined")
}

func TestTheDailyInADirectMessage(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada Example").InDM()
	w.Follow(ada, bottest.ViaMenu(ada, "Daily").Answer()).Win()
	w.Whispers(ada.Slash("daily"), "played today's daily")
	w.Pass(bottest.Day)
	won := w.Omits(w.Says(w.Follow(ada, ada.Slash("daily").Answer()).Win(), "2 days in a row"), "point", "of 1")
	if _, there := won.Button("Leaderboard"); there {
		t.Error("it offers a leaderboard that a direct message lacks")
	}
	w.EraseData(ada)
	w.WantNoTrace(ada.ID, ada.Name)
}
