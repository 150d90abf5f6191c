package bot

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestHealthProbesSparingly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var probes atomic.Int32
		results := make(chan error, 1)
		h := &health{log: slog.New(slog.DiscardHandler), probe: func(context.Context) error {
			probes.Add(1)
			return <-results
		}}
		expect := func(when string, healthy bool, wantProbes int32) {
			t.Helper()
			for range 3 {
				if err := h.check(); (err == nil) != healthy || probes.Load() != wantProbes {
					t.Errorf("%s: got %v after %d probes", when, err, probes.Load())
				}
			}
		}
		expect("before Discord answers", false, 0)
		h.learn(false)
		expect("while the disk hangs", false, 1)
		results <- errors.New("full")
		synctest.Wait()
		expect("when it is full", false, 1)
		time.Sleep(probeInterval)
		results <- nil
		expect("when there is room", true, 2)
	})
}

func TestAFloodOfThePublicPortCostsOneProbeAndLearnsNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var probes atomic.Int32
		h := &health{log: slog.New(slog.DiscardHandler), probe: func(context.Context) error {
			probes.Add(1)
			<-t.Context().Done()
			return nil
		}}
		h.learn(false)
		began := time.Now()
		for range 1000 {
			w := httptest.NewRecorder()
			if h.servePublic(w, nil); w.Code != http.StatusServiceUnavailable || w.Body.String() != "unhealthy\n" {
				t.Fatalf("got %d, %q", w.Code, w.Body)
			}
		}
		if waited := time.Since(began); probes.Load() != 1 || waited != probeTimeout {
			t.Errorf("%d probes, and %v of waiting for a hung disk", probes.Load(), waited)
		}
	})
}
