package app

import (
	"errors"
	"time"

	"mastermind/storage"
)

// ErrRepeated is the answer to an interaction that has already acted.
var ErrRepeated = errors.New("the interaction was delivered before")

// The store's failures that an answer tells apart.
var (
	ErrNotSaved    = storage.ErrNotSaved
	ErrUnconfirmed = storage.ErrUnconfirmed
	ErrDamaged     = storage.ErrDamaged
)

// ErrNotErased is an erasure that has failed in part, and is left to its timers.
var ErrNotErased = errors.New("the erasure is not finished")

// Reason is why a request is refused. It names the catalogue's message.
type Reason string

func (r Reason) Error() string { return string(r) }

// The reasons.
const (
	Outdated       Reason = "outdated" // a command or button that this version does not know
	Busy           Reason = "busy"
	ServerOnly     Reason = "server_only"
	NotModerator   Reason = "not_moderator"
	NotManager     Reason = "not_manager"
	BadValue       Reason = "bad_value"
	StaleOffer     Reason = "stale_offer"
	PointsBot      Reason = "points_bot"
	NoGame         Reason = "no_game"
	BoardLost      Reason = "board_lost"
	NotYours       Reason = "not_yours"
	GamesOff       Reason = "games_off"
	ModeratorsOnly Reason = "moderators_only"
	TooManyBoards  Reason = "too_many_boards"
	GameRunning    Reason = "game_running"
	MakerGuesses   Reason = "maker_guesses"
	CoolingDown    Reason = "cooling_down"
	TwiceInARow    Reason = "twice_in_a_row"
	NotStarter     Reason = "not_starter"
	HintRanked     Reason = "hint_ranked"
	HintNotStarter Reason = "hint_not_starter"
	NothingToSee   Reason = "nothing_to_review"
	NoCoach        Reason = "no_coach"
	NotFinished    Reason = "not_finished"

	DuelSelf     Reason = "duel_self"
	DuelBot      Reason = "duel_bot"
	DuelExists   Reason = "duel_exists"
	TooManyDuels Reason = "too_many_duels"
	DuelNotYours Reason = "duel_not_yours"
	DuelNotAsked Reason = "duel_not_asked"
	DuelAnswered Reason = "duel_answered"
	DuelOver     Reason = "duel_over"
	DuelPlayed   Reason = "duel_played"
	ErasedToday  Reason = "erased_today"

	NoEventName        Reason = "no_event_name"
	RankingIsSolo      Reason = "ranking_is_solo"
	CooldownIsTogether Reason = "cooldown_is_together"
	EveryoneOrganises  Reason = "everyone_organises"
	PrizeOrganises     Reason = "prize_organises"
	NoEvent            Reason = "no_event"
	NoLiveEvent        Reason = "no_live_event"
	InNoEvent          Reason = "in_no_event"
	TooManyEvents      Reason = "too_many_events"
	TooManyKept        Reason = "too_many_kept"
	EventElsewhere     Reason = "event_elsewhere"
	ChannelTaken       Reason = "channel_taken"
	EventLength        Reason = "event_length"
	EventOverlaps      Reason = "event_overlaps"
	EventTooLate       Reason = "event_too_late"
	EventNotOpen       Reason = "event_not_open"
	RoundOver          Reason = "round_over"
	EventOver          Reason = "event_over"
	EventFull          Reason = "event_full"
	EventPlayed        Reason = "event_played"
	NeedsRole          Reason = "needs_role"
	EntryRoleDeleted   Reason = "entry_role_deleted"
	AccountTooNew      Reason = "account_too_new"
	Disqualified       Reason = "disqualified"
	ErasedEntrant      Reason = "erased_entrant"
	NotEntered         Reason = "not_entered"
	NotDisqualified    Reason = "not_disqualified"
)

// Refusal is a Reason with the particulars that its message names.
type Refusal struct {
	Reason
	Until   time.Time
	Limit   int
	Subject uint64 // a role or a channel
}

func (r Refusal) Unwrap() error { return r.Reason }
