package core

import (
	"cmp"
	"context"
	"slices"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/rights"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// Tx is a transaction with what every use case needs at hand.
type Tx struct {
	*storage.Tx
	App             *App
	Caller          *Caller // nil when a timer fires
	Scope           uint64
	Now             storage.Instant
	RawSettings     storage.Settings // blank if they are damaged; most code wants Settings
	HasSettings     bool             // the scope has stored settings
	SettingsDamaged bool             // and they cannot be read
	// News is for the channel, where the bot cannot post and only the answer to the caller's move can tell it.
	News func(ui.Renderer) chat.Message

	posted  bool
	manages bool    // the use case is a moderator's tool, in the hands of someone who manages the server
	unasked unasked // what it wanted to know from Discord
	err     error   // the first failure of a step that cannot return one
}

// Update runs a caller's use case, at most once for their interaction. It refuses a banned caller whatever
// they do, except that managers keep their tools, so that no ban can lock a server's last one out.
func Update[T any](ctx context.Context, a *App, c *Caller, body func(*Tx) (T, error)) (result T, err error) {
	err = a.asking(ctx, c, func() error {
		return a.UpdateScope(ctx, c.Scope(), func(t *Tx) (err error) {
			if t.BindCaller(c); !t.Receive(c.Interaction, t.Now) {
				return ErrRepeated
			}
			NoteServer(t)
			noteLocale(t)
			ban := t.refuseBanned()
			if result, err = body(t); ban != nil && !t.manages {
				return ban
			}
			return err
		})
	})
	return result, err
}

// View runs a caller's use case that changes nothing.
func View[T any](ctx context.Context, a *App, c *Caller, body func(*Tx) (T, error)) (result T, err error) {
	err = a.asking(ctx, c, func() error {
		return a.ViewScope(ctx, c.Scope(), func(t *Tx) (err error) {
			t.BindCaller(c)
			result, err = body(t)
			return err
		})
	})
	return result, err
}

// UpdateScope runs a transaction that has no caller, or that may act twice for one.
func (a *App) UpdateScope(ctx context.Context, scope uint64, body func(*Tx) error) error {
	var t *Tx
	err := a.store.Update(ctx, scope, func(tx *storage.Tx) error {
		t = a.begin(tx, scope)
		return t.run(func(t *Tx) error {
			if err := body(t); err != nil {
				return err
			}
			for _, step := range a.Tables.BeforeCommit {
				step(t)
			}
			return nil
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

// ViewScope is UpdateScope for a transaction that changes nothing.
func (a *App) ViewScope(ctx context.Context, scope uint64, body func(*Tx) error) error {
	return a.store.View(ctx, scope, func(tx *storage.Tx) error { return a.begin(tx, scope).run(body) })
}

// begin reads the clock inside the transaction, so that time never runs backwards in a scope.
func (a *App) begin(tx *storage.Tx, scope uint64) *Tx {
	t := &Tx{Tx: tx, App: a, Scope: scope, Now: storage.At(a.Now())}
	t.SettingsDamaged = !tx.Try(func() { t.RawSettings, t.HasSettings = tx.Settings() })
	forgetFutureSettings(t)
	return t
}

func (t *Tx) run(body func(*Tx) error) error {
	err := body(t)
	if len(t.unasked) > 0 {
		return t.unasked
	}
	return cmp.Or(t.err, err) // what body concluded may rest on a record that it could not use
}

// Fail fails the transaction for a step that cannot return its error. With nil, it does nothing.
func (t *Tx) Fail(err error) { t.err = cmp.Or(t.err, err) }

// Tolerate is Try, but also passes over what only a later version knows.
func (t *Tx) Tolerate(read func()) (sound bool) {
	defer func(before error) { t.err = before }(t.err)
	return t.Try(read)
}

// BindCaller makes the transaction a caller's, and fills in their Profile.
func (t *Tx) BindCaller(c *Caller) {
	t.Caller = c
	c.Name = Clip(c.Name, MaxNameLength)
	var preferences storage.Preferences
	t.Try(func() { preferences = t.Preferences(c.Player) })
	if c.ByChat && c.Server == 0 {
		c.Locale = preferences.Locale
	} else if c.ByChat {
		c.ServerLocale = t.RawSettings.Locale
	}
	c.Profile = Profile{
		DirectLocale: preferences.Locale,
		Language:     t.RawSettings.Language,
		WordsOnly:    preferences.WordsOnly,
		BoardLetters: preferences.BoardLetters,
		NoChallenges: preferences.NoChallenges,
		Alerted:      slices.ContainsFunc(t.RawSettings.Alerts, Waits),
		Moderator:    c.Server != 0 && (c.Permissions.Has(rights.ManageEvents) || c.Manages() || Organises(t, c.Roles)),
	}
}

// NoteServer lists a server for the day that it is left or abandoned, and keeps what posts need to know of it.
func NoteServer(t *Tx) {
	c, s := t.Caller, &t.RawSettings
	if c.Server == 0 || t.SettingsDamaged || t.HasSettings && s.Locale == c.ServerLocale && s.NoBot == c.NoBot && s.GroupChat == c.GroupChat {
		return
	}
	s.Locale, s.NoBot, s.GroupChat = c.ServerLocale, c.NoBot, c.GroupChat
	t.SaveSettings()
	if !t.HasSettings {
		t.Servers().Put(t.Scope, storage.Server{})
	}
}

// Settings fails the transaction if they are damaged. Only ordinary games go on without them.
func (t *Tx) Settings() *storage.Settings {
	if t.SettingsDamaged {
		t.Tx.Settings()
	}
	return &t.RawSettings
}

// SaveSettings stores what was changed through Settings.
func (t *Tx) SaveSettings() { t.PutSettings(t.RawSettings) }

// Everywhere is the scope of work that belongs to no server and no user.
const Everywhere = 0

// Check is View for a test that has no result, such as (*Tx).NeedModerator.
func Check(ctx context.Context, a *App, c *Caller, test func(*Tx) error) error {
	_, err := View(ctx, a, c, func(t *Tx) (struct{}, error) { return struct{}{}, test(t) })
	return err
}
