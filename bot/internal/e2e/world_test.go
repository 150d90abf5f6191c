package e2e

import (
	"context"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"mastermind/bot"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/discord"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/upkeep"
	"mastermind/storage"
)

type (
	user      = discordtest.User
	message   = discordtest.Message
	component = discordtest.Component
)

// world is the whole bot on a real file, behind real discordgo and the test
// Discord. Its clock stands still, and timers fire only when a test moves it.
type world struct {
	*discordtest.Server
	t     testing.TB
	path  string
	store *storage.Store
	bot.Parts
	stop func()

	clock  atomic.Int64 // in milliseconds
	errors errorLog
}

// errorLog keeps what the bot logs as an error.
type errorLog struct {
	slog.Handler
	mu    sync.Mutex
	lines []string
}

func (*errorLog) Enabled(_ context.Context, level slog.Level) bool { return level >= slog.LevelError }

func (l *errorLog) Handle(_ context.Context, r slog.Record) error {
	line := r.Message
	r.Attrs(func(a slog.Attr) bool { line += " " + a.String(); return true })
	l.mu.Lock()
	defer l.mu.Unlock()
	l.lines = append(l.lines, line)
	return nil
}

// take returns the errors logged so far, which then do not fail the test.
func (l *errorLog) take() []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	taken := l.lines
	l.lines = nil
	return taken
}

// newWorld starts at noon UTC on a Wednesday in the middle of a month.
func newWorld(t testing.TB) *world { return newWorldAt(t, filepath.Join(t.TempDir(), "games.db")) }

func newWorldAt(t testing.TB, path string) *world {
	installs := map[string]any{"integration_types_config": map[string]struct{}{"0": {}, "1": {}}}
	w := &world{Server: discordtest.New(t, discordtest.Options{Window: 20 * time.Second, Application: installs}), t: t, path: path}
	w.errors.Handler = slog.DiscardHandler
	w.setClock(time.Date(2025, time.March, 12, 12, 0, 0, 0, time.UTC))
	w.boot()
	t.Cleanup(func() {
		w.stop()
		for _, line := range w.errors.take() {
			t.Errorf("the bot logged: %s", line)
		}
	})
	return w
}

func (w *world) boot() {
	ctx, cancel := context.WithCancel(context.Background())
	log := slog.New(&w.errors)
	client := discord.NewClient(discord.Options{Token: discordtest.Token, APIURL: w.APIURL(), Log: log, Dial: discordtest.Dial})
	var err error
	w.store, err = storage.Open(ctx, w.path, log)
	w.check(err)
	w.store.UseClock(w.now)
	w.Parts = bot.NewParts(w.store, client, w.now, log)
	w.check(client.Register(ctx, discordtest.AppID, 0, inEnglish(w.Router.Commands())))
	dispatcher := discord.NewDispatcher(client, discord.Bot{
		Handle: w.Router.Handle, Notice: w.Router.Notice, Observe: func(discord.Outcome, time.Duration) {},
		DeferAfter: 15 * time.Second, // so that a busy machine does not change what a test sees first
	})
	var gateway sync.WaitGroup
	gateway.Go(func() { _ = discord.NewGateway(dispatcher, 0, nil).Run(ctx) })
	w.stop = sync.OnceFunc(func() {
		cancel()
		gateway.Wait()
		dispatcher.Close()
		client.Close()
		w.check(w.store.Close())
		w.Await("the bot is gone", func() bool { return w.Gateway().Live == 0 })
	})
	w.AwaitBot()
}

// inEnglish drops the commands' translations, which take longer to register than most tests take to run.
// The tests that run the whole program register them all.
func inEnglish(commands []chat.Command) []chat.Command {
	commands = slices.Clone(commands)
	for i := range commands {
		c := &commands[i]
		c.Description.Translations, c.Subcommands, c.Options = nil, inEnglish(c.Subcommands), slices.Clone(c.Options)
		for j := range c.Options {
			o := &c.Options[j]
			o.Description.Translations, o.Choices = nil, slices.Clone(o.Choices)
			for k := range o.Choices {
				o.Choices[k].Name.Translations = nil
			}
		}
	}
	return commands
}

// restart leaves nothing but the file.
func (w *world) restart() {
	w.stop()
	w.boot()
}

func (w *world) check(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *world) now() time.Time { return time.UnixMilli(w.clock.Load()).UTC() }

// setClock moves the clock and fires nothing, as if the timers were late.
func (w *world) setClock(t time.Time) { w.clock.Store(t.UnixMilli()) }

// stayUpUntil is setClock, for a bot whose worker runs, and would take the jump for an outage.
func (w *world) stayUpUntil(t time.Time) {
	w.update(0, func(tx *storage.Tx) { tx.PutPulse(storage.At(t)) })
	w.setClock(t)
}

// beAway is pass, for a bot that is down meanwhile.
func (w *world) beAway(d time.Duration) {
	w.t.Helper()
	w.stayUpUntil(w.now())
	w.setClock(w.now().Add(d))
	w.check(upkeep.Pulse(w.t.Context(), w.App))
	w.pass(0)
}

// pass moves the clock, and then fires every timer that is due.
func (w *world) pass(d time.Duration) {
	w.t.Helper()
	w.setClock(w.now().Add(d))
	for {
		urgent, err := w.App.Due(w.t.Context(), false)
		w.check(err)
		housekeeping, err := w.App.Due(w.t.Context(), true)
		w.check(err)
		if len(urgent)+len(housekeeping) == 0 {
			return
		}
		if !w.Worker.FireAll(w.t.Context(), append(urgent, housekeeping...)) {
			w.t.Fatalf("a timer failed: %v", w.errors.take())
		}
	}
}

func (w *world) view(scope uint64, read func(*storage.Tx)) {
	w.t.Helper()
	w.check(w.store.View(w.t.Context(), scope, func(tx *storage.Tx) error { read(tx); return nil }))
}

func (w *world) newModerator(name string) user {
	u := w.NewUser(name)
	u.Permissions = discordtest.Moderator
	return u
}

// plain is a message's text without emphasis.
func plain(m message) string {
	return strings.NewReplacer("*", "", "`", "", "\u00a0", " ").Replace(m.Text())
}

// says fails the test unless a message holds every phrase.
func (w *world) says(m message, phrases ...string) message {
	w.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(plain(m), phrase) {
			w.t.Fatalf("want %q in:\n%s", phrase, plain(m))
		}
	}
	return m
}

// omits fails the test if a message holds any of the phrases.
func (w *world) omits(m message, phrases ...string) message {
	w.t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(plain(m), phrase) {
			w.t.Fatalf("want no %q in:\n%s", phrase, plain(m))
		}
	}
	return m
}

// whispers is says, for an answer that must be private.
func (w *world) whispers(call *discordtest.Call, phrases ...string) message {
	w.t.Helper()
	m := w.says(call.Answer(), phrases...)
	if !m.Private {
		w.t.Fatalf("this is public:\n%s", plain(m))
	}
	return m
}

// always is for a worker whose bot can always be reached.
func always() bool { return true }
