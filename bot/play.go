package bot

import (
	"context"
	"io"
	"log/slog"
	"time"

	"mastermind/bot/internal/console"
	"mastermind/game"
	"mastermind/storage"
)

// Terminal is where Play runs, and what it opens on.
type Terminal struct {
	In      io.Reader
	Out     io.Writer
	FileDir string // where attachments are saved

	// Setting either opens on a game instead of the menu.
	Mode  game.Mode
	Level game.Level
}

// Play runs the bot in a terminal, with no network, until the player leaves,
// the input ends or ctx does. It refuses a database that Run has used.
func Play(ctx context.Context, t Terminal, store *storage.Store, log *slog.Logger) error {
	if err := claim(ctx, store, storage.TerminalOwner); err != nil {
		return err
	}
	c := console.New(t.In, t.Out, t.FileDir)
	p := NewParts(store, c, time.Now, log)
	opening := console.MenuCommand
	if t.Mode != "" || t.Level != "" {
		opening = "/mastermind start " + string(t.Mode) + " " + string(t.Level)
	}
	work := func(ctx context.Context) { p.Worker.Run(ctx, func() bool { return true }) }
	return c.Run(ctx, console.Bot{Handle: p.handle, Commands: p.Router.Commands(), Texts: p.App.Texts, Work: work}, opening)
}
