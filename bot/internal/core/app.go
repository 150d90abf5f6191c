package core

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"mastermind/bot/internal/card"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/evidence"
	"mastermind/bot/internal/text"
	"mastermind/bot/internal/ui"
	"mastermind/bot/internal/zones"
	"mastermind/storage"
)

// App is what every use case runs on. It keeps no game in memory, so any number of processes can share a database.
type App struct {
	Platform chat.Platform
	Texts    *text.Catalogue
	Names    ui.SymbolNames
	Log      *slog.Logger
	Now      func() time.Time
	Tables   Tables

	// Judged remembers the evidence on sets of finished boards, which never change, so that a table is slow only once.
	Judged *lru.Cache[uint64, evidence.Choices]
	Quiet  *QuietChannels

	store         *storage.Store
	pool, exports *pool
	painter       func() (*card.Painter, error)
	posted        chan struct{}
	used          usedServers
	lookups       lookups
	solvers       solvers
	zones         *lru.Cache[string, *time.Location]
}

// Tables is how a transaction reaches the features, which it cannot import. Each is keyed by a number that is stored.
type Tables struct {
	Boards map[storage.BoardKind]*Kind
	Timers map[storage.TimerKind]TimerWork
	Data   map[storage.ErasureStep]PlayerData
	// BeforeCommit ends every update.
	BeforeCommit []func(*Tx)
}

// How many things the caches keep.
const (
	maxJudged = 10_000
	maxZones  = 1000 // more than there are
)

// New returns an App over a store, going by a clock.
func New(store *storage.Store, platform chat.Platform, texts *text.Catalogue, tables Tables, now func() time.Time, log *slog.Logger) *App {
	return &App{
		Platform: platform, Texts: texts, Names: ui.NewSymbolNames(texts), Log: log, Now: now, Tables: tables,
		Judged:  newCache[uint64, evidence.Choices](maxJudged),
		Quiet:   &QuietChannels{found: newCache[uint64, Quiet](maxQuietChannels)},
		store:   store,
		pool:    newPool(),
		exports: newExportPool(),
		painter: sync.OnceValues(card.New),
		posted:  make(chan struct{}, 1),
		solvers: newSolvers(),
		zones:   newCache[string, *time.Location](maxZones),
	}
}

// Zone returns the time zone of a stored name.
func (a *App) Zone(name string) *time.Location {
	if name == "" {
		return time.UTC
	}
	zone, err := cached(a.zones, name, zones.Load)
	if err != nil {
		return time.UTC // the zone data has dropped a name that it once had
	}
	return zone
}

// Draw adds a picture to a message, where the bot has the time. The message says it all in words too.
func (a *App) Draw(ctx context.Context, m *chat.Message, picture *ui.Picture) {
	err := a.InPool(ctx, func() error {
		painter, err := a.painter()
		if err != nil {
			return err
		}
		return picture.AddTo(m, painter)
	})
	if err != nil && !errors.Is(err, Busy) {
		a.Log.Error("drawing a picture", "error", err)
	}
}

func newCache[K comparable, V any](size int) *lru.Cache[K, V] {
	cache, _ := lru.New[K, V](size) // it fails only for a size below 1
	return cache
}

func cached[K comparable, V any](cache *lru.Cache[K, V], key K, load func(K) (V, error)) (V, error) {
	if value, ok := cache.Get(key); ok {
		return value, nil
	}
	value, err := load(key)
	if err == nil {
		cache.Add(key, value)
	}
	return value, err
}
