package storage

import (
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
	"mastermind/storage/internal/pgtest"
	"mastermind/storage/internal/socket"
)

func tempPath(t testing.TB) string { return filepath.Join(t.TempDir(), "games.db") }

// onEachEngine runs a test with a way to make locations that hold nothing yet.
func onEachEngine(t *testing.T, test func(t *testing.T, newLocation func(testing.TB) string)) {
	t.Run("bbolt", func(t *testing.T) { test(t, tempPath) })
	t.Run("postgres", func(t *testing.T) { test(t, pgtest.URL) })
}

func openLocation(t *testing.T, location string) *Store {
	t.Helper()
	s, err := Open(t.Context(), location, nil)
	kvtest.Must(t, err)
	t.Cleanup(func() { s.Close() })
	return s
}

// runAsBot opens a location and serves its socket.
func runAsBot(t *testing.T, location string) (s *Store, stop func()) {
	t.Helper()
	s = openLocation(t, location)
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan struct{})
	go func() {
		defer close(done)
		if isPath(location) {
			s.serve(ctx, nil)
		}
	}()
	stop = func() {
		cancel()
		<-done
		s.Close()
	}
	t.Cleanup(stop)
	for deadline := time.Now().Add(10 * time.Second); isPath(location); time.Sleep(time.Millisecond) {
		if conn, err := socket.Ask(ctx, location, ""); err == nil {
			conn.Close()
			break
		} else if time.Now().After(deadline) {
			t.Fatal(err)
		}
	}
	return s, stop
}

// putSealed saves count records, each of which holds its key and the label.
func putSealed(t *testing.T, s *Store, label string, count int) {
	t.Helper()
	kvtest.Must(t, s.engine.Update(t.Context(), 1, func(w kv.Writer) (err error) {
		for i := 0; i < count && err == nil; i++ {
			key := fmt.Appendf(nil, "key%05d", i)
			err = w.Put(key, seal(key, fmt.Appendf(nil, "%s/%d/%100s", label, i, "")))
		}
		return err
	}))
}

// stocked fills a location and leaves it closed.
func stocked(t *testing.T, location, label string, count int) string {
	t.Helper()
	s := openLocation(t, location)
	putSealed(t, s, label, count)
	kvtest.Must(t, s.Close())
	return location
}

func backedUp(t *testing.T, location string) (file string) {
	t.Helper()
	file = filepath.Join(t.TempDir(), "saved.backup")
	kvtest.Must(t, backUp(t.Context(), location, file, nil))
	return file
}

func rawRecords(t *testing.T, location string) (records []string) {
	t.Helper()
	s := openLocation(t, location)
	defer s.Close()
	kvtest.Must(t, s.engine.Walk(t.Context(), func(r kv.Record, _ int64) error {
		records = append(records, string(r.Key)+"="+string(r.Value))
		return nil
	}))
	return records
}

func wantRawRecords(t *testing.T, location string, want []string) {
	t.Helper()
	if got := rawRecords(t, location); !slices.Equal(got, want) {
		t.Errorf("the database has %d records, which are not the %d expected", len(got), len(want))
	}
}

func wantReport(t *testing.T, location string, want Report) {
	t.Helper()
	got, err := Check(t.Context(), location, nil)
	if want.Damage == "" && want.Damaged > 0 { // any wording will do
		got.Damage = ""
	}
	if err != nil || got != want {
		t.Errorf("Check = %+v, %v; want %+v", got, err, want)
	}
}

func wantMention(t *testing.T, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Errorf("got %v, want an error that mentions %q", err, word)
		}
	}
}

func wantFolder(t *testing.T, folder string, want ...string) {
	t.Helper()
	entries, _ := os.ReadDir(folder) // a missing folder is as empty as can be
	var got []string
	for _, entry := range entries {
		got = append(got, entry.Name())
	}
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func fileBytes(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	kvtest.Must(t, err)
	return content
}

func restore(ctx context.Context, location, file string, force bool, steps Steps) error {
	_, err := Restore(ctx, location, file, RestoreOptions{Force: force, Steps: steps})
	return err
}
