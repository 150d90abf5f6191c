package event

import (
	"time"

	"mastermind/bot/internal/core"
)

// Retention is how long an event is kept whole after its end.
const Retention = 60 * core.Day

// How many things there can be.
const (
	MaxBoards           = 20
	MaxName             = 60
	MinLength           = 10 * time.Second
	MaxLength           = 31 * core.Day
	MaxLead             = 365 * core.Day
	MaxAccountDays      = 3650
	MaxLiveEvents       = 25
	maxKeptEvents       = 2000
	maxListedPastEvents = 25
	maxEntrants         = 25_000 // so that the largest export fits an attachment
)
