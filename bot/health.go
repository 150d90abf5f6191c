package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"mastermind/bot/internal/discord"
)

const (
	probeInterval = 2 * time.Second // a probe is a real write, so its result is reused
	probeTimeout  = 2 * time.Second
)

// health is /healthz, which fails while the bot is deaf or cannot write.
type health struct {
	gateway *discord.Gateway // nil with INTERACTIONS_ADDR
	probe   func(context.Context) error
	log     *slog.Logger

	started, misdirected atomic.Bool

	mu     sync.Mutex
	latest *probeRun
}

type probeRun struct {
	settled <-chan struct{} // closed when it is done, or overdue
	done    chan struct{}
	ended   time.Time
	err     error
}

// learn records that Discord has answered, and reports whether the verdict changed.
func (h *health) learn(misdirected bool) (changed bool) {
	defer h.started.Store(true)
	return h.misdirected.Swap(misdirected) != misdirected
}

func (h *health) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	if err := h.check(); err != nil {
		http.Error(w, err.Error(), http.StatusServiceUnavailable)
		return
	}
	fmt.Fprintln(w, "ok")
}

// servePublic gives no reason, since anyone can ask.
func (h *health) servePublic(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	if h.check() != nil {
		http.Error(w, "unhealthy", http.StatusServiceUnavailable)
		return
	}
	fmt.Fprintln(w, "ok")
}

func (h *health) check() error {
	if !h.started.Load() {
		return errors.New("waiting for Discord")
	}
	if h.misdirected.Load() {
		return errors.New("the application has an Interactions Endpoint URL, so the gateway gets no commands")
	}
	if h.gateway != nil {
		if s := h.gateway.Status(); s.Shards == 0 || s.Live < s.Shards {
			return fmt.Errorf("%d of %d shards are connected", s.Live, s.Shards)
		}
	}
	run := h.recentProbe()
	<-run.settled // which a hung probe soon is, so that requests do not pile up
	select {
	case <-run.done:
		if run.err != nil {
			return errors.New("the database cannot be written; the log says why")
		}
		return nil
	default:
		return errors.New("the database is not answering")
	}
}

// recentProbe never starts a probe beside another, so a hung disk holds up one goroutine at most.
func (h *health) recentProbe() *probeRun {
	h.mu.Lock()
	defer h.mu.Unlock()
	if run := h.latest; run != nil {
		select {
		case <-run.done:
			if time.Since(run.ended) < probeInterval {
				return run
			}
		default:
			return run
		}
	}
	ctx, cancel := context.WithTimeout(context.Background(), probeTimeout)
	run := &probeRun{settled: ctx.Done(), done: make(chan struct{})}
	h.latest = run
	go func() {
		defer cancel()
		defer close(run.done)
		if run.err = h.probe(ctx); run.err != nil {
			h.log.Error("the database cannot be written", "error", run.err)
		}
		run.ended = time.Now()
	}()
	return run
}
