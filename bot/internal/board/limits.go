package board

import (
	"time"

	"mastermind/bot/internal/core"
)

// How long things last.
const (
	IdleStop        = 30 * time.Minute // after this, anyone may stop a shared game
	IdleExpiry      = 7 * core.Day
	LateGuessWindow = 15 * time.Second // for guesses that were on their way when a shared game ended

	MaxCooldown = time.Hour
	Retention   = 90 * core.Day // from its end
)

// maxOpenedBoards bounds a member's OpenBoards.
const maxOpenedBoards = 40

// newcomerGames is how many games a player finishes before their boards stop saying how to read the clues.
const newcomerGames = 3
