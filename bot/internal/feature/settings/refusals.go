package settings

import "mastermind/bot/internal/core"

// Why a request is refused. Each names the text "refusal.VALUE".
const (
	EveryoneOrganises core.Reason = "everyone_organises"
	OrganiserDeleted  core.Reason = "organiser_deleted"
	PrizeOrganises    core.Reason = "prize_organises"
)
