package moderation_test

import (
	"strings"
	"testing"

	"mastermind/bot/internal/bottest"
	"mastermind/game"
)

func TestInspectShowsASolverInEveryKindOfContest(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	cheat, ada := mo.Beside("Cheat"), mo.Beside("Ada")
	w.Whispers(bottest.Setup(bottest.ManagerBeside(mo), "Daily", "Mode", "classic"), "Saved")
	w.Whispers(mo.Slash("mastermind-mod inspect", "player", cheat), "No finished games", "No finished duels")
	for _, secret := range []game.Code{"VBOG", "BBVY", "OGBV"} {
		w.CopyCoach(w.DailyOf(cheat), secret)
		w.CopyCoach(w.Start(cheat, "mode", "classic", "private", true), secret)
		duel := w.DuelOn(cheat, ada, "mode", "classic")
		w.CopyCoach(w.DuelBoardOf(cheat, duel), secret)
		w.DuelBoardOf(ada, duel).Rig(secret).Miss(5)
		bottest.GiveUp(ada).Answer()
		w.Pass(bottest.Day)
	}
	running := w.DailyOf(cheat).Rig("VVOO")
	running.Guess("BVBV")

	w.Whispers(ada.Slash("mastermind-mod inspect", "player", cheat), "Manage Events")
	w.Whispers(ada.Slash("mastermind-mod leaderboard"), "Manage Events")
	w.Omits(w.Whispers(mo.Slash("mastermind-mod inspect", "player", cheat),
		"Season · 🔎 plays like a solver", "Daily · 🔎 plays like a solver", "Duels · 🔎 plays like a solver", "usually 20.0 s a guess",
		"never a verdict", "OGBV", "Ada · 3 duels: 3 won, 3 by forfeit"), "very quick", "BVBV", "VVOO")
	w.Omits(w.Whispers(mo.Slash("mastermind-mod inspect", "player", ada), "Duels · nothing unusual", "usually 0.0 s"), "🔎") // quick, but careless
	robot := mo.Beside("Robot")
	for _, secret := range []game.Code{"VBOG", "BBVY", "OGBV"} {
		w.Start(robot, "mode", "classic", "private", true).Rig(secret).Solve()
	}
	w.Whispers(mo.Slash("mastermind-mod inspect", "player", robot), "⏱️ very quick")
	for _, board := range []string{"season", "duels"} {
		w.Whispers(mo.Slash("mastermind-mod leaderboard", "board", board), "🔎 plays like a solver", "never a verdict")
		w.Omits(mo.Slash("leaderboard", "board", board).Answer(), "🔎")
	}
	w.Whispers(mo.Press(mo.Slash("mastermind-mod leaderboard", "board", "daily").Answer(), "Day before"), "Cheat", "🔎")
	if _, data := w.ExportOf(cheat); strings.Contains(string(data), "solver") {
		t.Error("the player's own export holds the evidence")
	}
}

func TestInspectShowsALongGamesWholeScore(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	ada := mo.Beside("Ada")
	w.Start(ada, "private", true).Rig("TSRP").Miss(24).Win()
	w.Whispers(mo.Slash("mastermind-mod inspect", "player", ada), "Solved in 25 guesses, or 2")
}

func TestInspectHidesTheScoreToBeatFromARival(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	ada := mo.Beside("Ada")
	w.DuelBoardOf(ada, w.DuelOn(mo, ada)).Rig("CDAT").Win()
	w.Omits(mo.Slash("mastermind-mod inspect", "player", ada).Answer(), "CDAT", "Solved")
	w.Whispers(mo.Slash("stats", "player", ada), "playing against them")
	w.Whispers(bottest.ManagerBeside(mo).Slash("mastermind-mod inspect", "player", ada), "CDAT", "Solved")
}
