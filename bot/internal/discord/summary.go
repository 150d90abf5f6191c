package discord

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	summaryDelay    = time.Second // lets the first line of a burst say more than "1"
	summaryInterval = 10 * time.Second
	summaryServers  = 1000 // that are counted one by one
	maxDetailLines  = 20   // a minute, of each kind that has a lineBudget
)

// poolBusy is the summary's name for a search or a picture that got no turn. It is no
// Outcome, since the answer may have gone out without it.
const poolBusy = "pool_busy"

// summary logs what was not served, in one line for many interactions.
type summary struct {
	log *slog.Logger

	mu      sync.Mutex
	causes  map[string]int
	servers map[uint64]int
	timer   *time.Timer // nil while there is nothing to tell
	logged  time.Time
}

func (s *summary) add(cause string, server uint64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.timer == nil {
		s.causes, s.servers = map[string]int{}, map[uint64]int{}
		s.timer = time.AfterFunc(max(summaryDelay, time.Until(s.logged.Add(summaryInterval))), s.flush)
	}
	s.causes[cause]++
	if server != 0 && (s.servers[server] > 0 || len(s.servers) < summaryServers) {
		s.servers[server]++
	}
}

func (s *summary) flush() {
	if attrs := s.take(); attrs != nil {
		s.log.LogAttrs(context.Background(), slog.LevelWarn, "interactions were refused or dropped", attrs...)
	}
}

// take empties the summary. The line is written outside the lock, which the gateway's read loop needs.
func (s *summary) take() (attrs []slog.Attr) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.timer == nil {
		return nil
	}
	s.timer.Stop()
	s.timer, s.logged = nil, time.Now()
	for _, cause := range slices.Sorted(maps.Keys(s.causes)) {
		attrs = append(attrs, slog.Int(cause, s.causes[cause]))
	}
	var top uint64
	for server, n := range s.servers {
		if n > s.servers[top] {
			top = server
		}
	}
	if top != 0 {
		attrs = append(attrs, slog.Uint64("top_server", top), slog.Int("in_top_server", s.servers[top]))
	}
	return attrs
}

// lineBudget limits a kind of log line that every interaction could cause.
type lineBudget struct{ minute, lines atomic.Int64 }

func (b *lineBudget) allows() bool {
	if minute := time.Now().Unix() / 60; b.minute.Swap(minute) != minute {
		b.lines.Store(0)
	}
	return b.lines.Add(1) <= maxDetailLines
}
