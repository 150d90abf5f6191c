package e2e

import (
	"flag"
	"fmt"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"mastermind/bot"
	"mastermind/bot/internal/bottest"
	"mastermind/storage"
)

var yearDays = flag.Int("days", 364, "how many days BenchmarkYear lasts")

// yearPeriod is the days from one report to the next: whole weeks, so that each finds the same contests running.
const yearPeriod = 28

// year is one server's life on a real file, without the network.
type year struct {
	bot.Parts
	b        *testing.B
	path     string
	store    *storage.Store
	players  int // in a day
	failures bottest.ErrorLog

	clock, ids, requests atomic.Int64
	event                uint64 // the week's

	commands map[string]yearCost // the dearest of each kind, while they are measured
	timers   map[string]yearCost // the same
	night    yearCost            // of all timers since the last report
	fired    int
}

// yearCost counts allocations too, which follow the records read and written, and do not depend on the machine.
type yearCost struct {
	took        time.Duration
	allocations uint64
}

func costOf(work func()) yearCost {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	began := time.Now()
	work()
	took := time.Since(began)
	runtime.ReadMemStats(&after)
	return yearCost{took, after.Mallocs - before.Mallocs}
}

func keepDearest(costs map[string]yearCost, name string, cost yearCost) {
	if cost.allocations > costs[name].allocations {
		costs[name] = cost
	}
}

func dearest(costs map[string]yearCost, n int) (text string) {
	names := slices.SortedFunc(maps.Keys(costs), func(a, b string) int { return int(costs[b].allocations) - int(costs[a].allocations) })
	for _, name := range names[:min(n, len(names))] {
		text += fmt.Sprintf(" %s %v;", name, costs[name])
	}
	return text
}

func (c yearCost) per(n int) yearCost {
	return yearCost{c.took / time.Duration(n), c.allocations / uint64(n)}
}

func (c yearCost) String() string {
	return fmt.Sprintf("%.1f ms, %dk allocations", c.took.Seconds()*1000, c.allocations/1000)
}

// BenchmarkYear shows how the file, the commands and the timers grow with a server's age and size. It needs -v.
func BenchmarkYear(b *testing.B) {
	for _, players := range []int{200, 2000} {
		b.Run(fmt.Sprint("players=", players), func(b *testing.B) {
			for b.Loop() {
				y := newYear(b, players)
				for day := 1; day <= *yearDays && !b.Failed(); day++ {
					if y.playDay(day); day%yearPeriod == 0 {
						y.report(day)
					}
				}
			}
		})
	}
}

func newYear(b *testing.B, players int) *year {
	y := &year{b: b, path: filepath.Join(b.TempDir(), "games.db"), players: players, timers: map[string]yearCost{}}
	y.failures.Handler = slog.DiscardHandler
	y.store = bottest.Must(storage.Open(b.Context(), y.path, slog.New(&y.failures)))
	b.Cleanup(func() { y.store.Close() })
	y.ids.Store(1 << 60)
	y.clock.Store(time.Date(2025, time.January, 5, 0, 0, 0, 0, time.UTC).UnixMilli()) // a Sunday
	y.store.UseClock(y.now)
	y.Parts = bot.NewParts(y.store, newYearPlatform(), y.now, slog.New(&y.failures))
	y.setUp()
	return y
}

func (y *year) now() time.Time { return time.UnixMilli(y.clock.Load()).UTC() }

// reach moves the clock on, and does the worker's work.
func (y *year) reach(t time.Time) {
	ctx := y.b.Context()
	y.clock.Store(t.UnixMilli())
	if err := y.App.ForgetReceipts(ctx); err != nil {
		y.b.Fatal(err)
	}
	for {
		due := slices.Concat(bottest.Must(y.App.Due(ctx, false)), bottest.Must(y.App.Due(ctx, true)))
		if len(due) == 0 {
			return
		}
		for len(due) > 0 {
			n := 1
			for due[0].Kind >= storage.ExpireBoard && n < len(due) && due[n].Kind == due[0].Kind {
				n++
			}
			y.fire(due[:n])
			due = due[n:]
		}
	}
}

// fire has timers of one kind share their commits. A bot gives each its own, which would take too long here.
func (y *year) fire(timers []storage.Timer) {
	cost := costOf(func() {
		var firing sync.WaitGroup
		for some := range slices.Chunk(timers, 1+len(timers)/yearTables) {
			firing.Go(func() { y.Worker.FireAll(y.b.Context(), some) }) // which logs a failure
		}
		firing.Wait()
	})
	if logged := y.failures.Take(); len(logged) > 0 {
		y.b.Fatal(logged)
	}
	keepDearest(y.timers, fmt.Sprint("kind ", timers[0].Kind), cost.per(len(timers)))
	y.night, y.fired = yearCost{y.night.took + cost.took, y.night.allocations + cost.allocations}, y.fired+len(timers)
}

// report compacts the file. A bot does that every day, which would take most of the benchmark's time.
func (y *year) report(day int) {
	ctx := y.b.Context()
	compaction := costOf(func() {
		if err := y.store.Compact(ctx, nil); err != nil {
			y.b.Fatal(err)
		}
	})
	size := bottest.Must(os.Stat(y.path)).Size()
	y.b.Logf("day %d: %d requests a day; the file has %.1f MB, and is compacted in %v\n"+
		"timers: %d a day, for %v; the dearest:%s\ncommands:%s",
		day, y.requests.Swap(0)/yearPeriod, float64(size)/1e6, compaction,
		y.fired/yearPeriod, y.night.per(yearPeriod), dearest(y.timers, 4), dearest(y.commands, 8))
	y.commands, y.timers, y.night, y.fired = nil, map[string]yearCost{}, yearCost{}, 0
}
