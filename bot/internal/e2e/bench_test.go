package e2e

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"mastermind/bot"
	"mastermind/bot/internal/board"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/discord"
	"mastermind/bot/internal/discordtest"
	"mastermind/game"
	"mastermind/storage"
)

const crowd = 256

// playClassic keeps classic games going in some channels, each with one interaction in
// flight and a new player for each game, until so many interactions have been answered.
func playClassic(b *testing.B, channels, interactions int, newPlayer func(channel int) func(command string, options ...string) string) {
	codes := bottest.Must(game.Preset(game.Classic, game.High)).Codes()
	var left atomic.Int64
	left.Store(int64(interactions))
	var players sync.WaitGroup
	for channel := range channels {
		players.Go(func() {
			for left.Add(-1) >= 0 {
				send := newPlayer(channel)
				said := send("mastermind start", "mode", "classic")
				for turn := rand.IntN(len(codes)); !strings.Contains(said, "The solution is"); turn += 97 { // to the end, or the next player would not be alone
					left.Add(-1)
					if said = send("guess", "code", string(codes[turn%len(codes)])); !strings.Contains(said, " black, ") && !strings.HasPrefix(said, "Already") {
						b.Errorf("a guess got %q", said)
						return
					}
				}
			}
		})
	}
	players.Wait()
}

// runAsHosted runs the bot as a host does, until the benchmark ends.
// With TEST_DATABASE it leaves its games in that PostgreSQL, so use a throwaway one.
func runAsHosted(b *testing.B, opts discordtest.Options) *discordtest.Server {
	server := discordtest.New(b, opts)
	log := slog.New(slog.DiscardHandler)
	store := bottest.Must(storage.Open(b.Context(), cmp.Or(os.Getenv("TEST_DATABASE"), filepath.Join(b.TempDir(), "games.db")), log))
	cfg := bot.Config{Token: discordtest.Token, APIURL: server.APIURL(), UserRateLimit: 300}
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- bot.Run(ctx, cfg, store, log) }()
	b.Cleanup(func() {
		cancel()
		if err := errors.Join(<-stopped, store.Close()); err != nil {
			b.Error(err)
		}
	})
	server.AwaitBot()
	return server
}

// runForBenchmark returns a way to play on a hosted bot through the test Discord.
func runForBenchmark(b *testing.B, channels int) (play func(interactions int)) {
	server := runAsHosted(b, discordtest.Options{Remember: 4 * crowd})
	hosts := make([]discordtest.User, channels)
	for i := range hosts {
		hosts[i] = server.NewUser("Ada")
	}
	return func(interactions int) {
		playClassic(b, channels, interactions, func(channel int) func(string, ...string) string {
			u := hosts[channel].Beside("Bo")
			return func(command string, option ...string) string {
				m, _ := u.Slash(command, option[0], option[1]).Wait()
				return m.Content
			}
		})
	}
}

// BenchmarkWholePath is an interaction from the gateway to the disk and back, the test Discord's share included.
func BenchmarkWholePath(b *testing.B) {
	for _, channels := range []int{1, crowd} {
		b.Run(fmt.Sprint("channels=", channels), func(b *testing.B) {
			play := runForBenchmark(b, channels)
			b.ResetTimer()
			play(b.N)
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "interactions/s")
		})
	}
}

// BenchmarkLiveHeap reports what stays in memory after 50,000, 250,000 and 500,000 interactions.
func BenchmarkLiveHeap(b *testing.B) {
	liveMB := func() float64 {
		runtime.GC()
		runtime.GC() // the first only empties the pools
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1e6
	}
	for b.Loop() {
		play := runForBenchmark(b, crowd)
		play(50_000)
		b.ReportMetric(liveMB(), "MB@50k")
		play(200_000)
		b.ReportMetric(liveMB(), "MB@250k")
		play(250_000)
		b.ReportMetric(liveMB(), "MB@500k")
	}
}

// storeGames fills a file with finished games of six guesses, spread over the crowd's servers.
func storeGames(b *testing.B, games int) (path string) {
	path = filepath.Join(b.TempDir(), "games.db")
	store := bottest.Must(storage.Open(b.Context(), path, nil))
	rules, now := bottest.Must(game.Preset(game.Classic, game.High)), time.Now()
	random := rand.New(rand.NewPCG(1, 2))
	for server := range uint64(crowd) {
		err := store.Update(b.Context(), server+1, func(tx *storage.Tx) error {
			for range (games + crowd - 1) / crowd {
				ended := storage.At(now.Add(-time.Duration(random.Int64N(int64(board.Retention / 2)))))
				board := storage.Board{
					ID: random.Uint64(), Kind: storage.ChannelBoard, Channel: server + 1, Rules: storage.Rules(rules), Secret: "RGBY",
					Owner: random.Uint64N(100) + 1<<40, OwnerName: "Ada", Started: ended, Ended: ended, Timer: ended.Add(board.Retention),
				}
				board.Players = []storage.Player{{ID: board.Owner, Name: board.OwnerName}}
				for _, guess := range []game.Code{"RRYY", "RGOO", "GVYB", "ROBY", "RYBG", "RGBY"} {
					board.Moves = append(board.Moves, storage.Move{Guess: guess, At: ended})
				}
				tx.Boards().Put(board.ID, board)
				tx.Plays(board.Owner).Put(board.ID, struct{}{})
				tx.PutTimer(storage.Timer{Due: board.Timer, Scope: server + 1, Kind: storage.ExpireBoard, Subject: board.ID})
			}
			return nil
		})
		if err != nil {
			b.Fatal(err)
		}
	}
	if err := store.Close(); err != nil {
		b.Fatal(err)
	}
	return path
}

// idleClient is the platform of a benchmark that sends Discord nothing.
func idleClient(b *testing.B) *discord.Client {
	return discord.NewClient(discord.Options{Token: discordtest.Token, APIURL: discordtest.New(b, discordtest.Options{}).APIURL(), Dial: discordtest.Dial})
}

// pagesWritten is what this process has written so far. Only Linux tells, and elsewhere it is 0.
func pagesWritten() float64 {
	counts, _ := os.ReadFile("/proc/self/io")
	var read, written int
	_, _ = fmt.Sscanf(string(counts), "rchar: %d\nwchar: %d", &read, &written)
	return float64(written / os.Getpagesize())
}

// BenchmarkStoredGames shows how the cost of a guess, and of starting up, depends on what is stored.
func BenchmarkStoredGames(b *testing.B) {
	log, client := slog.New(slog.DiscardHandler), idleClient(b)
	var ids atomic.Uint64
	ids.Store(1 << 50)
	for _, games := range []int{2_000, 200_000} {
		b.Run(fmt.Sprint("games=", games), func(b *testing.B) {
			path := storeGames(b, games)
			open := func() (*storage.Store, bot.Parts) {
				store := bottest.Must(storage.Open(b.Context(), path, log))
				return store, bot.NewParts(store, client, time.Now, log)
			}
			b.Run("start-up", func(b *testing.B) {
				for b.Loop() {
					store, r := open()
					r.Router.Commands()
					bottest.Must(r.App.Due(b.Context(), true))
					if err := errors.Join(r.Outbox.RetryRefused(b.Context()), store.Close()); err != nil {
						b.Fatal(err)
					}
				}
			})
			for _, channels := range []int{1, crowd} {
				b.Run(fmt.Sprint("guess/channels=", channels), func(b *testing.B) {
					store, r := open()
					defer store.Close()
					first := ids.Add(crowd)
					var pages []float64 // of each lone commit
					b.ResetTimer()
					playClassic(b, channels, b.N, func(channel int) func(string, ...string) string {
						req := chat.Request{Kind: chat.Slash, Guild: uint64(channel + 1), Channel: first - uint64(channel), User: chat.User{ID: ids.Add(1), Name: "Bo"}}
						return func(command string, option ...string) string {
							req.ID, req.Command, req.Options = ids.Add(1), command, map[string]string{option[0]: option[1]}
							if channels == 1 && len(pages) < 100 {
								defer func(before float64) { pages = append(pages, pagesWritten()-before) }(pagesWritten())
							}
							return r.Router.Handle(b.Context(), req).Content
						}
					})
					if slices.Sort(pages); len(pages) > 0 {
						b.ReportMetric(pages[len(pages)/2], "pages/commit")
					}
				})
			}
		})
	}
}
