package menu_test

import (
	"testing"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
)

func TestTheMenusFirstScreenHasEightButtonsAtMost(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for _, u := range []discordtest.User{w.NewUser("Ada"), w.NewModerator("Mo"), w.NewUser("Bo").InDM()} {
		for _, private := range []bool{false, true, true} {
			if menu := u.Slash("mastermind menu").Answer(); len(menu.Buttons()) > 8 {
				t.Errorf("it has %v", bottest.Labels(menu))
			}
			u.Slash("mastermind start", "private", private).Answer()
		}
	}
}
