package bot

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"sync"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/console"
	"mastermind/bot/internal/tui"
	"mastermind/game"
	"mastermind/storage"
)

// Terminal is where Play runs, and what it opens on.
type Terminal struct {
	In         io.Reader
	Out        io.Writer
	FullScreen bool   // otherwise it reads and writes lines
	FileDir    string // where the line mode saves attachments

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
	if t.FullScreen {
		return playOnFullScreen(ctx, t, store, log)
	}
	c := console.New(t.In, t.Out, t.FileDir)
	p := NewParts(store, c, time.Now, log)
	opening := console.MenuCommand
	if t.Mode != "" || t.Level != "" {
		opening = "/mastermind start " + string(t.Mode) + " " + string(t.Level)
	}
	return c.Run(ctx, console.Bot{Handle: p.handle, Commands: p.Router.Commands(), Work: p.workAlone}, opening)
}

// playOnFullScreen has the line mode's server behind it, but does not show that server's posts.
func playOnFullScreen(ctx context.Context, t Terminal, store *storage.Store, log *slog.Logger) error {
	server := console.New(nil, io.Discard, t.FileDir)
	p := NewParts(store, server, time.Now, log)
	var opening string
	if t.Mode != "" || t.Level != "" {
		opening = action.Start.ID(string(t.Mode), string(t.Level))
	}
	press := func(button string) chat.Reply {
		return p.handle(context.WithoutCancel(ctx), server.FullScreenPress(button))
	}

	var work sync.WaitGroup
	defer work.Wait()
	working, stop := context.WithCancel(ctx)
	defer stop()
	work.Go(func() { p.workAlone(working) })
	if err := tui.Run(ctx, tui.New(tui.Bot{Press: press, Mention: console.Mention, Language: server.Language(), Now: time.Now}, opening), t.In, t.Out); err != nil {
		return err
	}
	_, err := fmt.Fprintln(t.Out, server.Language().Say("console.goodbye"))
	return err
}

// workAlone runs the timers and posts of a bot that is never out of reach.
func (p Parts) workAlone(ctx context.Context) { p.Worker.Run(ctx, func() bool { return true }) }
