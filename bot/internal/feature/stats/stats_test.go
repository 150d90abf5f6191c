package stats_test

import (
	"bytes"
	"image/png"
	"strings"
	"testing"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/ui"
)

func TestStatsSumUpAPlayer(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	w.Whispers(bo.Slash("stats", "player", ada), "Ada has not finished a game")
	w.Start(ada).Miss(2).Win()
	w.Start(ada).Miss(19).Win()
	w.DailyOf(ada).Miss(2).Win()
	w.Start(ada, "mode", "classic").Miss(12)
	w.Start(bo).Miss(1).By(ada).Win()
	w.DuelForfeited(bo, ada)

	stats := w.Says(bottest.StatsShown(bo, "player", ada), "Codes broken: 4 of 5", "Duels won against players: 0 of 1", "fewest guesses: 3",
		"Daily streak: 1", "Duel rating: 1338", "rank 1", "Animals · 3 games alone", "Classic · 1 game alone, without hints\nAverage score: 13.00")
	if strings.Contains(stats.Content, "2×") {
		t.Error("the text repeats the picture")
	}
	if len(stats.Files) != 1 || !strings.Contains(stats.Files[0].Description, "3 (2×), 12+ (1×)") {
		t.Fatalf("want one picture, with alt text; got %d files", len(stats.Files))
	}
	_, err := png.Decode(bytes.NewReader(stats.Files[0].Data))
	w.Check(err)

	w.Says(ada.InDM().Slash("stats").Answer(), "has not finished")
}

func TestGettingBetterShows(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	for range 3 {
		w.Omits(w.Start(ada).Rig("TSRP").Miss(9).Win(), "personal best")
	}
	w.Says(w.Start(ada).Rig("TSRP").Miss(5).Win(), "A personal best")
	for range 2 {
		w.Omits(w.Start(ada).Rig("TSRP").Miss(5).Win(), "personal best")
	}
	w.Follow(ada, ada.Slash("puzzle").Answer()).Win()
	w.Says(bottest.StatsShown(ada), "Getting better", "in the last 3 games", "the coach: 5.77", "fewest guesses: 6", "Puzzle rating")
}

func TestPastGamesCanBeListedAndReviewed(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	w.Whispers(bottest.ViaMenu(ada, "My games"), "not finished a game here")
	w.Start(ada, "mode", "numbers", "private", true).Rig("1234").Win()
	for range 10 {
		w.Start(ada).Win()
	}
	page := w.Whispers(ada.Press(w.Whispers(bottest.ViaMenu(ada, "My games"), "Page 1 of 2"), "Next"), "11 Private game · Numbers")
	w.Whispers(ada.Press(page, "11"), "Review", "1234")
	w.Pass(board.Retention + 8*bottest.Day)
	w.Whispers(bottest.ViaMenu(ada, "My games"), "not finished a game here")
}

func TestALongPastGameShowsItsWholeScore(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	w.Start(ada).Rig("TSRP").Miss(24).Win()
	w.Whispers(bottest.ViaMenu(ada, "My games"), "Solved in 25 guesses, or 2")
}

func TestOnlyAPlayerSeesTheirTotalsAcrossServers(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada, abroad := w.NewUser("Ada"), w.NewUser("Ada")
	abroad.ID = ada.ID
	for _, u := range []discordtest.User{ada, abroad, ada.InDM()} {
		w.Start(u).Miss(1).Win()
	}
	public := w.Says(bottest.StatsShown(ada), "Codes broken: 1 of 1")
	w.Whispers(ada.Press(public, "My totals"), "3 servers and chats", "Codes broken: 3 of 3", "3 games alone")
	w.Whispers(ada.Beside("Bo").Press(public, "My totals"), "not finished a game anywhere")
}

func TestListsOfFinishedGamesShowTheTimeThatOrdersThem(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	ada := mo.Beside("Ada")
	m := w.Start(ada).Miss(1)
	w.Pass(bottest.Day)
	m.Win()
	w.Says(ada.Press(bottest.StatsShown(ada), "My games").Answer(), ui.Relative(w.Now()))
	w.Whispers(mo.Slash("mastermind-mod inspect", "player", ada), ui.Relative(w.Now()))
}
