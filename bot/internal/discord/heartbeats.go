package discord

import (
	"sync"
	"time"
)

// heartbeats tell whether a connection is alive. discordgo waits for five missed
// heartbeats, which is minutes, and tells nobody of them.
type heartbeats struct {
	mu        sync.Mutex
	heard     time.Time
	firstBeat time.Time // of the heartbeats since then; zero if there was none
	lastBeat  time.Time
}

// hear notes that something has come from Discord.
func (h *heartbeats) hear() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.heard, h.firstBeat = time.Now(), time.Time{}
}

// beat notes that a heartbeat goes out.
func (h *heartbeats) beat() {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.lastBeat = time.Now(); h.firstBeat.IsZero() {
		h.firstBeat = h.lastBeat
	}
}

// silence is how long nothing has been heard.
func (h *heartbeats) silence() time.Duration {
	h.mu.Lock()
	defer h.mu.Unlock()
	return time.Since(h.heard)
}

// unanswered reports whether a heartbeat went without an answer, until the next or for longer than maxWait.
func (h *heartbeats) unanswered(maxWait time.Duration) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.firstBeat.IsZero() {
		return false
	}
	// After a pause of this process, two heartbeats can leave together.
	beatAgain := h.lastBeat.Sub(h.firstBeat) > maxWait/10
	return beatAgain || time.Since(h.firstBeat) > maxWait
}
