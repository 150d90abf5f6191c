package play

import "mastermind/bot/internal/core"

// The reasons.
const (
	TooManyBoards core.Reason = "too_many_boards"
	MakerGuesses  core.Reason = "maker_guesses"
	NotStarter    core.Reason = "not_starter"
)
