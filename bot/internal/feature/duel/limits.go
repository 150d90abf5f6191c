package duel

import (
	"time"

	"mastermind/bot/internal/core"
)

// How long things last.
const (
	offerLength = time.Hour
	playTime    = core.Day
	retention   = 30 * core.Day
)

// How many things there can be.
const (
	MaxBoards      = 5
	maxOpenDuels   = 5
	MaxRatedPerDay = 3 // between one pair in a day
)
