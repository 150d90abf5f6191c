// Package duel is two players who each break codes of their own, and whose lower adjusted total wins.
//
// A duel is offered and answered (offer.go), played on ordinary private boards (board.go), decided (result.go), rated
// (rating.go) and posted (post.go). Moderators can void it (void.go). data.go exports and erases it, and upkeep.go
// brings it through an outage or a restore. A duel with the bot (bot.go) is only a board, and shares the wording of the result.
//
// Each side has its own secrets: someone who knows a secret can pick guesses that look unlucky, and beat perfect play.
package duel

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature"
	"mastermind/bot/internal/outbox"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// Feature lists what the package adds to the bot.
func Feature() feature.Feature {
	return feature.Feature{
		Commands: []router.Command{
			{Path: "duel", Run: handleOffer, Options: []router.Option{
				{Name: "opponent", About: "opponent", Kind: chat.UserOption}, router.ModeOption(), router.LevelOption(),
				{Name: "boards", About: "duel_boards", Kind: chat.IntegerOption, Min: 1, Max: MaxBoards},
			}},
			{Path: "mastermind-mod void-duels", Run: handleAskVoid, Options: []router.Option{router.PlayerOption()}},
		},
		Buttons: map[action.Action]router.Handler{
			action.Opponents: handleOpponents, action.BotDuel: handleBotDuel,
			action.OpenDuel: handleOpenOffer, action.Rematch: handleRematch, action.Accept: handleAnswer, action.Decline: handleAnswer,
			action.Duel: handlePlay, action.VoidDuels: handleVoid,
		},
		Boards:  map[storage.BoardKind]*core.Kind{storage.DuelBoard: kind(), storage.BotDuelBoard: botKind()},
		Timers:  map[storage.TimerKind]core.TimerWork{storage.ExpireDuel: expire, storage.LapseOffer: lapse},
		Posts:   outbox.Kinds{storage.DuelPost: {Read: readPost, Kept: isKept}, storage.LapsedOfferEdit: {Read: readLapsedOffer, Optional: true}},
		Data:    map[storage.ErasureStep]core.PlayerData{storage.EraseDuels: playerData()},
		Samples: []func(ui.Renderer) []ui.Sample{samples},
	}
}
