// Package settings is what a server's managers choose: its zone, language, channels, roles and house rules.
// One panel shows it all, and opens a form for each group.
package settings

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/feature"
	"mastermind/bot/internal/router"
)

// Feature lists what the package adds to the bot.
func Feature() feature.Feature {
	return feature.Feature{
		Commands: []router.Command{{Path: "mastermind-setup", Run: handlePanel}},
		Buttons: map[action.Action]router.Handler{
			action.Setup: handlePanel, action.SetupForm: router.Form{Open: openForm, Save: saveForm}.Handle,
			action.HouseRules: handleHouseRules, action.PickChannel: router.Form{Open: askForChannel, Save: handlePickedChannel}.Handle,
			action.Recaps: handleStartRecaps,
		},
		FollowUps: []router.FollowUp{offerRecap},
	}
}
