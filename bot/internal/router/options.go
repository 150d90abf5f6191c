package router

import (
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/ui"
)

// ModeOption is read by Call.Choice.
func ModeOption() Option {
	return Option{Name: "mode", About: "mode", Kind: chat.StringOption, Choices: ui.Modes()}
}

// LevelOption is read by Call.Choice too.
func LevelOption() Option {
	return Option{Name: "level", About: "level", Kind: chat.StringOption, Choices: ui.Levels()}
}

// Names returns values as an option's choices.
func Names[T ~string](values []T) (all []string) {
	for _, value := range values {
		all = append(all, string(value))
	}
	return all
}

// PlayerOption names the player whom a moderator's tool is for.
func PlayerOption() Option {
	return Option{Name: "player", About: "player", Kind: chat.UserOption, Required: true}
}

// RankingOption is read by Call.Ranking.
func RankingOption() Option {
	return Option{Name: "board", About: "leaderboard", Kind: chat.StringOption, Choices: RankingNames()}
}

// RankingNames lists the values that Call.Ranking reads.
func RankingNames() (all []string) {
	for _, ranking := range rank.Leaderboards() {
		all = append(all, rank.LeaderboardName(ranking))
	}
	return all
}

// MostChoices is how many suggestions Discord takes.
const MostChoices = 25
