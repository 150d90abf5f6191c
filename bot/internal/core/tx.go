package app

import (
	"cmp"
	"context"
	"time"

	"mastermind/bot/internal/league"
	"mastermind/bot/internal/rights"
	"mastermind/storage"
)

// txn is a transaction with what every use case needs at hand.
type txn struct {
	*storage.Tx
	app      *App
	caller   *Caller // nil when a timer fires
	scope    uint64
	now      storage.Instant
	stored   storage.Settings // blank if they are damaged; most code wants settings()
	known    bool             // the scope has stored settings
	damaged  bool             // and they cannot be read
	posted   bool
	unposted uint64  // a duel that has ended where only the answer to the caller can tell of it
	manages  bool    // the use case is a moderator's tool, in the hands of someone who manages the server
	unasked  unasked // what it wanted to know from Discord
	err      error   // the first failure of a step that cannot return one
}

// update runs a caller's use case, at most once for their interaction. It refuses a banned caller whatever
// they do, except that managers keep their tools, so that no ban can lock a server's last one out.
func update[T any](ctx context.Context, a *App, c *Caller, body func(*txn) (T, error)) (result T, err error) {
	err = a.asking(ctx, c, func() error {
		return a.write(ctx, c.scope(), func(t *txn) (err error) {
			if t.bindCaller(c); !t.Receive(c.Interaction, t.now) {
				return ErrRepeated
			}
			t.noteServer()
			ban := t.refuseBanned()
			if result, err = body(t); ban != nil && !t.manages {
				return ban
			}
			return err
		})
	})
	return result, err
}

// view runs a caller's use case that changes nothing.
func view[T any](ctx context.Context, a *App, c *Caller, body func(*txn) (T, error)) (result T, err error) {
	err = a.asking(ctx, c, func() error {
		return a.read(ctx, c.scope(), func(t *txn) (err error) {
			t.bindCaller(c)
			result, err = body(t)
			return err
		})
	})
	return result, err
}

func (a *App) write(ctx context.Context, scope uint64, body func(*txn) error) error {
	var t *txn
	err := a.store.Update(ctx, scope, func(tx *storage.Tx) error {
		t = a.begin(tx, scope)
		return t.run(func(t *txn) error {
			err := body(t)
			if err == nil {
				t.followRankings()
			}
			return err
		})
	})
	if err == nil && t.posted {
		select {
		case a.posted <- struct{}{}:
		default:
		}
	}
	return err
}

func (a *App) read(ctx context.Context, scope uint64, body func(*txn) error) error {
	return a.store.View(ctx, scope, func(tx *storage.Tx) error { return a.begin(tx, scope).run(body) })
}

// begin reads the clock inside the transaction, so that time never runs backwards in a scope.
func (a *App) begin(tx *storage.Tx, scope uint64) *txn {
	t := &txn{Tx: tx, app: a, scope: scope, now: storage.At(a.now())}
	t.damaged = !tx.Try(func() { t.stored, t.known = tx.Settings() })
	t.forgetFutureSettings()
	return t
}

func (t *txn) run(body func(*txn) error) error {
	err := body(t)
	if len(t.unasked) > 0 {
		return t.unasked
	}
	return cmp.Or(t.err, err) // what body concluded may rest on a record that it could not use
}

func (t *txn) bindCaller(c *Caller) {
	t.caller = c
	c.Name = clip(c.Name, maxNameLength)
	var preferences storage.Preferences
	t.Try(func() { preferences = t.Preferences(c.Player) })
	c.Profile = Profile{
		Language:     t.stored.Language,
		WordsOnly:    preferences.WordsOnly,
		BoardLetters: preferences.BoardLetters,
		NoChallenges: preferences.NoChallenges,
		Moderator:    c.Server != 0 && (c.Permissions.Has(rights.ManageEvents) || c.manages() || t.organises(c.Roles)),
	}
}

// noteServer lists a server for the day that it is left or abandoned, and keeps what posts need to know of it.
func (t *txn) noteServer() {
	c, s := t.caller, &t.stored
	if c.Server == 0 || t.damaged || t.known && s.Locale == c.ServerLocale && s.NoBot == c.NoBot && s.GroupChat == c.GroupChat {
		return
	}
	s.Locale, s.NoBot, s.GroupChat = c.ServerLocale, c.NoBot, c.GroupChat
	t.saveSettings()
	if !t.known {
		t.Servers().Put(t.scope, storage.Server{})
	}
}

// settings fails the transaction if they are damaged. Only ordinary games go on without them.
func (t *txn) settings() *storage.Settings {
	if t.damaged {
		t.Settings()
	}
	return &t.stored
}

func (t *txn) saveSettings() { t.PutSettings(t.stored) }

func (t *txn) zone() *time.Location { return t.app.zone(t.settings().Zone) }

func (t *txn) today() league.Day { return max(league.DayOf(t.now.Time(), t.zone()), t.firstOpenDay()) }

func (t *txn) endOf(d league.Day) storage.Instant { return storage.At((d + 1).Start(t.zone())) }

func (t *txn) schedule(due storage.Instant, kind storage.TimerKind, subject uint64) {
	t.PutTimer(storage.Timer{Due: due, Scope: t.scope, Kind: kind, Subject: subject})
}

// reschedule moves a timer whose time a record keeps.
func (t *txn) reschedule(kept *storage.Instant, due storage.Instant, kind storage.TimerKind, subject uint64) {
	t.unschedule(*kept, kind, subject)
	*kept = due
	t.schedule(due, kind, subject)
}

func (t *txn) unschedule(due storage.Instant, kind storage.TimerKind, subject uint64) {
	if due != 0 {
		t.TakeTimer(storage.Timer{Due: due, Scope: t.scope, Kind: kind, Subject: subject})
	}
}
