package board

import "mastermind/bot/internal/core"

// Why a request is refused. Each names the text "refusal.VALUE".
const (
	NoGame          core.Reason = "no_game"
	NotFound        core.Reason = "board_lost"
	NotYours        core.Reason = "not_yours"
	GamesOff        core.Reason = "games_off"
	ModeratorsOnly  core.Reason = "moderators_only"
	CoolingDown     core.Reason = "cooling_down"
	TwiceInARow     core.Reason = "twice_in_a_row"
	Careless        core.Reason = "careless"
	RoundOver       core.Reason = "round_over"
	GameRunning     core.Reason = "game_running"
	NothingToReview core.Reason = "nothing_to_review"
	NotFinished     core.Reason = "not_finished"
)
