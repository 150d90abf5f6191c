package settings_test

import (
	"fmt"
	"regexp"
	"testing"

	"mastermind/bot/internal/bottest"
)

func TestAChannelOverridesTheServersHouseRulesUntilItIsReset(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	elsewhere, thread, games := mo.InNewChannel(), mo.InNewThread(), fmt.Sprintf("<#%d>", mo.Channel)
	w.Whispers(mo.Slash("mastermind-setup house-rules"), "Anyone starts games", "No channel has rules of its own")

	w.Configured(mo, "channel", "games", "allowed")
	w.Says(w.Configured(mo, "house-rules", "games", "off", "cooldown", 60), "No games · 1 minute between guesses", games+" · Anyone starts games")
	w.Whispers(elsewhere.Slash("mastermind start"), "turned off")
	w.Whispers(elsewhere.InNewThread().Slash("play"), "turned off")
	w.Whispers(elsewhere.Slash("mastermind-setup show"), "Games: Off", "no rules of its own")
	w.Start(mo).Miss(2)
	w.Start(thread).Miss(2)

	w.Says(w.Configured(mo, "channel", "channel", elsewhere.Channel, "games", "allowed"), "Cooldown: 1 minute", "rules of its own")
	w.Says(w.Configured(mo, "channel", "reset", true), "Games: Off")
	w.Whispers(mo.InNewThread().Slash("mastermind start"), "turned off")
	w.Omits(w.Whispers(mo.Slash("mastermind-setup house-rules"), fmt.Sprintf("<#%d>", elsewhere.Channel)), games, "Saved")
}

func TestTheListOfHouseRulesFitsAMessageInEveryLanguage(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	for range 27 {
		w.Configured(mo.InNewChannel(), "channel", "games", "moderators", "cooldown", 3599, "alternate", true)
	}
	for locale, want := range map[string]struct{ lastRule, others string }{
		"en-US": {"no two in a row", "… and 2 more"},
		"de":    {"nie zweimal in Folge", "… und 2 weitere"},
		"es-ES": {"nunca dos seguidos", "… y 2 más"},
		"fr":    {"jamais deux de suite", "… et 2 de plus"},
		"pt-BR": {"nunca dois seguidos", "… e mais 2"},
	} {
		mo.Locale = locale
		list := w.Whispers(mo.Slash("mastermind-setup house-rules"), "\n"+want.others+"\n", "reset: true")
		wholeLine := regexp.MustCompile(`(?m)^<#\d+> · .+ · .+ · ` + want.lastRule + `$`)
		if listed := len(wholeLine.FindAllString(bottest.Plain(list), -1)); listed != 25 {
			t.Errorf("%d channels are listed with all their rules, want 25:\n%s", listed, bottest.Plain(list))
		}
	}
}
