// Package draft keeps what a moderator has filled in: an event that is not published yet, an edit that awaits their
// answer, or a form that was refused. A button's ID has no room for that, and a restart must not lose it.
package draft

import (
	"context"
	"maps"
	"slices"
	"time"

	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// The bounds of drafts.
const (
	Lifetime      = core.Day // from the latest change
	MaxPerAuthor  = 20       // in a server. A new one pushes the oldest out
	maxAnswers    = 30
	longestName   = 20
	longestAnswer = 600 // characters
)

// The refusals of a button whose draft has expired or is someone else's, or has done its work.
const (
	Gone core.Reason = "draft_gone"
	Used core.Reason = "draft_used"
)

// Find returns one of the caller's drafts, as long as they are a moderator.
func Find(t *core.Tx, id uint64) (storage.Draft, error) {
	if err := t.NeedModerator(); err != nil {
		return storage.Draft{}, err
	}
	all := unexpired(t, t.Caller.Player)
	if i := slices.IndexFunc(all, func(d storage.Draft) bool { return d.ID == id }); i >= 0 {
		return all[i], nil
	}
	return storage.Draft{}, Gone
}

// Get is Find, as a use case.
func Get(ctx context.Context, a *core.App, c *core.Caller, id uint64) (storage.Draft, error) {
	return core.View(ctx, a, c, func(t *core.Tx) (storage.Draft, error) { return Find(t, id) })
}

// Save stores a moderator's draft, as a new one unless it has an ID.
func Save(ctx context.Context, a *core.App, c *core.Caller, d storage.Draft) (storage.Draft, error) {
	return core.Update(ctx, a, c, func(t *core.Tx) (storage.Draft, error) {
		if err := t.NeedModerator(); err != nil {
			return d, err
		}
		if stored, _ := Find(t, d.ID); stored.Used { // it was published meanwhile
			return d, Used
		}
		if !fits(d.Answers) {
			return d, core.BadValue
		}
		return put(t, d), nil
	})
}

func fits(answers map[string]string) bool {
	for name, answer := range answers {
		if len(name) > longestName || core.Clip(answer, longestAnswer) != answer {
			return false
		}
	}
	return len(answers) <= maxAnswers
}

// Use empties a draft that has made or changed an event.
func Use(t *core.Tx, id, event uint64) { put(t, storage.Draft{ID: id, Event: event, Used: true}) }

func put(t *core.Tx, d storage.Draft) storage.Draft {
	if d.ID == 0 {
		d.ID = core.NewID()
	}
	d.Expires = t.Now.Add(Lifetime)
	author := t.Caller.Player
	all := append(slices.DeleteFunc(unexpired(t, author), func(old storage.Draft) bool { return old.ID == d.ID }), d)
	core.AddMember(t, t.Caller.Person(), nil)
	store(t, author, all[max(0, len(all)-MaxPerAuthor):])
	return d
}

func unexpired(t *core.Tx, author uint64) []storage.Draft {
	all, _ := t.Drafts().Get(author)
	return slices.DeleteFunc(all, func(d storage.Draft) bool { return !core.Within(t, Lifetime, d.Expires.Add(-Lifetime)) })
}

// store keeps one timer for an author, at the end of their oldest draft.
func store(t *core.Tx, author uint64, all []storage.Draft) {
	if old, _ := t.Drafts().Get(author); len(old) > 0 {
		t.Unschedule(old[0].Expires, storage.ExpireDrafts, author)
	}
	if len(all) == 0 {
		t.Drafts().Delete(author)
		return
	}
	t.Drafts().Put(author, all)
	t.Schedule(all[0].Expires, storage.ExpireDrafts, author)
}

// Expire is the work of a timer that deletes an author's old drafts.
func Expire(t *core.Tx, author uint64) error {
	store(t, author, unexpired(t, author))
	return nil
}

// PlayerData is an author's drafts.
func PlayerData() core.PlayerData {
	return core.PlayerData{Key: "drafts", Export: export, Erase: func(e *core.Eraser, _ uint64) uint64 {
		store(e.Tx, e.Player, nil)
		return 0
	}}
}

type exported struct {
	Expires time.Time         `json:"expires"`
	Event   uint64            `json:"event,omitzero"`
	Answers map[string]string `json:"answers,omitempty"`
}

func export(ctx context.Context, a *core.App, scope, author uint64) (any, error) {
	var drafts []exported
	err := a.ViewScope(ctx, scope, func(t *core.Tx) error {
		for _, d := range unexpired(t, author) {
			drafts = append(drafts, exported{d.Expires.Time(), d.Event, maps.Clone(d.Answers)})
		}
		return nil
	})
	return drafts, err
}
