package app

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"mastermind/bot/internal/discord"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
	"mastermind/game"
	"mastermind/storage"
)

// rig is the use cases on a real file. Its clock stands still, and timers fire only when a test moves it.
type rig struct {
	*App
	t     *testing.T
	ctx   context.Context
	clock time.Time
	ids   uint64

	discord      *discordtest.Server
	prize, staff uint64 // roles: a plain one, and one that can give it
}

const testServer = 1

func newRig(t *testing.T) *rig {
	t.Parallel()
	store := must(storage.Open(t.Context(), filepath.Join(t.TempDir(), "games.db"), nil))
	t.Cleanup(func() { store.Close() })
	r := &rig{t: t, ctx: t.Context(), clock: time.Date(2025, time.March, 12, 12, 0, 0, 0, time.UTC), ids: 1000}
	server := discordtest.New(t, discordtest.Options{})
	r.discord = server
	server.Recreate(testServer, 2, 5)
	r.prize = r.addRole()
	r.staff = server.AddRole(testServer, discordtest.Role{Position: 5, Permissions: rights.ManageRoles}).ID
	client := discord.NewClient(discord.Options{Token: discordtest.Token, APIURL: server.APIURL(), Dial: discordtest.Dial})
	t.Cleanup(client.Close)
	r.App = New(store, client, func() time.Time { return r.clock })
	return r
}

func (r *rig) addRole() uint64 {
	return r.discord.AddRole(testServer, discordtest.Role{Position: 1}).ID
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// user makes a new interaction each time that it is called.
type user func() *Caller

func (r *rig) member(name string) user { return r.user(Caller{Name: name}) }

func (r *rig) moderator() user { return r.user(Caller{Name: "Mo", Permissions: rights.ManageServer}) }

// host is a moderator who can give the prize.
func (r *rig) host() user {
	return r.user(Caller{Name: "Host", Roles: []uint64{r.staff}, Permissions: rights.ManageServer | rights.ManageRoles})
}

func (r *rig) user(c Caller) user {
	r.ids++
	c.Server, c.Channel, c.Player = testServer, cmp.Or(c.Channel, 2), r.ids
	return func() *Caller {
		r.ids++
		c.Interaction = r.ids
		return new(c)
	}
}

func (u user) in(channel uint64) user {
	return func() *Caller {
		c := u()
		c.Channel = channel
		return c
	}
}

// pass moves the clock, and fires the timers that are due. Posts stay owed.
func (r *rig) pass(d time.Duration) {
	r.t.Helper()
	r.clock = r.clock.Add(d)
	for {
		due := slices.DeleteFunc(slices.Concat(must(r.Due(r.ctx, false)), must(r.Due(r.ctx, true))), SendsPost)
		if len(due) == 0 {
			return
		}
		for _, timer := range due {
			if err := r.Fire(r.ctx, timer); err != nil {
				r.t.Fatal(err)
			}
		}
	}
}

// beAway is pass, for a bot that is down meanwhile.
func (r *rig) beAway(d time.Duration) {
	r.t.Helper()
	r.change(func(t *txn) { t.PutPulse(t.now) })
	r.clock = r.clock.Add(d)
	if err := r.Pulse(r.ctx); err != nil {
		r.t.Fatal(err)
	}
	r.pass(0)
}

func (r *rig) change(body func(*txn)) {
	r.t.Helper()
	if err := r.write(r.ctx, testServer, func(t *txn) error { body(t); return nil }); err != nil {
		r.t.Fatal(err)
	}
}

// withSecret swaps the secret of a board that has no guess yet, and returns its ID.
func (r *rig) withSecret(o Opened, secret game.Code) uint64 {
	r.change(func(t *txn) {
		record, _ := t.Boards().Get(o.ID)
		record.Secret = secret
		t.Boards().Put(o.ID, record)
	})
	return o.ID
}

func (r *rig) start(u user) uint64 {
	return r.withSecret(must(r.Start(r.ctx, u(), Choice{}, time.Time{}, false)), "CDAT")
}

func typed(code game.Code) CodeReader {
	return func(game.Rules) (game.Code, error) { return code, nil }
}

// play makes guesses that must count.
func (r *rig) play(u user, id uint64, codes ...game.Code) (move Move) {
	for _, code := range codes {
		move = must(r.Guess(r.ctx, u(), id, typed(code)))
	}
	return move
}

// refused returns a check that a use case's answer is a refusal.
func refused[T any](_ T, err error) func(*rig, Reason) {
	return func(r *rig, want Reason) {
		r.t.Helper()
		if !errors.Is(err, want) {
			r.t.Errorf("got %v, want %v", err, want)
		}
	}
}
