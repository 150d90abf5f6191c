package storage

import (
	"bytes"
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
			wantRepair(t, path, RepairOptions{Backup: backup}, 0, "its key was found")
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

func TestRepairFitsOldRecordsToTheNewerOnes(t *testing.T) {
	onEachEngine(t, func(t *testing.T, newLocation func(testing.TB) string) {
		location, now := newLocation(t), At(time.Now())
		season := SeasonRanking.Of(24_000<<seasonResetBits + 1)
		running := Event{ID: 1, Stage: Running, Starts: now.Add(-3 * time.Hour), Ends: now.Add(-time.Hour), Timer: now.Add(-time.Hour)}
		pruned := running.Ends.Add(60 * 24 * time.Hour)
		edit(t, location, func(tx *Tx) {
			tx.PutSettings(Settings{Zone: "Asia/Tokyo", LastEvent: 1})
			tx.Events().Put(1, running)
			tx.Boards().Put(9, Board{ID: 9, Kind: ChannelBoard, Channel: 4, Timer: now, Players: []Player{{ID: 1, Name: "Ada"}, {ID: 2, Name: "Erased"}}})
			tx.Plays(1).Put(9, struct{}{})
			tx.Channels().Put(4, Channel{Board: 3})
			tx.Duels().Put(6, Duel{ID: 6, Stage: Running, Deadline: now})
			tx.Posts().Put(8, Post{ID: 8, Created: 50, Timer: 50})
			tx.Ranking(season).Put(Standing{1, 10, 1})
		})
		options := RepairOptions{BackupDir: t.TempDir()}
		daily := newBackupDir(location, options.BackupDir)
		kvtest.Must(t, Backup(t.Context(), location, daily.file(dailyFile, time.Now().Add(-48*time.Hour)), nil))
		edit(t, location, func(tx *Tx) {
			tx.PutTimer(Timer{pruned, repairedServer, TendEvent, 1})
			tx.PutTimer(Timer{now, repairedServer, SendPost, 8})
			tx.Events().Put(2, Event{ID: 2})
			tx.Deeds().Put(5, Deed{Action: "reset"})
			tx.Ranking(season).Put(Standing{1, 900, 2})
			tx.Ranking(season).Put(Standing{3, 20, 1})
			wreck(tx, tx.settings().prefix.with(0), tx.Events().prefix.with(1), tx.Boards().running.prefix.with(9),
				tx.Channels().prefix.with(4), tx.Duels().prefix.with(6), tx.Posts().prefix.with(8),
				tx.Standings(1).prefix.with(uint64(season)), tx.keys(tx.Ranking(season).order().first(1))[0])
		})
		kvtest.Must(t, Backup(t.Context(), location, daily.file(dailyFile, time.Now().Add(-time.Hour)), nil)) // with the damage

		wantRepair(t, location, options, 0, "event 1, of server or user 77: taken from")
		edit(t, location, func(tx *Tx) {
			s, _ := tx.Settings()
			if s.Zone != "Asia/Tokyo" || s.LastEvent != 2 || s.LastDeed != 5 || s.LastPost != 8 || !slices.Equal(s.Seasons, []Season{{Number: 24_000, Resets: 1}}) {
				t.Errorf("the settings are %+v", s)
			}
			if e, _ := tx.Events().Get(1); e.Stage != Finished || e.Timer != pruned {
				t.Errorf("the event would close again: %+v", e)
			}
			if b, _ := tx.Boards().Get(9); !slices.Equal(b.Players, []Player{{ID: 1, Name: "Ada"}, {}}) || !tx.TakeTimer(Timer{now, repairedServer, TendBoard, 9}) {
				t.Errorf("the board has an erased player, or no timer: %+v", b)
			}
			channel, _ := tx.Channels().Get(4)
			duel, _ := tx.Duels().Get(6)
			post, _ := tx.Posts().Get(8)
			if channel.Board != 9 || duel.Stage != Cancelled || post.Doubtful == 0 {
				t.Errorf("got %+v, %+v and %+v", channel, duel, post)
			}
			if due := tx.Timers(false, now, 10); !slices.Equal(due, []Timer{{50, repairedServer, SendPost, 8}}) {
				t.Errorf("the timers that are due are %v", due)
			}
			wantPlaces(t, tx.Ranking(season), []Place{{Standing{3, 20, 1}, 1, 0}, {Standing{1, 10, 1}, 2, 1}})
		})
	})
}

func TestRepairDiscardsOnlyWhenTold(t *testing.T) {
	onEachEngine(t, func(t *testing.T, newLocation func(testing.TB) string) {
		location := newLocation(t)
		edit(t, location, func(tx *Tx) {
			tx.Deeds().Put(3, Deed{Action: "reset"})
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
			if s, _ := tx.Settings(); s.LastDeed != 3 {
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
	for page := range 2 {
		path := stocked(t, tempPath(t), "old", 3)
		s, _ := runAsBot(t, path)
		putSealed(t, s, "again", 3)
		zeroHeader(t, path, page)
		if s.Probe(t.Context()) != nil {
			refused++
		}
		wantReport(t, path, Report{Records: 3, HeaderDamaged: true, Running: true})
	}
	if refused != 1 {
		t.Errorf("%d writes were refused, want just the one that would follow a lost commit", refused)
	}
}
