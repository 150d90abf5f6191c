package e2e

import (
	"testing"

	"mastermind/bot/internal/discordtest"
)

// viaMenu presses a button of the menu, on whichever of its screens it is.
func viaMenu(u user, label string) *discordtest.Call {
	screen := u.Slash("mastermind menu").Answer()
	for _, further := range []string{"More", "Settings"} {
		if _, there := screen.Button(label); !there {
			screen = u.Press(u.Slash("mastermind menu").Answer(), further).Answer()
		}
	}
	return u.Press(screen, label)
}

func TestTheMenusFirstScreenHasEightButtonsAtMost(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, u := range []user{w.NewUser("Ada"), w.newModerator("Mo"), w.NewUser("Bo").InDM()} {
		for _, private := range []bool{false, true, true} {
			if menu := u.Slash("mastermind menu").Answer(); len(menu.Buttons()) > 8 {
				t.Errorf("it has %v", labels(menu))
			}
			u.Slash("mastermind start", "private", private).Answer()
		}
	}
}
