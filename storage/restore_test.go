package storage

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"mastermind/storage/internal/kv"
	"mastermind/storage/internal/kvtest"
)

func TestRestoreOverwritesOnlyWhenTold(t *testing.T) {
	onEachEngine(t, func(t *testing.T, newLocation func(testing.TB) string) {
		source, target := stocked(t, tempPath(t), "saved", 5), stocked(t, newLocation(t), "current", 9)
		backup, current := backedUp(t, source), rawRecords(t, target)
		if err := restore(t.Context(), target, backup, false, nil); !errors.Is(err, ErrNotEmpty) {
			t.Errorf("Restore = %v, want ErrNotEmpty", err)
		}
		wantRawRecords(t, target, current)
		kvtest.Must(t, restore(t.Context(), target, backup, true, nil))
		wantRawRecords(t, target, rawRecords(t, source))

		unused := stocked(t, newLocation(t), "", 0)
		kvtest.Must(t, restore(t.Context(), unused, backup, false, nil))
	})
}

func TestRestoreRefusesWhileABotRuns(t *testing.T) {
	onEachEngine(t, func(t *testing.T, newLocation func(testing.TB) string) {
		backup, target := backedUp(t, stocked(t, tempPath(t), "saved", 5)), newLocation(t)
		s, _ := runAsBot(t, target)
		putSealed(t, s, "current", 9)
		wantMention(t, restore(t.Context(), target, backup, true, nil), "stop the bot")
		wantReport(t, target, Report{Records: 9, Running: true})
	})
}

func TestRestoreKeepsBotsOutAndCanBeInterrupted(t *testing.T) {
	onEachEngine(t, func(t *testing.T, newLocation func(testing.TB) string) {
		backup, target := backedUp(t, stocked(t, tempPath(t), "saved", 3000)), stocked(t, newLocation(t), "current", 9)
		current := rawRecords(t, target)
		ctx, cancel := context.WithCancel(t.Context())
		err := restore(ctx, target, backup, true, func(step string) func(done, total int64) {
			return func(_, _ int64) {
				if step != "Restoring" {
					return
				}
				if _, err := Open(ctx, target, nil); !errors.Is(err, kv.ErrInUse) {
					t.Errorf("a bot that started meanwhile got %v", err)
				}
				cancel()
			}
		})
		if !errors.Is(err, context.Canceled) {
			t.Errorf("Restore = %v, want it interrupted", err)
		}
		wantRawRecords(t, target, current)
		if isPath(target) {
			wantFolder(t, filepath.Dir(target), "games.db")
		}
	})
}

func TestRestoreVerifiesFirst(t *testing.T) {
	source := stocked(t, tempPath(t), "saved", 500)
	whole := fileBytes(t, backedUp(t, source))
	flipped := bytes.Clone(whole)
	flipped[len(whole)/2] ^= 4
	for name, c := range map[string]struct {
		content []byte
		message string
	}{
		"a flipped bit": {flipped, "damaged"},
		"cut short":     {whole[:len(whole)-1], "cut short"},
		"empty":         {nil, "not a Mastermind backup"},
		"a database":    {fileBytes(t, source), "not a Mastermind backup"},
		"newer":         {bytes.Replace(whole, []byte("backup 1"), []byte("backup 2"), 1), "newer version"},
	} {
		t.Run(name, func(t *testing.T) {
			file, target := tempPath(t), tempPath(t)
			kvtest.Must(t, os.WriteFile(file, c.content, 0o600))
			wantMention(t, restore(t.Context(), target, file, true, nil), file, c.message)
			wantFolder(t, filepath.Dir(target))
		})
	}
}

func TestRestoreKeepsEachReplacedFile(t *testing.T) {
	backup, target := backedUp(t, stocked(t, tempPath(t), "saved", 5)), stocked(t, tempPath(t), "current", 500)
	damaged := fileBytes(t, target)[:20_000]
	kvtest.Must(t, os.WriteFile(target, damaged, 0o600))
	_, err := Open(t.Context(), target, nil)
	wantMention(t, err, target, "mastermind restore")
	if err := restore(t.Context(), target, backup, false, nil); !errors.Is(err, ErrNotEmpty) {
		t.Errorf("Restore = %v, want ErrNotEmpty", err)
	}
	for range 2 {
		kvtest.Must(t, restore(t.Context(), target, backup, true, nil))
	}
	wantReport(t, target, Report{Records: 5})
	aside, _ := filepath.Glob(target + ".replaced-*") // the pattern is well formed
	if len(aside) != 2 || !bytes.Equal(fileBytes(t, aside[0]), damaged) {
		t.Errorf("kept %q, want the damaged file and the one after it", aside)
	}
}

func TestRestoredFileIsCompactAndForgetsWhatWasDeleted(t *testing.T) {
	path := stocked(t, tempPath(t), "erased", 5000)
	stocked(t, path, "kept", 5000)
	copied := tempPath(t)
	kvtest.Must(t, restore(t.Context(), copied, backedUp(t, path), false, nil))
	before, after := fileBytes(t, path), fileBytes(t, copied)
	if len(after) > len(before)/2 || bytes.Contains(after, []byte("erased")) {
		t.Errorf("a file of %d bytes was restored as %d, or with old values", len(before), len(after))
	}
}
