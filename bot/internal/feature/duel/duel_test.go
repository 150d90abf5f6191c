package duel_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/feature/duel"
	"mastermind/storage"
)

func TestWhoMayBeChallenged(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	bo, robot := ada.Beside("Bo"), ada.Beside("Robot")
	robot.Bot = true
	w.Whispers(ada.Slash("duel", "opponent", ada), "yourself")
	w.Whispers(ada.Slash("duel", "opponent", robot), "Other bots do not duel")
	offer := ada.Slash("duel", "opponent", bo).Answer()
	if offer.Private || len(offer.Pings) != 1 || offer.Pings[0] != bo.ID {
		t.Errorf("want a public offer that pings Bo alone: %+v", offer)
	}
	w.Whispers(ada.Slash("duel", "opponent", bo), "already have a duel")
	w.Whispers(bo.Slash("duel", "opponent", ada), "already have a duel")
	for range 5 {
		w.Says(ada.Beside("Cy").Slash("duel", "opponent", bo).Answer(), "invites you")
		w.Says(bo.Slash("duel", "opponent", ada.Beside("Di")).Answer(), "invites you")
	}
	w.Whispers(bo.Press(offer, "Accept"), "5 duels open")
	w.Pass(time.Hour)
	w.DuelOn(bo, ada)
}

func TestAnsweringAChallenge(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	bo, cy := ada.Beside("Bo"), ada.Beside("Cy")
	offer := func() discordtest.Message {
		return w.Says(ada.Slash("duel", "opponent", bo).Answer(), "invites you")
	}
	declined := offer()
	w.Whispers(cy.Press(declined, "Accept"), "two other players")
	w.Whispers(cy.Press(declined, "Decline"), "two other players")
	w.Whispers(ada.Press(declined, "Accept"), "for your opponent")
	w.Says(bo.Press(declined, "Decline").Answer(), "Bo declined")
	w.Whispers(bo.Press(declined, "Accept"), "answered already")
	w.Says(ada.Press(offer(), "Decline").Answer(), "Ada withdrew")

	expired := offer()
	w.SetClock(w.Now().Add(time.Hour))
	if m := w.Says(bo.Press(expired, "Accept").Answer(), "has expired"); !slices.Equal(bottest.Labels(m), []string{"Duel the bot"}) {
		t.Error("an expired offer keeps its buttons")
	}
	w.Whispers(ada.Slash("duel", "opponent", bo), "has not accepted 3 invitations")
	w.Pass(bottest.Day)
	accepted := offer()
	w.Restart()
	shown := bo.Press(accepted, "Accept").Answers(2)
	if pings := shown[1].Pings; len(pings) != 1 || pings[0] != ada.ID {
		t.Errorf("the acceptance pings %v", pings)
	}
	w.Whispers(ada.Press(accepted, "Decline"), "answered already")
	w.Whispers(cy.Press(shown[0], "Play"), "two other players")
}

func TestADuelOfEquallyManyGuessesSaysWhoPlayedBetter(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	duel := w.DuelOn(ada, bo, "mode", "classic")
	careful, careless := w.DuelBoardOf(ada, duel).Rig("RGBY"), w.DuelBoardOf(bo, duel).Rig("RGBY")
	careful.Guess("RRYG")
	careful.Win()
	careless.Guess("OOOO")
	careless.Win()
	w.Says(w.DuelPosted(ada.Channel, 0), "Both took as many guesses, but Ada chose better ones", "Bo lost the most with guess 1, OOOO. It could have been the code, but")
}

func TestTheLowerAdjustedTotalWins(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	duel := w.DuelOn(ada, bo, "mode", "classic", "boards", 2)
	first := w.DuelBoardOf(ada, duel).Rig("RGBY").Miss(1)
	w.Whispers(ada.Slash("hint", "kind", "count"), "no hints")
	w.Whispers(bo.PressID(duel, action.Keypad.ID(action.IDArg(first.ID))), "another player's")
	if w.DuelBoardOf(ada, duel).ID != first.ID {
		t.Fatal("Play dealt a second board")
	}
	w.Says(w.Follow(ada, ada.Press(first.Solve(), "Next board").Answer()).Rig("RYGO").Solve(), "Board 2 of 2")
	w.Whispers(ada.Press(duel, "Play"), "played all your boards")
	w.Restart()
	w.DuelBoardOf(bo, duel).Rig("VVOO").Miss(12)
	w.DuelBoardOf(bo, duel).Rig("OVOV").Win()
	w.Says(w.DuelPosted(ada.Channel, 0), "Ada wins the duel against Bo", "rating: 1662 (+162)", "rating: 1338 (-162)",
		"Board 1 · 13.00, not solved", "OVOV → ■ ■ ■ ■", "Bo lost the most", "on board 1")
	w.Says(ada.Slash("leaderboard", "board", "duels").Answer(), "1 Ada · 1662? (1 duel)", "2 Bo · 1338?", "few recent duels")
	w.Says(ada.Slash("leaderboard").Answer(), "Nobody has points")

	w.Pass(31 * bottest.Day)
	w.Whispers(ada.Press(duel, "Play"), "This duel is over")
	w.View(ada.Guild, func(tx *storage.Tx) {
		for range tx.Duels().All() {
			t.Error("an old duel is kept")
		}
	})
}

func TestEqualScoresDraw(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	duel := w.DuelOn(ada, bo)
	w.DuelBoardOf(ada, duel).Win()
	w.DuelBoardOf(bo, duel).Win()
	w.Says(w.DuelPosted(ada.Channel, 0), "no winner", "rating: 1500 (0)")
}

func TestLeavingADuelForfeits(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	duel := w.DuelOn(ada, bo, "boards", 3)
	staying := w.DuelBoardOf(ada, duel).Miss(1)
	w.DuelBoardOf(bo, duel).Miss(1)
	bottest.GiveUp(bo).Answer()
	w.Omits(w.Says(w.DuelPosted(ada.Channel, 0), "Ada wins", "Bo · did not finish", "not finished", "No rating won", "(-162)"), "16.00")
	w.Whispers(ada.Press(staying.Last, "A"), "counts against nobody")
	w.Omits(w.Says(ada.Slash("stats").Answer(), "Duels won against players: 1 of 1"), "Codes broken")
}

func TestADuelsTimeRunsOut(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	duel := w.DuelOn(ada, bo)
	w.DuelBoardOf(ada, duel).Miss(15)
	late := w.DuelBoardOf(bo, duel)
	w.SetClock(w.Now().Add(bottest.Day))
	w.Whispers(bo.Slash("guess", "code", string(late.Secret)), "did not count")
	w.Says(w.DuelPosted(ada.Channel, 0), "Ada wins", "Bo · did not finish", "Duel rating")

	w.DuelBoardOf(ada, w.DuelOn(ada, bo)).Miss(1)
	w.Omits(w.Says(w.DuelPosted(ada.Channel, bottest.Day), "no winner", "Ada · did not finish", "Bo · did not finish"), "Duel rating")
}

func TestPlayShowsAResultThatCannotBePosted(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	w.Forbid(ada.Channel, true)
	duel := w.DuelOn(ada, bo)
	w.DuelBoardOf(bo, duel)
	bottest.GiveUp(bo).Answer()
	w.Pass(0)
	w.Whispers(ada.Press(duel, "Play"), "Ada wins")
}

func TestAPairsDuelsStopCountingForTheDay(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	pair := [2]discordtest.User{w.NewUser("Ada")}
	pair[1] = pair[0].Beside("Bo")
	for i := range duel.MaxRatedPerDay {
		w.Says(w.DuelForfeited(pair[i%2], pair[1-i%2]), "Duel rating")
	}
	offer := w.Says(pair[0].Slash("duel", "opponent", pair[1]).Answer(), "Unrated")
	pair[1].Press(offer, "Decline").Answer()
	w.Omits(w.DuelForfeited(pair[0], pair[1]), "Duel rating")
	w.Says(w.DuelForfeited(pair[0], pair[0].Beside("Cy")), "Duel rating")
	w.ReachUTC("2025-03-13 00:00")
	w.Says(w.DuelForfeited(pair[0], pair[1]), "Duel rating")
}

func TestARatingSettlesWithPlayAndLoosensWithout(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	pair := [2]discordtest.User{w.NewUser("Ada")}
	pair[1] = pair[0].Beside("Bo")
	for i := range 16 {
		w.Pass(bottest.Day / duel.MaxRatedPerDay)
		duel := w.DuelOn(pair[0], pair[1])
		w.DuelBoardOf(pair[i%2], duel).Miss(1).Solve()
		w.DuelBoardOf(pair[1-i%2], duel).Miss(1)
		bottest.GiveUp(pair[1-i%2]).Answer()
	}
	w.Omits(w.Says(pair[0].Slash("leaderboard", "board", "duels").Answer(), "(16 duels)"), "? (")
	w.Pass(2 * 365 * bottest.Day)
	w.Says(pair[0].Slash("leaderboard", "board", "duels").Answer(), "? (16 duels)")
}

func TestAPesteredPlayerRefusesAllChallenges(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	troll := w.NewUser("Troll")
	ada := troll.Beside("Ada")
	withdrawn := troll.Press(troll.Slash("duel", "opponent", ada).Answer(), "Decline").Answer()
	settings := w.Whispers(ada.Press(withdrawn, "Refuse all duels"), "Nobody can invite you")
	w.Whispers(troll.Slash("duel", "opponent", ada), "not taking duels")
	ada.Press(ada.Slash("duel", "opponent", troll).Answer(), "Decline").Answer()
	if _, data := w.ExportOf(ada); !strings.Contains(string(data), `"refuses_challenges": true`) {
		t.Error("the export lacks the choice")
	}
	w.Whispers(ada.Press(settings, "Allow duels"), "can invite you to a duel again")
	w.Says(troll.Slash("duel", "opponent", ada).Answer(), "invites you")
}

func TestAModeratorVoidsAPlayersDuels(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	ada, bo := mo.Beside("Ada"), mo.Beside("Bo")
	w.Whispers(mo.Slash("mastermind-mod void-duels", "player", ada), "no rating")
	w.DuelForfeited(ada, bo)
	w.Whispers(bo.Slash("mastermind-mod void-duels", "player", ada), "Manage Events")
	question := w.Whispers(mo.Slash("mastermind-mod void-duels", "player", ada), "still kept: 1")
	w.Whispers(mo.Press(question, "Void the duels"), "Duels voided: 1")
	w.Says(bo.Slash("leaderboard", "board", "duels").Answer(), "Nobody has a rating")
	w.Whispers(mo.Slash("event log"), "Voided the duels of Ada")
}

func TestTheLargestDuelResultIsPostedWhole(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser(strings.Repeat("*", 32))
	bo := ada.Beside(strings.Repeat("🦜", 32))
	offer := w.DuelOn(ada, bo, "boards", duel.MaxBoards)
	for range duel.MaxBoards {
		w.DuelBoardOf(ada, offer).Miss(15)
		w.DuelBoardOf(bo, offer).Miss(15)
	}
	if rows := len(regexp.MustCompile(`\b[A-Z]{4}\b`).FindAllString(bottest.Plain(w.DuelPosted(ada.Channel, 0)), -1)); rows != 2*15*duel.MaxBoards {
		t.Errorf("the result shows %d guesses", rows)
	}
}
