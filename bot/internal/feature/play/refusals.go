package play

import "mastermind/bot/internal/core"

// Why a request is refused. Each names the text "refusal.VALUE".
const (
	TooManyBoards core.Reason = "too_many_boards"
	MakerGuesses  core.Reason = "maker_guesses"
	NotStarter    core.Reason = "not_starter"
)
