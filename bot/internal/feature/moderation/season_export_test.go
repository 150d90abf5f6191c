package moderation_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mastermind/bot/internal/bottest"
)

func TestASeasonsExportListsTheBannedWithoutARank(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	cheat := w.Awarded(mo.Beside("Cheat"), 300)
	w.Whispers(mo.Slash("mastermind-mod ban", "player", cheat), "banned for good")
	wantRows := func(want ...string) {
		t.Helper()
		files := w.Whispers(mo.Slash("mastermind-mod export-season"), "so far").Files
		rows := strings.Split(strings.TrimSpace(string(files[0].Data)), "\n")[1:]
		if !slices.EqualFunc(rows, want, strings.HasPrefix) {
			t.Errorf("got %q, want %q", rows, want)
		}
	}
	banned := fmt.Sprintf("banned,Cheat,<@%d>,300,", cheat.ID)
	wantRows(banned)
	w.Awarded(mo.Beside("Ada"), 100)
	wantRows("1,Ada,", banned)
}
