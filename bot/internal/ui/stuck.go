package ui

import (
	"slices"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
)

const (
	stuckMisfits = 3  // guesses in a row that do not fit the clues
	longGame     = 10 // guesses: a careful player hardly ever needs so many
)

// Stuck reports whether a running game should offer a hint that nobody has asked for.
func (b *Board) Stuck() bool {
	played := len(b.Turns)
	if !b.CanHint || b.Over() || played <= stuckMisfits || slices.Contains(b.Aided, played) {
		return false
	}
	for turn := played - stuckMisfits; turn < played; turn++ {
		if !b.Misfit(turn) {
			return played >= longGame
		}
	}
	return true
}

// stuckText names the buttons that give a hint.
func stuckText(r Renderer, b *Board, way string) string {
	if !b.Stuck() {
		return ""
	}
	return Small(r.Say("hint.stuck", "hint", way))
}

// HintButton offers the kinds of hint, with their price.
func HintButton(r Renderer, b *Board) chat.Button {
	return r.Button("hint", chat.Plain, action.Hints, action.IDArg(b.ID))
}
