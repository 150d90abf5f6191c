package storage

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"mastermind/storage/internal/kv"
	"mastermind/storage/internal/kvtest"
)

const repairedServer = 77

// edit changes the server's records, and leaves the location closed.
func edit(t *testing.T, location string, change func(*Tx)) {
	t.Helper()
	s := openLocation(t, location)
	defer s.Close()
	inScope(t, s, repairedServer, change)
}

// wreck damages records beyond what their checksums can mend.
func wreck(tx *Tx, keys ...key) {
	for _, k := range keys {
		tx.fail(tx.writer.Put(k, []byte("rotten")))
	}
}

func wantRepair(t *testing.T, location string, options RepairOptions, left int, phrases ...string) RepairReport {
	t.Helper()
	if options.BackupDir == "" {
		options.BackupDir = t.TempDir()
	}
	report, err := Repair(t.Context(), location, options, nil)
	kvtest.Must(t, err)
	said := strings.Join(report.Actions, "\n")
	for _, phrase := range phrases {
		if !strings.Contains(said, phrase) {
			t.Errorf("%q is missing from:\n%s", phrase, said)
		}
	}
	if after, err := Check(t.Context(), location, nil); err != nil || report.Left != left || after.Damaged != left {
		t.Errorf("Repair left %d and Check finds %d (%v), want %d:\n%s", report.Left, after.Damaged, err, left, said)
	}
	return report
}

func TestUnflipMendsEveryOneBitAndNoTwo(t *testing.T) {
	k := []byte("the key")
	whole := slices.Concat(k, seal(k, []byte("a short value")))
	flipped := func(bits ...int) kv.Record {
		b := bytes.Clone(whole)
		for _, bit := range bits {
			b[bit/8] ^= 1 << (bit % 8)
		}
		return kv.Record{Key: b[:len(k)], Value: b[len(k):]}
	}
	for first := range 8 * len(whole) {
		if r, ok := undoBitFlip(flipped(first)); !ok || !bytes.Equal(slices.Concat(r.Key, r.Value), whole) {
			t.Fatalf("bit %d was not put back", first)
		}
		for second := range first {
			if _, ok := undoBitFlip(flipped(first, second)); ok {
				t.Fatalf("bits %d and %d were taken for one", first, second)
			}
		}
	}
}

func TestRepairPutsAFlippedBitBack(t *testing.T) {
	onEachEngine(t, func(t *testing.T, newLocation func(testing.TB) string) {
		location := newLocation(t)
		edit(t, location, func(tx *Tx) { tx.PutSettings(Settings{Zone: "Europe/Berlin"}) })
		want := rawRecords(t, location)
		var bad []byte
		edit(t, location, func(tx *Tx) {
			damage(tx, tx.settings().prefix.with(0))
			bad = bytes.Clone(tx.getSealed(tx.settings().prefix.with(0)))
		})
		wantReport(t, location, Report{Records: 1, Damaged: 1, Damage: "the settings, of server or user 77"})
		edit(t, location, func(tx *Tx) { damage(tx, key(formatKey)) })

		report := wantRepair(t, location, RepairOptions{}, 0, "the settings, of server or user 77: one flipped bit", "format version: one")
		wantRawRecords(t, location, want)
		if kept := fileBytes(t, report.Kept); !bytes.Contains(kept, fmt.Appendf(nil, "%x", bad)) {
			t.Errorf("the damaged bytes are not in:\n%s", kept)
		}
		if again := wantRepair(t, location, RepairOptions{}, 0); again.Kept != "" || again.Actions != nil {
			t.Errorf("a sound database gave %+v", again)
		}
	})
}

func TestRepairMendsDamagedKeysInAFile(t *testing.T) {
	for damagedKey, oneBit := range map[string]bool{"key00005": true, "Key00004": true, "key0000t": true, "zzz00004": false, "key00003": false} {
		path := stocked(t, tempPath(t), "old", 10)
		want, backup := rawRecords(t, path), backedUp(t, path)
		kvtest.Must(t, os.WriteFile(path, bytes.ReplaceAll(fileBytes(t, path), []byte("key00004"), []byte(damagedKey)), 0o600))
		if oneBit {
			wantRepair(t, path, RepairOptions{}, 0, "one flipped bit")
		} else {
			wantRepair(t, path, RepairOptions{}, 1, "left as it is")
			wantRepair(t, path, RepairOptions{Backup: backup}, 0, "found unchanged")
		}
		wantRawRecords(t, path, want)
	}
}

func TestRepairRebuildsWhatIsDerived(t *testing.T) {
	onEachEngine(t, func(t *testing.T, newLocation func(testing.TB) string) {
		location, id, timer := newLocation(t), DuelRanking.Of(0), Timer{5, repairedServer, CloseDay, 3}
		edit(t, location, func(tx *Tx) {
			for player := range uint64(5) {
				tx.Ranking(id).Put(Standing{player + 1, 100 * int(player), 2})
				tx.Members().Put(player+1, Member{})
			}
			tx.PutTimer(timer)
			tx.Plays(1).Put(9, struct{}{})
			tx.Memberships(1).Put(repairedServer, struct{}{})
			tx.Servers().Put(repairedServer, Server{})
		})
		want := rawRecords(t, location)
		edit(t, location, func(tx *Tx) {
			r := tx.Ranking(id)
			wreck(tx, tx.Standings(2).prefix.with(uint64(id)), tx.keys(r.order().first(1))[0], tx.keys(r.rankIndex(byScore).first(1))[0],
				timer.key(), tx.Plays(1).prefix.with(9), tx.Memberships(1).prefix.with(repairedServer), tx.Servers().prefix.with(repairedServer))
		})
		wantRepair(t, location, RepairOptions{}, 0, "a leaderboard score of user 2", "a leaderboard line of user 5")
		wantRawRecords(t, location, want)
	})
}

// scratch damages two bytes in the middle of records, which their checksums cannot mend but still identify.
func scratch(tx *Tx, keys ...key) {
	for _, k := range keys {
		value := bytes.Clone(tx.getSealed(k))
		value[1], value[2] = ^value[1], ^value[2]
		tx.fail(tx.writer.Put(k, value))
	}
}

func TestRepairTakesNoRecordThatHasChangedSinceTheBackup(t *testing.T) {
	onEachEngine(t, func(t *testing.T, newLocation func(testing.TB) string) {
		location := newLocation(t)
		edit(t, location, func(tx *Tx) {
			tx.Events().Put(1, Event{ID: 1, Stage: Running})
			tx.Entrants(1).Put(7, Entrant{Wins: 1})
			tx.Holders().Put(3, Holders{Players: []uint64{7}})
			tx.LogEntries().Put(1, LogEntry{Action: "unchanged"})
			tx.Memberships(7).Put(repairedServer, struct{}{})
		})
		old := backedUp(t, location)
		edit(t, location, func(tx *Tx) {
			tx.Events().Put(1, Event{ID: 1, Stage: Cancelled})
			tx.Entrants(1).Put(7, Entrant{Wins: 1, Award: 25})
			tx.Holders().Put(3, Holders{Players: []uint64{8}})
			tx.PutTimer(Timer{9, repairedServer, AdvanceEvent, 1})
			tx.Memberships(8).Put(repairedServer, struct{}{})
		})
		want, current := rawRecords(t, location), backedUp(t, location)
		edit(t, location, func(tx *Tx) {
			scratch(tx, tx.Events().prefix.with(1), tx.Entrants(1).prefix.with(7), tx.Holders().prefix.with(3), tx.LogEntries().prefix.with(1))
		})
		wantRepair(t, location, RepairOptions{Backup: old}, 3, "event 1, of server or user 77: left as it is", "log, of server or user 77: found unchanged")
		wantRepair(t, location, RepairOptions{Backup: current}, 0)
		wantRawRecords(t, location, want)
	})
}

func TestRepairFindsARecentRecordInTheJournal(t *testing.T) {
	path, folder := tempPath(t), t.TempDir()
	s := openLocation(t, path)
	s.KeepJournal(folder)
	inScope(t, s, repairedServer, func(tx *Tx) { tx.Holders().Put(3, Holders{Event: 1}) })
	inScope(t, s, repairedServer, func(tx *Tx) { tx.Holders().Put(3, Holders{Event: 2}) })
	kvtest.Must(t, s.Close())
	want := rawRecords(t, path)
	edit(t, path, func(tx *Tx) { scratch(tx, tx.Holders().prefix.with(3)) })
	wantRepair(t, path, RepairOptions{BackupDir: folder}, 0, "found unchanged in the journal")
	wantRawRecords(t, path, want)
}

func TestRepairFitsOldSettingsToTheNewerRecords(t *testing.T) {
	onEachEngine(t, func(t *testing.T, newLocation func(testing.TB) string) {
		location := newLocation(t)
		edit(t, location, func(tx *Tx) { tx.PutSettings(Settings{Zone: "Asia/Tokyo", LastEvent: 1}) })
		options := RepairOptions{BackupDir: t.TempDir()}
		daily := newBackupDir(location, options.BackupDir)
		kvtest.Must(t, backUp(t.Context(), location, daily.file(dailyFile, time.Now().Add(-48*time.Hour)), nil))
		edit(t, location, func(tx *Tx) {
			tx.Events().Put(2, Event{ID: 2})
			tx.Posts().Put(8, Post{ID: 8})
			tx.LogEntries().Put(5, LogEntry{Action: "reset"})
			tx.Ranking(SeasonRanking.Of(24_000<<seasonResetBits + 1)).Put(Standing{1, 900, 2})
			wreck(tx, tx.settings().prefix.with(0))
		})
		kvtest.Must(t, backUp(t.Context(), location, daily.file(dailyFile, time.Now().Add(-time.Hour)), nil)) // with the damage

		wantRepair(t, location, options, 0, "the settings, of server or user 77: taken from")
		edit(t, location, func(tx *Tx) {
			s, _ := tx.Settings()
			if s.Zone != "Asia/Tokyo" || s.LastEvent != 2 || s.LastLogEntry != 5 || s.LastPost != 8 || !slices.Equal(s.Seasons, []Season{{Number: 24_000, Resets: 1}}) {
				t.Errorf("the settings are %+v", s)
			}
		})
	})
}

func TestATimerWithADamagedKeyIsSetAgainAndDoesNotFire(t *testing.T) {
	onEachEngine(t, func(t *testing.T, newLocation func(testing.TB) string) {
		location, right := newLocation(t), Timer{500, repairedServer, AdvanceEvent, 1}
		edit(t, location, func(tx *Tx) {
			tx.Events().Put(1, Event{ID: 1, Stage: Running, Timer: right.Due})
			for _, wrong := range []Timer{{500, repairedServer, AdvanceEvent, 7}, {500, repairedServer, ErasePlayer, 99}} {
				tx.fail(tx.writer.Put(wrong.key(), seal(right.key(), nil)))
			}
			if due := tx.Timers(false, 1000, 0); len(due) > 0 {
				t.Errorf("%v would fire", due)
			}
		})
		wantReport(t, location, Report{Records: 3, Damaged: 2, Stuck: 1})
		wantRepair(t, location, RepairOptions{}, 0, "its key may be wrong", "lost timers: 1 set again")
		wantReport(t, location, Report{Records: 2})
		edit(t, location, func(tx *Tx) {
			if due := tx.Timers(false, 1000, 0); !slices.Equal(due, []Timer{{AtOnce, repairedServer, AdvanceEvent, 1}}) {
				t.Errorf("the timers are %v", due)
			}
		})
	})
}

func TestRepairDiscardsOnlyWhenTold(t *testing.T) {
	onEachEngine(t, func(t *testing.T, newLocation func(testing.TB) string) {
		location := newLocation(t)
		edit(t, location, func(tx *Tx) {
			tx.LogEntries().Put(3, LogEntry{Action: "reset"})
			wreck(tx, tx.settings().prefix.with(0), tx.Members().prefix.with(5), tx.scoped('~'))
		})
		before := rawRecords(t, location)
		if report := wantRepair(t, location, RepairOptions{}, 3, "statistics of user 5", "an unknown kind"); report.Kept != "" {
			t.Errorf("%s was kept, though nothing changed", report.Kept)
		}
		_, err := Repair(t.Context(), location, RepairOptions{Backup: filepath.Join(t.TempDir(), "mistyped"), Discard: true}, nil)
		wantMention(t, err, "mistyped")
		wantRawRecords(t, location, before)

		wantRepair(t, location, RepairOptions{Discard: true}, 0, "discarded")
		edit(t, location, func(tx *Tx) {
			if s, _ := tx.Settings(); s.LastLogEntry != 3 {
				t.Errorf("the log would be overwritten: %+v", s)
			}
		})
	})
}

func TestRepairRefusesWhatIsNotItsToChange(t *testing.T) {
	t.Parallel()
	missing, held, newer := tempPath(t), tempPath(t), tempPath(t)
	openLocation(t, held)
	edit(t, newer, func(tx *Tx) { tx.fail(tx.writer.Put([]byte(formatKey), sealFormat(formatVersion+1))) })
	for path, want := range map[string]string{missing: "no database", held: "stop the bot", newer: "newer version"} {
		_, err := Repair(t.Context(), path, RepairOptions{Discard: true}, nil)
		wantMention(t, err, want)
	}
	wantFolder(t, filepath.Dir(missing))
}

func TestCheckListsOnlySoMuch(t *testing.T) {
	path := tempPath(t)
	edit(t, path, func(tx *Tx) {
		for player := range uint64(maxListed + 3) {
			wreck(tx, tx.Members().prefix.with(player))
		}
	})
	report, err := Check(t.Context(), path, nil)
	if lines := strings.Split(report.Damage, "\n"); err != nil || len(lines) != maxListed+1 || lines[maxListed] != "3 more" {
		t.Errorf("Check = %+v, %v", report, err)
	}
}

func zeroHeader(t *testing.T, path string, page int) {
	t.Helper()
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	kvtest.Must(t, err)
	defer f.Close()
	_, err = f.WriteAt(make([]byte, os.Getpagesize()), int64(page*os.Getpagesize()))
	kvtest.Must(t, err)
}

func TestDamagedHeaderIsReportedUntilRepaired(t *testing.T) {
	for page := range 2 {
		path := stocked(t, tempPath(t), "old", 3)
		stocked(t, path, "again", 3)
		zeroHeader(t, path, page)
		wantReport(t, path, Report{Records: 3, HeaderDamaged: true})
		s, stop := runAsBot(t, path)
		putSealed(t, s, "over the header", 3)
		wantReport(t, path, Report{Records: 3, HeaderDamaged: true, Running: true})
		stop()
		wantRepair(t, path, RepairOptions{}, 0, "header")
		wantReport(t, path, Report{Records: 3})

		zeroHeader(t, path, page)
		wantRepair(t, path, RepairOptions{}, 0, "header")
		wantReport(t, path, Report{Records: 3})
	}
}

func TestHeaderDamagedUnderARunningBot(t *testing.T) {
	refused := 0
	compact := func(s *Store, ctx context.Context) error { return s.Compact(ctx, nil) }
	for i, write := range slices.Repeat([]func(*Store, context.Context) error{(*Store).Probe, compact}, 2) {
		page := i / 2
		path := stocked(t, tempPath(t), "old", 3)
		s, _ := runAsBot(t, path)
		putSealed(t, s, "again", 3)
		zeroHeader(t, path, page)
		if write(s, t.Context()) != nil {
			refused++
		}
		wantReport(t, path, Report{Records: 3, HeaderDamaged: true, Running: true})
	}
	if refused != 2 {
		t.Errorf("%d writes were refused, want just the one of each kind that would follow a lost commit", refused)
	}
}
