package e2e

import (
	"fmt"
	"regexp"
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
	for locale, want := range map[string]struct{ lastRule, others string }{
		"en-US": {"no two in a row", "… and 2 more"},
		"de":    {"nie zweimal in Folge", "… und 2 weitere"},
		"es-ES": {"nunca dos seguidos", "… y 2 más"},
		"fr":    {"jamais deux de suite", "… et 2 de plus"},
		"pt-BR": {"nunca dois seguidos", "… e mais 2"},
	} {
		mo.Locale = locale
		list := w.whispers(mo.Slash("mastermind-setup house-rules"), "\n"+want.others+"\n", "reset: true")
		wholeLine := regexp.MustCompile(`(?m)^<#\d+> · .+ · .+ · ` + want.lastRule + `$`)
		if listed := len(wholeLine.FindAllString(plain(list), -1)); listed != 25 {
			t.Errorf("%d channels are listed with all their rules, want 25:\n%s", listed, plain(list))
		}
	}
}
