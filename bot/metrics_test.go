package bot

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"mastermind/storage"
)

func TestMetricsShowAFailedBackup(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "games.db")
		// A file is in the way of the backups, and of the socket, which would stop the bubble's clock.
		for _, suffix := range []string{".backups", ".run"} {
			if err := os.WriteFile(path+suffix, nil, 0o600); err != nil {
				t.Fatal(err)
			}
		}
		store, err := storage.Open(t.Context(), path, nil)
		if err != nil {
			t.Fatal(err)
		}
		defer store.Close()
		m := newMetrics("test")
		m.watchStore(store)
		wantAfter := func(d time.Duration, lines ...string) {
			ctx, cancel := context.WithTimeout(t.Context(), d)
			defer cancel()
			store.Maintain(ctx, storage.Backups{Keep: 1}, nil)
			page := httptest.NewRecorder()
			m.handler().ServeHTTP(page, httptest.NewRequest(http.MethodGet, "/metrics", nil))
			for _, line := range lines {
				if !strings.Contains(page.Body.String(), "\nmastermind_backup_"+line) {
					t.Errorf("%q is missing from:\n%s", line, page.Body)
				}
			}
		}
		wantAfter(3*time.Hour, "failed 1", "overdue 1", "timestamp_seconds 0")
		os.Remove(path + ".backups")
		wantAfter(time.Hour, "failed 0", "overdue 0", "timestamp_seconds 9")
	})
}
