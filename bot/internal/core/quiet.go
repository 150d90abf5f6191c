package core

import (
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
)

const (
	maxQuietChannels = 20_000
	// quietFor bounds how long another process's change of a channel goes unnoticed. This one's own count at once.
	quietFor = time.Minute
)

// QuietChannels remembers where Guess by chat is off, so that talk there costs no transaction.
type QuietChannels struct {
	changes atomic.Uint64
	found   *lru.Cache[uint64, Quiet]
}

// Quiet is a moment at which a channel was looked at.
type Quiet struct {
	changes uint64
	at      time.Time
}

// Moment must be taken before a channel is read, so that a change meanwhile voids what was read.
func (q *QuietChannels) Moment(now time.Time) Quiet { return Quiet{q.changes.Load(), now} }

// Note remembers that a channel was quiet at a moment.
func (q *QuietChannels) Note(channel uint64, at Quiet) { q.found.Add(channel, at) }

// Has reports whether a channel is known to be quiet.
func (q *QuietChannels) Has(channel uint64, now time.Time) bool {
	quiet, found := q.found.Get(channel)
	return found && quiet.changes == q.changes.Load() && now.Sub(quiet.at).Abs() < quietFor
}

// Forget follows a change of any channel, which its threads follow too.
func (q *QuietChannels) Forget() { q.changes.Add(1) }
