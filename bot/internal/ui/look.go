package ui

import "mastermind/bot/internal/chat"

// Look is all that one kind of board shows differently. Its functions carry what only that kind knows of the board.
type Look struct {
	Title string // the catalogue's message
	// Next is the buttons that lead on from a finished board.
	Next func(Renderer, *Board) []chat.Button

	// The rest may be left out.

	// Label words a button for a board whose contest has a name, which does not say enough alone.
	Label func(r Renderer, name string) string
	// Beaten is set once the board's duel is lost, which a broken code must not hide.
	Beaten bool
	// Resizes is set if a finished board may offer a game of the next size up or down.
	Resizes bool
	// Occasion says what a board is part of.
	Occasion Wording
	// Aside stands below the guesses of a running game, with how an opponent is doing.
	Aside Wording
	// Remark follows the latest guess of a running game.
	Remark Wording
	// Standing follows a finished board's score, with what it means in its contest.
	Standing Wording
	// Outcome sums up a finished board in place of its score and points.
	Outcome Wording
	// Sequel follows the ending with where the contest stands.
	Sequel Wording
	// StopQuestion names what giving up costs.
	StopQuestion Wording
}

// Wording says one thing about a board.
type Wording func(Renderer, *Board) string

// Say is empty for a wording that is nil.
func (w Wording) Say(r Renderer, b *Board) string {
	if w == nil {
		return ""
	}
	return w(r, b)
}

// KindTitle names a board's kind.
func KindTitle(r Renderer, b *Board) string {
	if b.Direct {
		return r.Say("kind.direct")
	}
	return r.Say(b.Look.Title)
}
