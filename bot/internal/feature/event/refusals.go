package event

import "mastermind/bot/internal/core"

// Why a request is refused. Each names the text "refusal.VALUE".
const (
	NoEventName        core.Reason = "no_event_name"
	RankingIsSolo      core.Reason = "ranking_is_solo"
	CooldownIsTogether core.Reason = "cooldown_is_together"
	NoEvent            core.Reason = "no_event"
	NoLiveEvent        core.Reason = "no_live_event"
	InNoEvent          core.Reason = "in_no_event"
	TooManyEvents      core.Reason = "too_many_events"
	TooManyKept        core.Reason = "too_many_kept"
	Elsewhere          core.Reason = "event_elsewhere"
	ChannelTaken       core.Reason = "channel_taken"
	BadLength          core.Reason = "event_length"
	Overlaps           core.Reason = "event_overlaps"
	TooLate            core.Reason = "event_too_late"
	NotOpen            core.Reason = "event_not_open"
	Over               core.Reason = "event_over"
	Full               core.Reason = "event_full"
	Played             core.Reason = "event_played"
	NeedsRole          core.Reason = "needs_role"
	EntryRoleDeleted   core.Reason = "entry_role_deleted"
	AccountTooNew      core.Reason = "account_too_new"
	Disqualified       core.Reason = "disqualified"
	ErasedEntrant      core.Reason = "erased_entrant"
	NotEntered         core.Reason = "not_entered"
	NotDisqualified    core.Reason = "not_disqualified"
)
