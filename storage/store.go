package storage

import (
	"context"
	"encoding/binary"
	"log/slog"
	"sync/atomic"
	"time"

	"mastermind/storage/internal/kv"
)

var (
	// ErrNotSaved means that nothing changed: the disk is full, or the database is out of reach.
	ErrNotSaved = kv.ErrNotSaved
	// ErrUnconfirmed means that the commit was sent, and its fate could not be learned.
	ErrUnconfirmed = kv.ErrUnconfirmed
)

// Keys that begin with a zero byte describe the database itself. Those of records begin with a letter.
const (
	formatKey        = "\x00format"
	probeKey         = "\x00probe"
	pulseKey         = "\x00pulse"
	originKey        = "\x00origin"
	backupFailureKey = "\x00backup-failure"
)

// housekeepingScope orders the writes that belong to no server and no user.
const housekeepingScope = 0

// Store is an open database. It is safe for concurrent use.
type Store struct {
	engine   kv.Engine
	location string
	log      *slog.Logger
	onCommit atomic.Pointer[func(time.Duration)]
	backups  atomic.Pointer[backupState]
	clock    atomic.Pointer[func() time.Time]
	journal  atomic.Pointer[journal]
	origin   uint64
}

// Open opens the database at location, which is the path of a file or a
// postgres:// URL, and creates it if there is none. Its errors are safe to print.
func Open(ctx context.Context, location string, log *slog.Logger) (*Store, error) {
	if log == nil {
		log = slog.New(slog.DiscardHandler)
	}
	s := &Store{location: location, log: log}
	engine, err := openEngine(ctx, location, log, s.committed)
	if err != nil {
		return nil, err
	}
	s.engine = engine
	if err := s.ensureFormat(ctx); err != nil {
		_ = engine.Close() // the first error says more
		return nil, err
	}
	return s, nil
}

// Close waits for the changes in flight and lets go of the database.
func (s *Store) Close() error {
	return s.engine.Close()
}

// Probe makes a tiny write, to learn whether a move could be saved now.
func (s *Store) Probe(ctx context.Context) error {
	key := []byte(probeKey)
	now := binary.AppendVarint(nil, time.Now().Unix())
	return s.engine.Update(ctx, housekeepingScope, func(w kv.Writer) error {
		return w.Put(key, seal(key, now))
	})
}

// UseClock has backups and the journal dated by the bot's clock, and not by the host's.
func (s *Store) UseClock(now func() time.Time) { s.clock.Store(&now) }

// Now is the time by that clock, or else by the host's.
func (s *Store) Now() time.Time {
	if now := s.clock.Load(); now != nil {
		return (*now)()
	}
	return time.Now()
}

// OnCommit has observe called with the duration of each successful commit,
// which may hold many changes. observe must be quick and safe for concurrent use.
func (s *Store) OnCommit(observe func(time.Duration)) {
	s.onCommit.Store(&observe)
}

func (s *Store) committed(took time.Duration) {
	if observe := s.onCommit.Load(); observe != nil {
		(*observe)(took)
	}
}
