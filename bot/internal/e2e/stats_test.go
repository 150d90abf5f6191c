package e2e

import (
	"bytes"
	"image/png"
	"testing"

	"mastermind/bot/internal/chat"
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

	stats := w.says(statsShown(bo, "player", ada), "Games: 5", "Wins: 4", "Mean guesses: 8.50", "Mean adjusted",
		"Streak: 1", "Best streak: 1", "Duel rating: 1338?", "(#1)",
		"3 solo games · mean 7.00", "Solved in 3 (2×), 12+ (1×)", "1 solo game · mean 13.00 · adjusted 13.00")
	if len(stats.Files) != 1 || stats.Files[0].Description == "" {
		t.Fatalf("want one picture, with alt text; got %d files", len(stats.Files))
	}
	_, err := png.Decode(bytes.NewReader(stats.Files[0].Data))
	w.check(err)

	ada.BotPermissions &^= chat.AttachFiles
	if len(w.says(statsShown(ada), "Games: 5").Files) > 0 {
		t.Error("a picture is attached without the permission")
	}
	w.says(ada.InDM().Slash("stats").Answer(), "has not finished")
}
