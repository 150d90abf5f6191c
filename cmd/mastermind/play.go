package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"

	"mastermind/bot"
	"mastermind/game"
	"mastermind/storage"
)

func playCommand() command {
	return command{
		name:    "play",
		summary: "play in this terminal, with no token and no network",
		details: `Runs the same bot in this terminal, in a make-believe server. It opens on a menu,
or with --mode or --level on that game. An unfinished game is kept for next time.

Type a guess (CDAT), a button's number or label, or any slash command (/hint).
help explains the game, /commands lists the commands, and exit leaves.

It needs no settings, and refuses a bot's database. It follows LANG and
NO_COLOR, and saves pictures and exports in the folder ` + playFiles + `.`,
		prepare: func(flags *flag.FlagSet) action {
			mode := flags.String("mode", "", "start a game in this `MODE`: animals, classic, numbers or super")
			level := flags.String("level", "", "start a game at this `LEVEL`: low or high")
			database := flags.String("database", "mastermind-play.db", "the `FILE` that keeps these games")
			return func(ctx context.Context, p program, _ string) error {
				terminal := bot.Terminal{In: p.stdin, Out: p.stdout, FileDir: playFiles}
				rules, err := preset(cmp.Or(*mode, string(game.Animals)), cmp.Or(*level, string(game.High)))
				if err != nil {
					return newUsageError("play", err)
				}
				if *database == "" || strings.Contains(*database, "://") {
					return newUsageError("play", errors.New("--database must name a file"))
				}
				if *mode != "" {
					terminal.Mode = rules.Mode
				}
				if *level != "" {
					terminal.Level = rules.Level
				}
				return play(ctx, p, terminal, *database)
			}
		},
	}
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
