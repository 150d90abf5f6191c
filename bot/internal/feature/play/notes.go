package play

import (
	"context"
	"strings"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// maxNoteTakers is how many players can keep notes on one shared board.
const maxNoteTakers = 100

// TooManyNotes refuses notes on a board that has maxNoteTakers.
const TooManyNotes core.Reason = "too_many_notes"

// SetNote marks a symbol of a running board for the caller alone.
func SetNote(ctx context.Context, a *core.App, c *core.Caller, id uint64, letter string, note ui.Note) (ui.Board, error) {
	move, err := board.Change(ctx, a, c, id, func(t *core.Tx, b *core.Board) error {
		if len(letter) != 1 || !strings.Contains(b.Rules.Letters, letter) {
			return core.Outdated
		}
		i := b.NotesIndex(c.Player)
		if i < 0 {
			if len(b.Notes) >= maxNoteTakers {
				return core.Refusal{Reason: TooManyNotes, Limit: maxNoteTakers}
			}
			core.AddMember(t, c.Person(), nil)
			t.Plays(c.Player).Put(b.ID, struct{}{}) // so that an erasure finds them
			i, b.Notes = len(b.Notes), append(b.Notes, storage.Notes{Player: c.Player})
		}
		notes := &b.Notes[i]
		notes.Out, notes.Certain = strings.ReplaceAll(notes.Out, letter, ""), strings.ReplaceAll(notes.Certain, letter, "")
		switch note {
		case ui.StruckOut:
			notes.Out += letter
		case ui.Certain:
			notes.Certain += letter
		}
		return nil
	})
	return move.Board, err
}
