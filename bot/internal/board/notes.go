package board

import (
	"slices"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/storage"
)

func notesView(t *core.Tx, b *core.Board, turns []game.Turn) (notes ui.Notes) {
	if t.Caller == nil {
		return notes
	}
	if i := b.NotesIndex(t.Caller.Player); i >= 0 {
		notes.Out, notes.Certain = b.Notes[i].Out, b.Notes[i].Certain
	}
	for _, turn := range turns {
		if turn.Clue.Right == 0 {
			notes.RuledOut += string(turn.Guess)
		}
	}
	return notes
}

// DropNotes forgets everyone's notes on a board, and with them those who did nothing else there.
func DropNotes(t *core.Tx, b *storage.Board) {
	for _, notes := range b.Notes {
		if notes.Player != b.Owner && !slices.ContainsFunc(b.Players, func(p storage.Player) bool { return p.ID == notes.Player }) {
			t.Plays(notes.Player).Delete(b.ID)
		}
	}
	b.Notes = nil
}
