package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"mastermind/bot"
	"mastermind/game"
	"mastermind/storage"
)

type playCommand struct {
	Database fileName `placeholder:"FILE" default:"mastermind-play.db" help:"the file that keeps these games (default ${default})"`
	Level    string   `placeholder:"LEVEL" help:"start a game at this level: low or high"`
	Mode     string   `placeholder:"MODE" help:"start a game in this mode: animals, classic, numbers or super"`
	Plain    bool     `help:"read and write lines, as through a pipe: for screen readers, and to rehearse an event"`
}

func (playCommand) Help() string {
	return `Plays on the whole screen, which lists its keys. It opens on a menu, or with --mode
or --level on that game. An unfinished game is kept for next time. It needs no
settings, refuses a bot's database, and follows LANG and NO_COLOR.

With --plain or a pipe, it is the whole bot in a make-believe server. Type a guess
(CDAT), a button's number or label, or any slash command; /commands lists them.
Pictures and exports go to the folder ` + playFiles + `.`
}

func (cmd playCommand) Run(ctx context.Context, p program) error {
	terminal := bot.Terminal{In: p.stdin, Out: p.stdout, FileDir: playFiles}
	_, attended := p.keyboard()
	terminal.FullScreen = attended && !cmd.Plain && os.Getenv("TERM") != "dumb"
	rules, err := preset(cmp.Or(cmd.Mode, string(game.Animals)), cmp.Or(cmd.Level, string(game.High)))
	if err != nil {
		return usageError{err}
	}
	if strings.Contains(string(cmd.Database), "://") {
		return usageError{errors.New("--database must name a file")}
	}
	if cmd.Mode != "" {
		terminal.Mode = rules.Mode
	}
	if cmd.Level != "" {
		terminal.Level = rules.Level
	}
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGHUP) // so that the terminal is restored
	defer stop()
	return play(ctx, p, terminal, string(cmd.Database))
}

const playFiles = "mastermind-files"

func play(ctx context.Context, p program, terminal bot.Terminal, database string) error {
	if isBotDatabase(database) {
		return fmt.Errorf("%s is the bot's DATABASE, and play would take the posts meant for Discord; name another with --database", database)
	}
	if err := bot.CheckOwner(ctx, database, storage.TerminalOwner); errors.Is(err, bot.ErrBotsDatabase) {
		return fmt.Errorf("%s: %w", database, err)
	} else if err != nil {
		return err
	}
	if terminal.FullScreen { // a line of the log would be lost in the screen, and spoil it
		stderr, held := p.stderr, &bytes.Buffer{}
		p.stderr = held
		defer func() { _, _ = held.WriteTo(stderr) }()
	}
	log := p.logger(slog.LevelWarn)
	store, err := storage.Open(ctx, database, log)
	if err != nil {
		return err
	}
	return errors.Join(unlessStopped(ctx, bot.Play(ctx, terminal, store, log)), store.Close())
}

// isBotDatabase reports whether DATABASE names this file, which cannot speak for itself before the bot's first
// start. Broken settings name nothing, and do not stop play.
func isBotDatabase(database string) bool {
	s, _ := readSources()
	c, _ := s.only("DATABASE")
	ours, ourErr := os.Stat(filepath.Dir(database))
	theirs, theirErr := os.Stat(filepath.Dir(c.database))
	return filepath.Base(database) == filepath.Base(c.database) && ourErr == nil && theirErr == nil && os.SameFile(ours, theirs)
}
