package e2e

import (
	"fmt"
	"testing"
)

func TestAChannelOverridesTheServersHouseRulesUntilItIsReset(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	elsewhere, thread, games := mo.InNewChannel(), mo.InNewThread(), fmt.Sprintf("<#%d>", mo.Channel)
	w.whispers(mo.Slash("mastermind-setup house-rules"), "Anyone starts games", "No channel has rules of its own")

	w.configured(mo, "channel", "games", "allowed")
	w.says(w.configured(mo, "house-rules", "games", "off", "cooldown", 60), "No games · 1 minute between guesses", games+" · Anyone starts games")
	w.whispers(elsewhere.Slash("mastermind start"), "turned off")
	w.whispers(elsewhere.InNewThread().Slash("play"), "turned off")
	w.whispers(elsewhere.Slash("mastermind-setup show"), "Games: Off", "no rules of its own")
	w.start(mo).miss(2)
	w.start(thread).miss(2)

	w.says(w.configured(mo, "channel", "channel", elsewhere.Channel, "games", "allowed"), "Cooldown: 1 minute", "rules of its own")
	w.says(w.configured(mo, "channel", "reset", true), "Games: Off")
	w.whispers(mo.InNewThread().Slash("mastermind start"), "turned off")
	w.omits(w.whispers(mo.Slash("mastermind-setup house-rules"), fmt.Sprintf("<#%d>", elsewhere.Channel)), games, "Saved")
}

func TestTheListOfHouseRulesFitsAMessageInEveryLanguage(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	for range 27 {
		w.configured(mo.InNewChannel(), "channel", "games", "moderators", "cooldown", 3599, "alternate", true)
	}
	for _, locale := range []string{"en-US", "de", "es-ES", "fr", "pt-BR"} {
		mo.Locale = locale
		w.whispers(mo.Slash("mastermind-setup house-rules"), " 2", "reset: true")
	}
}
