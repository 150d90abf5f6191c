package app

import (
	"context"

	"mastermind/storage"
)

// SetWordsOnly chooses the caller's display, everywhere.
func (a *App) SetWordsOnly(ctx context.Context, c *Caller, on bool) error {
	return a.changePreferences(ctx, c, func(p *storage.Preferences) { p.WordsOnly = on })
}

// SetBoardLetters chooses whether the letters that the caller types are always the board's, everywhere.
func (a *App) SetBoardLetters(ctx context.Context, c *Caller, on bool) error {
	return a.changePreferences(ctx, c, func(p *storage.Preferences) { p.BoardLetters = on })
}

// changePreferences leaves no receipt: doing it twice does no harm, and the interaction may go on to make a move.
func (a *App) changePreferences(ctx context.Context, c *Caller, change func(*storage.Preferences)) error {
	return a.write(ctx, c.Player, func(t *txn) error {
		preferences := t.Preferences(c.Player)
		change(&preferences)
		t.PutPreferences(preferences)
		return nil
	})
}
