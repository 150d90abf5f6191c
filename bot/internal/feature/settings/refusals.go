package settings

import "mastermind/bot/internal/core"

// The reasons.
const (
	EveryoneOrganises core.Reason = "everyone_organises"
	PrizeOrganises    core.Reason = "prize_organises"
)
