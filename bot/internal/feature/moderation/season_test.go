package moderation_test

import (
	"testing"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/league"
)

func TestAResetGivesTheDaysCountedGamesBack(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	ada := mo.Beside("Ada")
	w.WantCountedGames(mo, league.CountedGames)
	w.WantCountedGames(ada, league.CountedGames)
	w.Whispers(mo.Press(mo.Press(bottest.Panel(mo), "Reset season").Answer(), "Reset the season"), "is empty")
	w.WantCountedGames(mo, league.CountedGames)
	w.DailyOf(ada).Win() // her first record of the new table is the daily's
	w.WantCountedGames(ada, league.CountedGames)
}

func TestAGameThatRunsThroughAResetStaysACountedOne(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	ada := mo.Beside("Ada")
	w.SoloPoints(ada)
	running := w.Start(ada, "private", true).Rig("CDAT").Miss(1)
	w.Whispers(mo.Press(mo.Press(bottest.Panel(mo), "Reset season").Answer(), "Reset the season"), "is empty")
	w.Says(running.Win(), "points")
	w.WantCountedGames(ada, league.CountedGames-1)
}
