package core

import (
	"context"

	"mastermind/storage"
)

// PlayerData is a sort of record that names players: how it is exported, and how it is erased. Any part may be nil.
type PlayerData struct {
	// Export returns what a scope holds of a player, to go into their JSON file under Key, or nil if there is nothing.
	Export func(ctx context.Context, a *App, scope, player uint64) (any, error)
	Key    string
	// BeforeErase comes first in an erasure, while the player's member record is still there.
	BeforeErase func(*Eraser, storage.Member)
	// Erase does a batch of records from an ID on, and returns the ID to go on from, or 0.
	Erase func(e *Eraser, from uint64) (next uint64)
}

// Eraser is one transaction's part of a player's erasure from a scope.
type Eraser struct {
	*Tx
	Player uint64
	Name   string
	Banned bool // what moderators need to inspect and correct their results stays until the ban ends, without their name
}

// Erasing is the Erase of one table, whose records it hands to erase.
func Erasing[R any](table func(*Tx) storage.Table[R], erase func(*Eraser, uint64, R)) func(*Eraser, uint64) uint64 {
	return func(e *Eraser, from uint64) uint64 {
		return VisitBatch(table(e.Tx), from, func(id uint64, record R) { erase(e, id, record) })
	}
}
