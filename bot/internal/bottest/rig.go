package bottest

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"mastermind/bot"
	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/discord"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/feature/play"
	"mastermind/bot/internal/rights"
	"mastermind/bot/internal/ui"
	"mastermind/bot/internal/upkeep"
	"mastermind/game"
	"mastermind/storage"
)

// Rig is the use cases on a real file. Its clock stands still, and timers fire only when a test moves it.
type Rig struct {
	*core.App
	T     *testing.T
	Ctx   context.Context
	Clock time.Time
	ids   uint64

	discord      *discordtest.Server
	Prize, staff uint64 // roles: a plain one, and one that can give it
}

// Server is the ID of a Rig's one server.
const Server = 1

// NewRig starts at noon UTC on a Wednesday in the middle of a month. It makes the test parallel.
func NewRig(t *testing.T) *Rig { return NewRigAt(t, filepath.Join(t.TempDir(), "games.db")) }

// NewRigAt is NewRig, on a database of the test's choice.
func NewRigAt(t *testing.T, location string) *Rig {
	t.Parallel()
	store := Must(storage.Open(t.Context(), location, nil))
	t.Cleanup(func() { store.Close() })
	r := &Rig{T: t, Ctx: t.Context(), Clock: time.Date(2025, time.March, 12, 12, 0, 0, 0, time.UTC), ids: 1000}
	server := discordtest.New(t, discordtest.Options{})
	r.discord = server
	server.Recreate(Server, 2, 5)
	r.Prize = r.AddRole()
	r.staff = server.AddRole(Server, discordtest.Role{Position: 5, Permissions: rights.ManageRoles}).ID
	client := discord.NewClient(discord.Options{Token: discordtest.Token, APIURL: server.APIURL(), Dial: discordtest.Dial})
	t.Cleanup(client.Close)
	r.App = bot.NewParts(store, client, func() time.Time { return r.Clock }, slog.New(slog.DiscardHandler)).App
	return r
}

// AddRole returns a new role that could be a prize.
func (r *Rig) AddRole() uint64 {
	return r.discord.AddRole(Server, discordtest.Role{Position: 1}).ID
}

// Must panics at an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Actor makes a new interaction each time that it is called.
type Actor func() *core.Caller

// Member is a new player.
func (r *Rig) Member(name string) Actor { return r.Actor(core.Caller{Name: name}) }

// Moderator is a new manager of the server.
func (r *Rig) Moderator() Actor {
	return r.Actor(core.Caller{Name: "Mo", Permissions: rights.ManageServer})
}

// Host is a moderator who can give the prize.
func (r *Rig) Host() Actor {
	return r.Actor(core.Caller{Name: "Host", Roles: []uint64{r.staff}, Permissions: rights.ManageServer | rights.ManageRoles})
}

// Actor is a new user in the server, who is otherwise as given.
func (r *Rig) Actor(c core.Caller) Actor {
	r.ids++
	c.Server, c.Channel, c.Player = Server, cmp.Or(c.Channel, 2), r.ids
	return func() *core.Caller {
		r.ids++
		c.Interaction = r.ids
		return new(c)
	}
}

// In is the same user in another channel.
func (u Actor) In(channel uint64) Actor {
	return func() *core.Caller {
		c := u()
		c.Channel = channel
		return c
	}
}

// Pass moves the clock, and fires the timers that are due. Posts stay owed.
func (r *Rig) Pass(d time.Duration) {
	r.T.Helper()
	r.Clock = r.Clock.Add(d)
	for {
		due := slices.DeleteFunc(slices.Concat(Must(r.Due(r.Ctx, false)), Must(r.Due(r.Ctx, true))), core.SendsPost)
		if len(due) == 0 {
			return
		}
		for _, timer := range due {
			if err := r.Fire(r.Ctx, timer); err != nil {
				r.T.Fatal(err)
			}
		}
	}
}

// BeAway is Pass, for a bot that is down meanwhile.
func (r *Rig) BeAway(d time.Duration) {
	r.T.Helper()
	r.Change(func(t *core.Tx) { t.PutPulse(t.Now) })
	r.Clock = r.Clock.Add(d)
	if err := upkeep.Pulse(r.Ctx, r.App); err != nil {
		r.T.Fatal(err)
	}
	r.Pass(0)
}

// Change runs a transaction in the server.
func (r *Rig) Change(body func(*core.Tx)) {
	r.T.Helper()
	if err := r.UpdateScope(r.Ctx, Server, func(t *core.Tx) error { body(t); return nil }); err != nil {
		r.T.Fatal(err)
	}
}

// WithSecret swaps the secret of a board that has no guess yet, and returns its ID.
func (r *Rig) WithSecret(o ui.Opened, secret game.Code) uint64 {
	r.Change(func(t *core.Tx) {
		record, _ := t.Boards().Get(o.ID)
		record.Secret = secret
		t.Boards().Put(o.ID, record)
	})
	return o.ID
}

// Start begins a channel's game whose secret is CDAT.
func (r *Rig) Start(u Actor) uint64 {
	return r.WithSecret(Must(play.Start(r.Ctx, r.App, u(), play.Wanted{})), "CDAT")
}

// Play makes guesses that must count.
func (r *Rig) Play(u Actor, id uint64, codes ...game.Code) (move board.Move) {
	for _, code := range codes {
		move = Must(board.Guess(r.Ctx, r.App, u(), id, board.Exactly(code)))
	}
	return move
}

// Refused returns a check that a use case's answer is a refusal.
func Refused[T any](_ T, err error) func(*Rig, core.Reason) {
	return func(r *Rig, want core.Reason) {
		r.T.Helper()
		if !errors.Is(err, want) {
			r.T.Errorf("got %v, want %v", err, want)
		}
	}
}

// SecretOf reads a board's secret from the store.
func (r *Rig) SecretOf(id uint64) (secret game.Code) {
	r.Change(func(t *core.Tx) {
		record, _ := t.Boards().Get(id)
		secret = record.Secret
	})
	return secret
}
