package main

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"runtime/debug"
	"sync"

	"mastermind/bot"
	"mastermind/storage"
)

// gcPercent trades a few megabytes for fewer collections. The heap is small, but under load each collection
// scans the stacks of many goroutines.
const gcPercent = 140

type runCommand struct{}

func (runCommand) Help() string {
	return `Connects to Discord, registers the slash commands and serves games. It logs to
standard error, and makes a backup each day. In a terminal it asks for a missing
token, tests it, saves it in config.env and prints the invite link.

Ctrl-C or SIGTERM lets the answers in flight go out, then exits with 0. Games go
on after the next start. mastermind --help lists the settings.`
}

func (runCommand) Run(ctx context.Context, p program) (err error) {
	s, err := readSources()
	if err != nil {
		return err
	}
	c, err := s.all()
	log := p.logger(c.logLevel)
	for _, warning := range s.warnings {
		if warning == s.databaseWarning {
			log.Error(warning) // so that no LOG_LEVEL hides it
		} else {
			log.Warn(warning)
		}
	}
	if keyboard, attended := p.keyboard(); attended && errors.Is(err, errNoToken) {
		c.bot.Token, err = p.welcome(ctx, keyboard, c.bot)
		if c.logLevel == slog.LevelInfo { // or the link would scroll away
			log = p.logger(slog.LevelWarn)
		}
	}
	if err != nil {
		return err
	}

	mounted := containerMounts()
	if warning := mounted.gamesAtRisk(c); warning != "" {
		log.Error(warning)
	} else if warning := mounted.backupsAtRisk(c); warning != "" {
		log.Warn(warning)
	}
	if _, chosen := os.LookupEnv("GOGC"); !chosen {
		debug.SetGCPercent(gcPercent)
	}
	log.Info("opening the database", "version", c.bot.Version, "database", storage.Describe(c.database))
	store, err := openStore(ctx, c, log)
	if err != nil {
		return unlessStopped(ctx, err)
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	var upkeep sync.WaitGroup
	defer upkeep.Wait()
	running, stop := context.WithCancel(ctx)
	defer stop()
	upkeep.Go(func() { store.Maintain(running, c.backups(), bot.Erase) })

	if err := bot.Run(running, c.bot, store, log); unlessStopped(ctx, err) != nil {
		return err
	}
	log.Info("stopped")
	return nil
}

func openStore(ctx context.Context, c config, log *slog.Logger) (*storage.Store, error) {
	if file, err := storage.BackUpBeforeUpgrade(ctx, c.database, c.backups()); err != nil {
		return nil, err
	} else if file != "" {
		log.Info("made a backup before upgrading the database's format", "file", file)
	}
	return storage.Open(ctx, c.database, log)
}

// unlessStopped drops the error of work that was cut short on request.
func unlessStopped(ctx context.Context, err error) error {
	if ctx.Err() != nil && (errors.Is(err, context.Canceled) || errors.Is(err, context.Cause(ctx))) {
		return nil
	}
	return err
}
