package board

import "mastermind/bot/internal/core"

// MayInspect reports whether a moderator may look at another player's board.
func MayInspect(t *core.Tx, b *core.Board) bool {
	return (b.Kind.Hidden == nil || !b.Kind.Hidden(t, b)) && !HoldsScoreToBeat(t, b)
}

// HoldsScoreToBeat reports whether a board holds a score that the caller has yet to beat, in a duel or a match.
func HoldsScoreToBeat(t *core.Tx, b *core.Board) bool {
	return b.Kind.ToBeat != nil && b.Kind.ToBeat(t, b)
}
