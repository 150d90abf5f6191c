package core

import (
	"errors"
	"time"
)

// ErrRepeated is the answer to an interaction that has already acted.
var ErrRepeated = errors.New("the interaction was delivered before")

// Reason is why a request is refused. It names the catalogue's message.
type Reason string

func (r Reason) Error() string { return string(r) }

// Refusal is a Reason with the particulars that its message names.
type Refusal struct {
	Reason
	Until   time.Time
	Limit   int
	Subject uint64 // a role or a channel
}

func (r Refusal) Unwrap() error { return r.Reason }

// ErrBotAbsent refuses what takes the bot as a member, in a server that has only its commands.
var ErrBotAbsent = errors.New("the bot is not in the server")

// The reasons that many features share.
const (
	Outdated          Reason = "outdated" // a command or button that this version does not know
	BadValue          Reason = "bad_value"
	Busy              Reason = "busy"
	ServerOnly        Reason = "server_only"
	NotModerator      Reason = "not_moderator"
	NotManager        Reason = "not_manager"
	StaleConfirmation Reason = "stale_offer"
	NoCoach           Reason = "no_coach"
	OwnOpponent       Reason = "own_opponent" // it would show a player the score that they have yet to beat
)

// ErrNotErased is an erasure that has failed in part, and is left to its timers.
var ErrNotErased = errors.New("the erasure is not finished")
