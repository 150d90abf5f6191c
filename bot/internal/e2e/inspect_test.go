package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"mastermind/game"
	"mastermind/game/solver"
)

// copyCoach plays a classic board with the coach's moves, at a person's pace.
func (w *world) copyCoach(m *match, secret game.Code) {
	w.t.Helper()
	rules, err := game.Preset(game.Classic, game.High)
	w.check(err)
	coach, err := solver.New(rules)
	w.check(err)
	var turns []game.Turn
	for m.rig(secret); !slices.Contains(m.tried, secret); {
		guess := coach.Suggest(turns)
		w.setClock(w.now().Add(20 * time.Second))
		m.guess(guess)
		turns = append(turns, game.Turn{Guess: guess, Clue: rules.Score(secret, guess)})
	}
}

func TestInspectShowsASolverInEveryKindOfContest(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	cheat, ada := mo.Beside("Cheat"), mo.Beside("Ada")
	w.whispers(managerBeside(mo).Slash("mastermind-setup daily", "mode", "classic"), "Saved")
	w.whispers(mo.Slash("mastermind-mod inspect", "player", cheat), "No finished games", "No finished duels")
	for _, secret := range []game.Code{"VBOG", "BBVY", "OGBV"} {
		w.copyCoach(w.dailyOf(cheat), secret)
		w.copyCoach(w.start(cheat, "mode", "classic", "private", true), secret)
		duel := w.duelOn(cheat, ada, "mode", "classic")
		w.copyCoach(w.duelBoardOf(cheat, duel), secret)
		w.duelBoardOf(ada, duel).rig(secret).miss(5)
		giveUp(ada).Answer()
		w.pass(wholeDay)
	}
	running := w.dailyOf(cheat).rig("VVOO")
	running.guess("BVBV")

	w.whispers(ada.Slash("mastermind-mod inspect", "player", cheat), "Manage Events")
	w.whispers(ada.Slash("mastermind-mod leaderboard"), "Manage Events")
	w.omits(w.whispers(mo.Slash("mastermind-mod inspect", "player", cheat),
		"Season · 🔎 plays like a solver", "Daily · 🔎 plays like a solver", "Duels · 🔎 plays like a solver", "usually 20.0 s a guess",
		"never a verdict", "OGBV", "Ada · 3 duels: 3 won, 3 by forfeit"), "very quick", "BVBV", "VVOO")
	w.omits(w.whispers(mo.Slash("mastermind-mod inspect", "player", ada), "Duels · nothing unusual", "usually 0.0 s"), "🔎") // quick, but careless
	robot := mo.Beside("Robot")
	for _, secret := range []game.Code{"VBOG", "BBVY", "OGBV"} {
		w.start(robot, "mode", "classic", "private", true).rig(secret).solve()
	}
	w.whispers(mo.Slash("mastermind-mod inspect", "player", robot), "⏱️ very quick")
	for _, board := range []string{"season", "duels"} {
		w.whispers(mo.Slash("mastermind-mod leaderboard", "board", board), "🔎 plays like a solver", "never a verdict")
		w.omits(mo.Slash("leaderboard", "board", board).Answer(), "🔎")
	}
	w.whispers(mo.Press(mo.Slash("mastermind-mod leaderboard", "board", "daily").Answer(), "Day before"), "Cheat", "🔎")
	if _, data := w.exportOf(cheat); strings.Contains(string(data), "solver") {
		t.Error("the player's own export holds the evidence")
	}
}

func TestInspectHidesTheScoreToBeatFromARival(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	ada := mo.Beside("Ada")
	w.duelBoardOf(ada, w.duelOn(mo, ada)).rig("CDAT").win()
	w.omits(mo.Slash("mastermind-mod inspect", "player", ada).Answer(), "CDAT", "Solved")
	w.whispers(mo.Slash("stats", "player", ada), "playing against them")
	w.whispers(managerBeside(mo).Slash("mastermind-mod inspect", "player", ada), "CDAT", "Solved")
}
