package main

import (
	"errors"
	"testing"
	"time"

	"mastermind/storage"
)

func TestAGameSurvivesBackupAndRestore(t *testing.T) {
	inEmptyFolder(t)
	t.Setenv("LC_ALL", "C")
	writeFile(t, "config.env", "DISCORD_TOKEN=\"broken\nstray\nLOG_LEVEL=loud")
	invoke(t.Context(), t, "", "play", "--mode", "classic").expect(0)
	t.Setenv("DATABASE", "mastermind-play.db")
	mastermind(t, "backup", "--", "-copy").expect(0, "Backed up mastermind-play.db", "Warning: config.env, line 2")

	t.Setenv("DATABASE", "restored.db")
	mastermind(t, "restore", "./-copy").expect(0, "Restored restored.db")
	mastermind(t, "restore", "./-copy").expect(exitFailure, "--force")
	mastermind(t, "restore", "./-copy", "--force").expect(0)
	mastermind(t, "restore", "--force", "config.env").expect(exitFailure, "config.env")
	mastermind(t, "restore", "--force", "./-copy").expect(0)

	mastermind(t, "play", "--database", "./restored.db").expect(exitFailure, "the bot's DATABASE")
	t.Setenv("DATABASE", "")
	invoke(t.Context(), t, "XXXX\n", "play", "--database", "restored.db").expect(0, "Invalid Color")
}

func TestRestoreSaysWhatItLosesAndKeepsABanHoweverOftenItRuns(t *testing.T) {
	inEmptyFolder(t)
	change := func(change func(*storage.Tx)) {
		store, err := storage.Open(t.Context(), "mastermind.db", nil)
		if err == nil {
			err = errors.Join(store.Update(t.Context(), 42, func(tx *storage.Tx) error { change(tx); return nil }), store.Close())
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	noon := storage.At(time.Now().Truncate(24 * time.Hour).Add(-12 * time.Hour))
	change(func(tx *storage.Tx) { tx.PutPulse(noon) })
	mastermind(t, "backup", "noon").expect(0)
	change(func(tx *storage.Tx) {
		tx.Bans().Put(7, storage.Ban{At: noon + 1})
		tx.Boards().Put(9, storage.Board{ID: 9})
	})
	mastermind(t, "restore", "noon").expect(exitFailure, "12:00 UTC", "Games that will be lost: 1", "bans (1)", "--force")
	// This is what a restore leaves if it is killed before it has worked in what it carries.
	if _, err := storage.Restore(t.Context(), "mastermind.db", "noon", storage.RestoreOptions{Force: true}); err != nil {
		t.Fatal(err)
	}
	before := readFile(t, "mastermind.db")
	mastermind(t, "restore", "noon").expect(exitFailure, "An earlier restore was cut short", "left alone")
	full := errors.New("the disk is full")
	_, err := storage.Restore(t.Context(), "mastermind.db", "noon", storage.RestoreOptions{Force: true, Finish: func() error { return full }})
	if !errors.Is(err, full) || readFile(t, "mastermind.db") != before {
		t.Errorf("a dry run, or one that could not finish the last (%v), changed the database", err)
	}
	for range 2 {
		mastermind(t, "restore", "--force", "noon").expect(0, "bans (1)")
	}
	change(func(tx *storage.Tx) {
		if _, banned := tx.Bans().Get(7); !banned {
			t.Error("the ban is lifted")
		}
	})
	t.Setenv("DATABASE", "elsewhere.db")
	mastermind(t, "restore", "noon").expect(0, "Nothing here tells what happened")
}
