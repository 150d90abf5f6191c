package settings_test

import (
	"fmt"
	"regexp"
	"testing"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
)

const cooldown = "Wait between a player's guesses"

func allRules(u discordtest.User) *discordtest.Call {
	return u.PressID(bottest.Panel(u), action.HouseRules.ID())
}

// panelFor opens the panel of a channel that the user is not in.
func panelFor(u discordtest.User, channel uint64) discordtest.Message {
	return bottest.Form(u, allRules(u).Answer(), "Another channel", "Channel", channel).Answer()
}

func TestAChannelOverridesTheServersHouseRulesUntilItIsReset(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	elsewhere, thread, games := mo.InNewChannel(), mo.InNewThread(), fmt.Sprintf("<#%d>", mo.Channel)
	w.Whispers(allRules(mo), "Anyone starts games", "No channel has rules of its own")

	w.Configured(mo, "This channel", "Games", "moderators")
	w.Configured(mo, "This channel", "Games", "allowed")
	w.Whispers(bottest.Form(mo, allRules(mo).Answer(), "Whole server", "Games", "off", cooldown, 60), "Saved", "No games · 1 minute between guesses", games+" · Anyone starts games")
	w.Whispers(elsewhere.Slash("mastermind start"), "turned off")
	w.Whispers(elsewhere.InNewThread().Slash("play"), "turned off")
	w.Whispers(elsewhere.Slash("mastermind-setup"), "No games", "no house rules of its own")
	w.Start(mo).Miss(2)
	w.Start(thread).Miss(2)

	w.Whispers(bottest.Form(mo, panelFor(mo, elsewhere.Channel), "This channel", "Games", "allowed"), "1 minute between guesses", "has house rules of its own")
	w.Says(w.Configured(mo, "This channel", "Drop its own rules", true), "No games")
	w.Whispers(mo.InNewThread().Slash("mastermind start"), "turned off")
	w.Omits(w.Whispers(allRules(mo), fmt.Sprintf("<#%d>", elsewhere.Channel)), games, "Saved")
}

func TestTheListOfHouseRulesFitsAMessageInEveryLanguage(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	for range 14 {
		w.Configured(mo.InNewChannel(), "This channel", "Games", "moderators", cooldown, 1800, "No two guesses in a row", true)
	}
	for locale, want := range map[string]struct{ lastRule, others string }{
		"en-US": {"no two in a row", "… and 2 more"},
		"de":    {"nie zweimal in Folge", "… und 2 weitere"},
		"es-ES": {"nunca dos seguidos", "… y 2 más"},
		"fr":    {"jamais deux de suite", "… et 2 de plus"},
		"pt-BR": {"nunca dois seguidos", "… e mais 2"},
	} {
		mo.Locale = locale
		list := w.Whispers(allRules(mo), "\n"+want.others)
		wholeLine := regexp.MustCompile(`(?m)^<#\d+> · .+ · .+ · ` + want.lastRule + `$`)
		if listed := len(wholeLine.FindAllString(bottest.Plain(list), -1)); listed != 12 {
			t.Errorf("%d channels are listed with all their rules, want 12:\n%s", listed, bottest.Plain(list))
		}
	}
}
