// Package menu is the menu, the help, and a player's own settings, with the mode and level of their channel's next games.
package menu

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/feature"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/ui"
)

// Feature lists what the package adds to the bot.
func Feature() feature.Feature {
	return feature.Feature{
		Commands: []router.Command{
			{Path: "mastermind menu", Run: handleMenu},
			{Path: "mastermind help", Run: handleHelp},
			{Path: "level", Run: handleLevel, Options: []router.Option{router.LevelOption()}},
		},
		Buttons: map[action.Action]router.Handler{
			action.Menu: handleMenu, action.More: handleMore, action.Dismiss: handleDismiss, action.Help: handleHelp, action.Scoring: handleScoring,
			action.Settings: handleSettings, action.Display: handleDisplay, action.Letters: handleLetters, action.NoChallenges: handleNoChallenges,
			action.Levels: handleLevels, action.Modes: handleModes, action.Choose: handleChoose, action.ChooseForChannel: handleChooseForChannel,
		},
		Samples: []func(ui.Renderer) []ui.Sample{samples},
	}
}
