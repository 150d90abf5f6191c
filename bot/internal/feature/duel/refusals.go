package duel

import "mastermind/bot/internal/core"

// Why a request is refused. Each names the text "refusal.VALUE".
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

// The reasons that concern open offers and rematches.
const (
	OfferStands   core.Reason = "offer_stands"
	OfferNotYours core.Reason = "offer_not_yours"
	Waits         core.Reason = "duel_waits"
	NoRematch     core.Reason = "no_rematch"
)

// The reasons that a challenge is not sent.
const (
	NoChallenges       core.Reason = "no_challenges"
	ChallengedTooOften core.Reason = "challenged_too_often"
	TooManyChallenges  core.Reason = "too_many_challenges"
)

// NothingToVoid refuses to void the duels of a player who has no rating.
const NothingToVoid core.Reason = "nothing_to_void"
