package bot

import (
	"context"
	"errors"
	"log/slog"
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
		expect("when it is full", false, 1)
		time.Sleep(probeInterval)
		results <- nil
		expect("when there is room", true, 2)
	})
}
