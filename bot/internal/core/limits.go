package core

import "time"

// Day is 24 hours, for how long things last. The calendar's days are league.Day.
const Day = 24 * time.Hour

const (
	// Grace is the time to finish a game that was begun before a day or a season ended.
	Grace           = time.Hour
	serverRetention = 30 * Day // from the bot's removal, or from its last use if that is later
	// An interaction's token lives 15 minutes, and nothing is delivered again after that.
	receiptRetention = 20 * time.Minute
)

// How many things there can be.
const (
	MaxReason     = 100 // characters
	MaxNameLength = 32
	MaxLogEntries = 1000
	// BatchSize is how many records one housekeeping transaction changes, so that moves do not wait long behind it.
	BatchSize = 250
)

// RealShare is the part of a contest that an outage must take before it is given back: a tenth.
const RealShare = 10
