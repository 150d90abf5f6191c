package storage

import (
	"path/filepath"
	"testing"
	"time"
)

func TestProbeCommits(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.db")
	for range 2 {
		s, err := Open(t.Context(), path, nil)
		if err != nil {
			t.Fatal(err)
		}
		commits := 0
		s.OnCommit(func(time.Duration) { commits++ })
		if err := s.Probe(t.Context()); err != nil || commits != 1 {
			t.Errorf("Probe = %v after %d commits, want one", err, commits)
		}
		if err := s.Close(); err != nil {
			t.Fatal(err)
		}
	}
}
