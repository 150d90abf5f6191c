package e2e

import (
	"bytes"
	"image/png"
	"testing"

	"mastermind/bot/internal/board"
)

// statsShown types /stats. On a busy machine the picture takes long enough to come after a private placeholder.
func statsShown(u user, options ...any) message {
	call := u.Slash("stats", options...)
	if m := call.Answer(); !m.Private {
		return m
	}
	return call.Answers(2)[1]
}

func TestStatsSumUpAPlayer(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	w.whispers(bo.Slash("stats", "player", ada), "Ada has not finished a game")
	w.start(ada).miss(2).win()
	w.start(ada).miss(19).win()
	w.dailyOf(ada).miss(2).win()
	w.start(ada, "mode", "classic").miss(12)
	w.start(bo).miss(1).by(ada).win()
	w.duelForfeited(bo, ada)

	stats := w.says(statsShown(bo, "player", ada), "Games: 5", "Wins: 4", "fewest guesses: 3",
		"Streak: 1", "Best streak: 1", "Duel rating: 1338?", "(#1)",
		"3 solo games · mean 7.00", "Solved in 3 (2×), 12+ (1×)", "1 solo game · mean 13.00 · adjusted 13.00")
	w.omits(stats, "Mean guesses") // over modes with different pars
	if len(stats.Files) != 1 || stats.Files[0].Description == "" {
		t.Fatalf("want one picture, with alt text; got %d files", len(stats.Files))
	}
	_, err := png.Decode(bytes.NewReader(stats.Files[0].Data))
	w.check(err)

	w.says(ada.InDM().Slash("stats").Answer(), "has not finished")
}

func TestGettingBetterShows(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	for range 3 {
		w.omits(w.start(ada).rig("TSRP").miss(9).win(), "personal best")
	}
	w.says(w.start(ada).rig("TSRP").miss(5).win(), "Two personal bests")
	for range 2 {
		w.omits(w.start(ada).rig("TSRP").miss(5).win(), "personal best")
	}
	w.follow(ada, ada.Slash("puzzle").Answer()).win()
	w.says(statsShown(ada), "Getting better", "in the last 3 games", "par 5.77", "fewest guesses: 6", "Puzzle rating")
}

func TestPastGamesCanBeListedAndReviewed(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	w.whispers(viaMenu(ada, "My games"), "not finished a game here")
	w.start(ada, "mode", "numbers", "private", true).rig("1234").win()
	for range 10 {
		w.start(ada).win()
	}
	page := w.whispers(ada.Press(w.whispers(viaMenu(ada, "My games"), "Page 1 of 2"), "Next"), "11 Private game · Numbers")
	w.whispers(ada.Press(page, "11"), "Review", "1234")
	w.pass(board.Retention + 8*wholeDay)
	w.whispers(viaMenu(ada, "My games"), "not finished a game here")
}

func TestOnlyAPlayerSeesTheirTotalsAcrossServers(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, abroad := w.NewUser("Ada"), w.NewUser("Ada")
	abroad.ID = ada.ID
	for _, u := range []user{ada, abroad, ada.InDM()} {
		w.start(u).miss(1).win()
	}
	public := w.says(statsShown(ada), "Games: 1")
	w.whispers(ada.Press(public, "My totals"), "3 servers and chats", "Games: 3", "3 solo games")
	w.whispers(ada.Beside("Bo").Press(public, "My totals"), "not finished a game anywhere")
}
