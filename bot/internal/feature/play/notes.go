package app

import (
	"context"
	"slices"
	"strings"

	"mastermind/game"
	"mastermind/storage"
)

// maxNoteTakers is how many players can keep notes on one shared board.
const maxNoteTakers = 100

// TooManyNotes refuses notes on a board that has maxNoteTakers.
const TooManyNotes Reason = "too_many_notes"

// Note is what a player makes of a symbol. Buttons carry its number.
type Note int

// The notes.
const (
	Unmarked  Note = 0
	StruckOut Note = 1
	Certain   Note = 2
	RuledOut  Note = 3 // by a clue of nothing right, whatever the player has marked
)

// Notes is the caller's own, as letters.
type Notes struct{ out, certain, ruledOut string }

// On returns the note on a symbol.
func (n Notes) On(letter byte) Note {
	switch {
	case strings.IndexByte(n.ruledOut, letter) >= 0:
		return RuledOut
	case strings.IndexByte(n.out, letter) >= 0:
		return StruckOut
	case strings.IndexByte(n.certain, letter) >= 0:
		return Certain
	}
	return Unmarked
}

func (b *board) notesIndex(player uint64) int {
	return slices.IndexFunc(b.Notes, func(n storage.Notes) bool { return n.Player == player })
}

func (t *txn) notesView(b *board, turns []game.Turn) (notes Notes) {
	if t.caller == nil {
		return notes
	}
	if i := b.notesIndex(t.caller.Player); i >= 0 {
		notes.out, notes.certain = b.Notes[i].Out, b.Notes[i].Certain
	}
	for _, turn := range turns {
		if turn.Clue.Right == 0 {
			notes.ruledOut += string(turn.Guess)
		}
	}
	return notes
}

// SetNote marks a symbol of a running board for the caller alone.
func (a *App) SetNote(ctx context.Context, c *Caller, id uint64, letter string, note Note) (Board, error) {
	move, err := a.move(ctx, c, id, func(t *txn, b *board) error {
		if len(letter) != 1 || !strings.Contains(b.Rules.Letters, letter) {
			return Outdated
		}
		i := b.notesIndex(c.Player)
		if i < 0 {
			if len(b.Notes) >= maxNoteTakers {
				return Refusal{Reason: TooManyNotes, Limit: maxNoteTakers}
			}
			t.addMember(c.person(), nil)
			t.Plays(c.Player).Put(b.ID, struct{}{}) // so that an erasure finds them
			i, b.Notes = len(b.Notes), append(b.Notes, storage.Notes{Player: c.Player})
		}
		notes := &b.Notes[i]
		notes.Out, notes.Certain = strings.ReplaceAll(notes.Out, letter, ""), strings.ReplaceAll(notes.Certain, letter, "")
		switch note {
		case StruckOut:
			notes.Out += letter
		case Certain:
			notes.Certain += letter
		}
		return nil
	})
	return move.Board, err
}

// dropNotes forgets everyone's notes on a board, and with them those who did nothing else there.
func (t *txn) dropNotes(b *storage.Board) {
	for _, notes := range b.Notes {
		if notes.Player != b.Owner && !slices.ContainsFunc(b.Players, func(p storage.Player) bool { return p.ID == notes.Player }) {
			t.Plays(notes.Player).Delete(b.ID)
		}
	}
	b.Notes = nil
}
