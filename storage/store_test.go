package storage

import (
	"bytes"
	"log/slog"
	"net"
	"os"
	"strings"
	"testing"
	"time"

	"mastermind/storage/internal/kv"
	"mastermind/storage/internal/kvtest"
)

func TestProbeCommits(t *testing.T) {
	onEachEngine(t, func(t *testing.T, newLocation func(testing.TB) string) {
		s := openLocation(t, newLocation(t))
		commits := 0
		s.OnCommit(func(time.Duration) { commits++ })
		if err := s.Probe(t.Context()); err != nil || commits != 1 {
			t.Errorf("Probe = %v after %d commits, want one", err, commits)
		}
	})
}

func TestOnlyOpeningRaisesAnOlderFormat(t *testing.T) {
	onEachEngine(t, func(t *testing.T, newLocation func(testing.TB) string) {
		location, backup := stocked(t, newLocation(t), "old", 3), tempPath(t)
		edit(t, location, func(tx *Tx) { tx.fail(tx.writer.Put([]byte(formatKey), sealFormat(1))) })
		kvtest.Must(t, backUp(t.Context(), location, backup, nil))
		restored := newLocation(t)
		kvtest.Must(t, restore(t.Context(), restored, backup, false, nil))

		for _, location := range []string{location, restored} {
			_, err := Check(t.Context(), location, nil)
			kvtest.Must(t, err)
			if got := formatAt(t, location); !bytes.Equal(got, sealFormat(1)) {
				t.Errorf("before it is opened, the format is %x", got)
			}
			kvtest.Must(t, openLocation(t, location).Close())
			if got := formatAt(t, location); !bytes.Equal(got, sealFormat(formatVersion)) {
				t.Errorf("after it was opened, the format is %x", got)
			}
		}
	})
}

func formatAt(t *testing.T, location string) (value []byte) {
	engine, err := openEngine(t.Context(), location, slog.New(slog.DiscardHandler), func(time.Duration) {})
	kvtest.Must(t, err)
	kvtest.Must(t, engine.View(t.Context(), func(r kv.Reader) error {
		stored, err := r.Get([]byte(formatKey))
		value = bytes.Clone(stored)
		return err
	}))
	kvtest.Must(t, engine.Close())
	return value
}

func TestUnreadableFormatIsRefusedUntouched(t *testing.T) {
	for name, c := range map[string]struct {
		value  []byte
		advice string
	}{
		"newer":   {sealFormat(formatVersion + 1), "newer version"},
		"damaged": {append(sealFormat(formatVersion), 0), "mastermind restore"},
		"missing": {nil, "mastermind restore"},
	} {
		t.Run(name, func(t *testing.T) {
			path := stocked(t, tempPath(t), "old", 3)
			s := openLocation(t, path)
			kvtest.Must(t, s.engine.Update(t.Context(), 0, func(w kv.Writer) error {
				if c.value == nil {
					return w.Delete([]byte(formatKey))
				}
				return w.Put([]byte(formatKey), c.value)
			}))
			kvtest.Must(t, s.Close())
			before := fileBytes(t, path)

			_, err := Open(t.Context(), path, nil)
			wantMention(t, err, path, c.advice)
			_, err = Check(t.Context(), path, nil)
			wantMention(t, err, path, c.advice)
			if !bytes.Equal(fileBytes(t, path), before) {
				t.Error("the file was changed")
			}
		})
	}
}

func TestPasswordIsNeverShown(t *testing.T) {
	// A server that hangs up, so that well-formed URLs fail too.
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	kvtest.Must(t, err)
	defer listener.Close()
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			conn.Close()
		}
	}()
	backup := backedUp(t, stocked(t, tempPath(t), "old", 1))
	t.Chdir(t.TempDir())
	for _, location := range []string{
		"postgres://ada:hunter2@HOST/games",
		"postgresql://HOST/games?password=hunter2",
		"postgres://ada:x@hunter2@HOST/games",
		"postgres://ada:1/hunter2@HOST/games",
		"postgres://ada:hunter2%zz@HOST/games",
		"postgres://ada:hunter2@HOST/games?sslmode=sometimes",
		"postgres://ada:hunter2",
		"postgres://HOST?password=hunter2@x",
		"postgres://HOST/games&password=hunter2",
		"postgres://HOST/games?search_path=a?password=hunter2",
		"postgres:/ada:hunter2@HOST/games",
		"POSTGRES://ada:hunter2@HOST/games",
		"mysql://ada:hunter2@HOST/games",
		"ada:hunter2@HOST/games",
		"user=ada password=hunter2",
	} {
		location = strings.Replace(location, "HOST", listener.Addr().String(), 1)
		_, openErr := Open(t.Context(), location, nil)
		_, checkErr := Check(t.Context(), location, nil)
		for _, err := range []error{
			openErr, checkErr, backUp(t.Context(), location, "new", nil), restore(t.Context(), location, backup, true, nil),
		} {
			if err == nil || strings.Contains(err.Error()+Describe(location), "hunter2") {
				t.Errorf("%s is described as %s, and gave %v", location, Describe(location), err)
			}
		}
	}
	wantFolder(t, ".")
}

func TestDescribe(t *testing.T) {
	for location, want := range map[string]string{
		"games.db":                   "games.db",
		`C:\Users\ada@home\games.db`: `C:\Users\ada@home\games.db`,
		"postgres://ada:p%40ss@db:5433/games?sslmode=require&search_path=bot": "postgres://ada@db:5433/games?search_path=bot",
	} {
		if got := Describe(location); got != want {
			t.Errorf("Describe(%s) = %s, want %s", location, got, want)
		}
	}
}

func TestAnUpgradeIsBackedUpAndRevivesWhatWasStuck(t *testing.T) {
	onEachEngine(t, func(t *testing.T, newLocation func(testing.TB) string) {
		location, backups := newLocation(t), Backups{t.TempDir(), 7}
		edit(t, location, func(tx *Tx) {
			tx.Events().Put(1, Event{ID: 1, Stage: Running})
			tx.Brackets().Put(1, Bracket{Ends: 5})
			tx.Duels().Put(9, Duel{ID: 9, Stage: Running})
			tx.fail(tx.writer.Put([]byte(formatKey), sealFormat(2)))
		})
		wantReport(t, location, Report{Records: 3, Stuck: 3})

		blocked := tempPath(t)
		kvtest.Must(t, os.WriteFile(blocked, nil, 0o600))
		_, err := BackUpBeforeUpgrade(t.Context(), location, Backups{blocked, 7})
		wantMention(t, err, "BACKUP_DIR")
		file, err := BackUpBeforeUpgrade(t.Context(), location, backups)
		kvtest.Must(t, err)
		kvtest.Must(t, openLocation(t, location).Close())
		wantReport(t, location, Report{Records: 6})
		if again, err := BackUpBeforeUpgrade(t.Context(), location, backups); again != "" || err != nil {
			t.Errorf("an upgraded database gave %q, %v", again, err)
		}

		back := tempPath(t)
		kvtest.Must(t, restore(t.Context(), back, file, false, nil))
		if got := formatAt(t, back); !bytes.Equal(got, sealFormat(2)) {
			t.Errorf("the backup has the format %x", got)
		}
	})
}
