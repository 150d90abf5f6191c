package bottest

import (
	"context"
	"log/slog"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"mastermind/bot"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/discord"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/outbox"
	"mastermind/bot/internal/rights"
	"mastermind/storage"
)

// World is the whole bot on a real file, behind real discordgo and the test
// Discord. Its clock stands still, and timers fire only when a test moves it.
type World struct {
	*discordtest.Server
	T     testing.TB
	Path  string
	Store *storage.Store
	bot.Parts
	Stop func()

	clock  atomic.Int64 // in milliseconds
	Errors ErrorLog
}

// NewWorld starts at noon UTC on a Wednesday in the middle of a month.
func NewWorld(t testing.TB) *World { return NewWorldAt(t, filepath.Join(t.TempDir(), "games.db")) }

// NewWorldAt is NewWorld, on a database of the test's choice.
func NewWorldAt(t testing.TB, path string) *World {
	installs := map[string]any{"integration_types_config": map[string]struct{}{"0": {}, "1": {}}, "flags": discordtest.ContentFlag}
	w := &World{Server: discordtest.New(t, discordtest.Options{Window: time.Minute, Application: installs}), T: t, Path: path}
	w.Errors.Handler = slog.DiscardHandler
	w.SetClock(time.Date(2025, time.March, 12, 12, 0, 0, 0, time.UTC))
	w.Boot()
	t.Cleanup(func() {
		w.Stop()
		for _, line := range w.Errors.Take() {
			t.Errorf("the bot logged: %s", line)
		}
	})
	return w
}

// Boot starts a bot that Stop has stopped.
func (w *World) Boot() {
	ctx, cancel := context.WithCancel(context.Background())
	log := slog.New(&w.Errors)
	client := discord.NewClient(discord.Options{Token: discordtest.Token, APIURL: w.APIURL(), Log: log, Dial: discordtest.Dial})
	var err error
	w.Store, err = storage.Open(ctx, w.Path, log)
	w.Check(err)
	w.Store.UseClock(w.Now)
	w.Parts = bot.NewParts(w.Store, client, w.Now, log)
	Must(client.Application(ctx))
	w.Check(client.Register(ctx, discordtest.AppID, 0, inEnglish(w.Router.Commands())))
	dispatcher := discord.NewDispatcher(client, discord.Bot{
		Handle: w.Router.Handle, Hears: w.Router.Hears, Notice: w.Router.Notice, Observe: func(discord.Outcome, time.Duration) {},
		DeferAfter: 55 * time.Second, // so that a busy machine does not change what a test sees first
		PostGap:    time.Millisecond,
	})
	var gateway sync.WaitGroup
	gateway.Go(func() { _ = discord.NewGateway(dispatcher, 0, nil).Run(ctx) })
	w.Stop = sync.OnceFunc(func() {
		cancel()
		gateway.Wait()
		dispatcher.Close()
		client.Close()
		w.Check(w.Store.Close())
		w.Await("the bot is gone", func() bool { return w.Gateway().Live == 0 })
	})
	w.AwaitBot()
	w.Await("the bot knows what it hears", func() bool { return client.Hearing().Messages })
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

// Restart leaves nothing but the file.
func (w *World) Restart() {
	w.Stop()
	w.Boot()
}

// Check ends the test at an error.
func (w *World) Check(err error) {
	w.T.Helper()
	if err != nil {
		w.T.Fatal(err)
	}
}

// View reads the store.
func (w *World) View(scope uint64, read func(*storage.Tx)) {
	w.T.Helper()
	w.Check(w.Store.View(w.T.Context(), scope, func(tx *storage.Tx) error { read(tx); return nil }))
}

// NewModerator returns a manager of a new server.
func (w *World) NewModerator(name string) discordtest.User {
	u := w.NewUser(name)
	u.Permissions = discordtest.Moderator
	return u
}

// Hide closes a user's channel to all but a new role and the bot.
func (w *World) Hide(u discordtest.User) (insiders []uint64) {
	role := w.AddRole(u.Guild, discordtest.Role{Position: 1})
	w.SetOverwrites(u.Channel, discordtest.Overwrite{ID: u.Guild, Deny: rights.ViewChannel},
		discordtest.Overwrite{ID: role.ID, Allow: rights.ViewChannel}, discordtest.Overwrite{ID: discordtest.BotID, Allow: rights.ViewChannel})
	return []uint64{role.ID}
}

// OrganiserBeside returns a new member who is a moderator only by the organiser role.
func (w *World) OrganiserBeside(u discordtest.User) discordtest.User {
	role, organiser := w.AddRole(u.Guild, discordtest.Role{Position: 1}), u.Beside("Organiser")
	w.Configured(u, "Roles", "Organisers", role)
	organiser.Roles = []uint64{role.ID}
	return organiser
}

// Update changes the store behind the bot's back.
func (w *World) Update(scope uint64, change func(*storage.Tx)) {
	w.T.Helper()
	w.Check(w.Store.Update(w.T.Context(), scope, func(tx *storage.Tx) error { change(tx); return nil }))
}

// ClaimNext claims the one post that is due after a time, as a worker would.
func (w *World) ClaimNext(after time.Duration) *outbox.Post {
	w.SetClock(w.Now().Add(after))
	return Must(w.Outbox.Claim(w.T.Context(), Must(w.App.Due(w.T.Context(), false))[0]))
}
