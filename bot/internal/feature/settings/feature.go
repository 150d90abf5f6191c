// Package settings is what a server's managers choose: its zone, language, channels, roles and house rules.
package settings

import (
	"slices"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/feature"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/text"
)

// Feature lists what the package adds to the bot.
func Feature(texts *text.Catalogue) feature.Feature {
	languages := []chat.Choice{{Name: router.Translated(texts, "setup.auto_language"), Value: autoLanguage}}
	for _, l := range texts.Languages() {
		languages = append(languages, chat.Choice{Name: chat.Text{English: l.Say("language.name")}, Value: l.Tag})
	}
	off := router.Option{Name: "off", About: "off", Kind: chat.BooleanOption}
	titleRole := router.Option{Name: "role", About: "title_role", Kind: chat.RoleOption}
	return feature.Feature{
		Commands: []router.Command{
			{Path: "mastermind-setup show", Run: configure(nil)},
			{Path: "mastermind-setup timezone", Run: configure(setZone), Complete: handleCompleteZone, Options: []router.Option{
				{Name: "zone", About: "zone", Kind: chat.StringOption, Required: true, Autocomplete: true, Min: 1, Max: 64},
			}},
			{Path: "mastermind-setup language", Run: configure(setLanguage), Options: []router.Option{
				{Name: "language", About: "language", Kind: chat.StringOption, Required: true, Named: languages},
			}},
			{Path: "mastermind-setup defaults", Run: configure(setDefaults), Options: []router.Option{router.ModeOption(), router.LevelOption()}},
			{Path: "mastermind-setup daily", Run: configure(setDaily), Options: []router.Option{router.ModeOption(), router.LevelOption()}},
			{Path: resultsCommand, Run: configure(setResults), Options: []router.Option{{Name: "channel", About: "results", Kind: chat.ChannelOption}, off}},
			{Path: "mastermind-setup leaderboard", Run: configure(setLive), Options: []router.Option{
				{Name: "channel", About: "results", Kind: chat.ChannelOption}, router.RankingOption(), off,
			}},
			{Path: "mastermind-setup daily-role", Run: configure(setDailyRole), Options: []router.Option{titleRole, off}},
			{Path: "mastermind-setup champion-role", Run: configure(setChampionRole), Options: []router.Option{titleRole, off}},
			{Path: "mastermind-setup organiser", Run: configure(setOrganiser), Options: []router.Option{{Name: "role", About: "organiser", Kind: chat.RoleOption}, off}},
			{Path: "mastermind-setup house-rules", Run: handleServerRules, Options: houseRulesOptions()},
			{Path: houseRulesCommand, Run: configure(setHouseRules), Options: slices.Concat(
				[]router.Option{{Name: "channel", About: "channel", Kind: chat.ChannelOption, AnyChannel: true}}, houseRulesOptions(),
				[]router.Option{{Name: "reset", About: "reset_rules", Kind: chat.BooleanOption}},
			)},
		},
		Buttons:   map[action.Action]router.Handler{action.Recaps: handleStartRecaps},
		FollowUps: []router.FollowUp{offerRecap},
	}
}
