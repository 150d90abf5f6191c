package app

import (
	"time"

	"mastermind/storage"
)

const day = 24 * time.Hour

// How long things last.
const (
	IdleStop        = 30 * time.Minute // after this, anyone may stop a shared game
	idleExpiry      = 7 * day
	grace           = time.Hour        // to finish a game begun before a day or a season ended
	lateGuessWindow = 15 * time.Second // for guesses that were on their way when a shared game ended
	duelOffer       = time.Hour
	duelLength      = day

	BoardRetention  = 90 * day // from its end
	dailyRetention  = 35 * day
	duelRetention   = 30 * day
	eventRetention  = 60 * day // from its end
	postRetention   = 7 * day
	serverRetention = 30 * day // from the bot's removal, or from its last use if that is later
	ErasureMemory   = storage.ErasureMemory
	// An interaction's token lives 15 minutes, and nothing is delivered again after that.
	receiptRetention = 20 * time.Minute
)

// How many things there can be.
const (
	maxPracticeBoards = 10 // unfinished, of one player in one server
	maxOpenedBoards   = 40
	MaxTypedCode      = 100 // characters
	MaxReason         = 100 // characters
	maxNameLength     = 32

	MaxDuelBoards = 5
	maxOpenDuels  = 5
	RatedDuels    = 3 // between one pair in a day

	MaxEventBoards      = 20
	MaxEventName        = 60
	MinEventLength      = 10 * time.Second
	MaxEventLength      = 31 * day
	MaxEventLead        = 365 * day
	MaxCooldown         = time.Hour
	MaxAccountDays      = 3650
	maxLiveEvents       = 25
	maxKeptEvents       = 2000
	maxListedPastEvents = 25
	maxEntrants         = 25_000 // so that the largest export fits an attachment
	maxRoleWinners      = 25
	maxLogEntries       = 1000
	MaxAdjustment       = 10_000
	maxExportGuesses    = 50_000

	// PageSize is the number of lines on a page of a table.
	PageSize = 10
	// batch is how many records one housekeeping transaction changes, so that moves do not wait long behind it.
	batch = 250
)
