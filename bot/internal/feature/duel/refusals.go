package duel

import "mastermind/bot/internal/core"

// The reasons.
const (
	Self         core.Reason = "duel_self"
	Bot          core.Reason = "duel_bot"
	Exists       core.Reason = "duel_exists"
	TooManyDuels core.Reason = "too_many_duels"
	NotYours     core.Reason = "duel_not_yours"
	NotAsked     core.Reason = "duel_not_asked"
	Answered     core.Reason = "duel_answered"
	Over         core.Reason = "duel_over"
	Played       core.Reason = "duel_played"
)
