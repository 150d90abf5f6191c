package router

import (
	"slices"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/rank"
	"mastermind/game"
)

// ModeOption is read by Call.Choice.
func ModeOption() Option {
	return Option{Name: "mode", About: "mode", Kind: chat.StringOption, Choices: Names(modes())}
}

// LevelOption is read by Call.Choice too.
func LevelOption() Option {
	return Option{Name: "level", About: "level", Kind: chat.StringOption, Choices: []string{string(game.Low), string(game.High)}}
}

// Names returns values as an option's choices.
func Names[T ~string](values []T) (all []string) {
	for _, value := range values {
		all = append(all, string(value))
	}
	return all
}

func modes() (modes []game.Mode) {
	for _, rules := range game.Presets() {
		modes = append(modes, rules.Mode)
	}
	return slices.Compact(modes)
}

// PlayerOption names the player whom a moderator's tool is for.
func PlayerOption() Option {
	return Option{Name: "player", About: "player", Kind: chat.UserOption, Required: true}
}

// RankingOption is read by Call.Ranking.
func RankingOption() Option {
	return Option{Name: "board", About: "leaderboard", Kind: chat.StringOption, Choices: rankingNames()}
}

func rankingNames() (all []string) {
	for _, ranking := range rank.Leaderboards() {
		all = append(all, rank.LeaderboardName(ranking))
	}
	return all
}

// MostChoices is how many suggestions Discord takes.
const MostChoices = 25

// CooldownOption is read by Call.Seconds.
func CooldownOption(about string) Option {
	return Option{Name: "cooldown", About: about, Kind: chat.IntegerOption, Max: int(board.MaxCooldown.Seconds())}
}
