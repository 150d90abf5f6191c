// Package app holds the use cases: who may do what, and what commits together.
// It knows no Discord types and no sentences, and answers with views: plain
// values that hold all that a screen needs, and no running game's secret.
package app

import (
	"crypto/rand"
	"io"
	"sync"
	"time"

	"mastermind/bot/internal/rights"
	"mastermind/bot/internal/zones"
	"mastermind/game"
	"mastermind/game/solver"
	"mastermind/storage"
)

// App is the use cases over one store. It keeps no game in memory, so any number
// of processes can share a database.
type App struct {
	store     *storage.Store
	directory rights.Directory
	now       func() time.Time
	secrets   io.Reader
	pool      *pool
	exports   *pool
	posted    chan struct{}
	kinds     map[storage.BoardKind]*kind
	formats   []*format
	judged    judgements
	used      usedServers
	lookups   lookups

	mu            sync.Mutex
	solvers       map[game.Rules]*solver.Solver
	customSolvers recentSolvers
	zones         map[string]*time.Location
}

// New returns the use cases over a store, going by a clock.
func New(store *storage.Store, directory rights.Directory, now func() time.Time) *App {
	return &App{
		store:     store,
		directory: directory,
		now:       now,
		secrets:   rand.Reader,
		pool:      newPool(),
		exports:   newExportPool(),
		posted:    make(chan struct{}, 1),
		kinds:     kindsByStored(),
		formats:   formats(),
		solvers:   map[game.Rules]*solver.Solver{},
		zones:     map[string]*time.Location{"": time.UTC},
	}
}

// Now is the time by the bot's clock.
func (a *App) Now() time.Time { return a.now() }

func (a *App) zone(name string) *time.Location {
	zone, err := cached(&a.mu, a.zones, name, zones.Load)
	if err != nil {
		return time.UTC // the zone data has dropped a name that it once had
	}
	return zone
}

func cached[K comparable, V any](mu *sync.Mutex, cache map[K]V, key K, load func(K) (V, error)) (V, error) {
	mu.Lock()
	defer mu.Unlock()
	if value, ok := cache[key]; ok {
		return value, nil
	}
	value, err := load(key)
	if err == nil {
		cache[key] = value
	}
	return value, err
}
