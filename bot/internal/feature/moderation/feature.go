// Package moderation is the moderators' tools that belong to no one contest: bans, inspections, corrections to a
// season, and the log of what they did.
package moderation

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature"
	"mastermind/bot/internal/router"
	"mastermind/storage"
)

// Feature lists what the package adds to the bot.
func Feature() feature.Feature {
	season := router.Option{Name: "season", About: "season", Kind: chat.StringOption, Choices: []string{"present", lastSeason}}
	return feature.Feature{
		Commands: []router.Command{
			{Path: "event log", Run: handleModeratorLog},
			{Path: "mastermind-mod ban", Run: handleBan, Options: []router.Option{
				router.PlayerOption(),
				{Name: "reason", About: "ban_reason", Kind: chat.StringOption, Min: 1, Max: core.MaxReason},
				{Name: "days", About: "ban_days", Kind: chat.IntegerOption, Min: 1, Max: MaxBanDays},
			}},
			{Path: "mastermind-mod unban", Run: handleUnban, Options: []router.Option{router.PlayerOption()}},
			{Path: "mastermind-mod bans", Run: handleBans},
			{Path: "mastermind-mod inspect", Run: handleInspect, Options: []router.Option{router.PlayerOption()}},
			{Path: "mastermind-mod leaderboard", Run: handleJudgedCommand, Options: []router.Option{
				{Name: "board", About: "leaderboard", Kind: chat.StringOption, Choices: judgedNames()},
			}},
			{Path: "mastermind-mod points", Run: handleAskPoints, Options: []router.Option{
				router.PlayerOption(),
				{Name: "amount", About: "amount", Kind: chat.IntegerOption, Required: true, Min: -MaxAdjustment, Max: MaxAdjustment},
				season,
			}},
			{Path: "mastermind-mod export-season", Run: handleExportSeason, Options: []router.Option{season}},
		},
		Buttons: map[action.Action]router.Handler{
			action.Log: handleModeratorLog, action.Bans: handleBans, action.JudgedPage: handleJudgedButton,
			action.Points: handleAdjustPoints, action.AskReset: handleAskReset, action.Reset: handleResetSeason,
		},
		Timers: map[storage.TimerKind]core.TimerWork{storage.LiftBan: onBanTimer},
	}
}
