package board

import (
	"crypto/rand"

	"mastermind/bot/internal/core"
	"mastermind/game"
	"mastermind/storage"
)

// LoadIfIntact passes over a game that is damaged or of an unknown kind, for a caller that only chooses among several, or shows them.
func LoadIfIntact(t *core.Tx, id uint64) (b *core.Board, found bool) {
	sound := t.Tolerate(func() { b, found = Load(t, id) })
	return b, found && sound
}

// Load loads a game. One whose time is up comes back stopped, however late its timer is.
func Load(t *core.Tx, id uint64) (*core.Board, bool) {
	if id == 0 {
		return nil, false
	}
	record, found := t.Boards().Get(id)
	if !found {
		return nil, false
	}
	g, err := core.Replay(record)
	if err != nil {
		return nil, false // a later version may know its rules
	}
	kind, err := core.KindOf(t, record.Kind)
	if err != nil {
		return nil, false
	}
	b := &core.Board{Board: record, Game: g, Kind: kind}
	if b.Cut != 0 {
		b.CutShort(b.Cut)
	} else if !g.Over() {
		if deadline, cause := b.Kind.Deadline(t, b); t.Now >= deadline {
			b.CutShort(cause)
		}
	}
	return b, true
}

// deal stores a new game. It draws the secret unless the record has one.
func deal(t *core.Tx, record storage.Board) (*core.Board, error) {
	rules := game.Rules(record.Rules)
	if record.Secret == "" {
		var err error
		if record.Secret, err = rules.Draw(rand.Reader); err != nil {
			return nil, err
		}
	}
	g, err := core.Replay(record)
	if err != nil {
		return nil, err
	}
	kind, err := core.KindOf(t, record.Kind)
	if err != nil {
		return nil, err
	}
	record.ID, record.Started = core.NewID(), t.Now
	b := &core.Board{Board: record, Game: g, Kind: kind}
	deadline, _ := b.Kind.Deadline(t, b)
	t.Reschedule(&b.Timer, deadline, storage.ExpireBoard, b.ID)
	Save(t, b)
	if b.Owner != 0 {
		t.Plays(b.Owner).Put(b.ID, struct{}{})
	}
	return b, nil
}

// Save stores a game that goes on. One that has ended is for Settle.
func Save(t *core.Tx, b *core.Board) { t.Boards().Put(b.ID, b.Board) }

// MayControl reports whether the caller may stop a game at any time, or take a hint on it.
func MayControl(t *core.Tx, b *core.Board) bool {
	return t.Caller != nil && (b.Owner == t.Caller.Player || t.Caller.Profile.Moderator)
}

// Expire expires a board, and later prunes it.
func Expire(t *core.Tx, id uint64) error {
	b, found := Load(t, id)
	if !found {
		expireUnplayable(t, id)
		return nil
	}
	if err := Settle(t, b); err != nil {
		return err
	}
	due := b.Ended.Add(Retention)
	if !b.Game.Over() {
		due, _ = b.Kind.Deadline(t, b)
	}
	if due <= t.Now {
		Drop(t, b.Board)
		return nil
	}
	t.Reschedule(&b.Timer, due, storage.ExpireBoard, id)
	Save(t, b)
	return nil
}

// expireUnplayable keeps a game that cannot be replayed for as long as any other could last.
func expireUnplayable(t *core.Tx, id uint64) {
	record, found := t.Boards().Get(id)
	if due := max(record.Started, record.Ended).Add(IdleExpiry + Retention); found && t.Now < due {
		t.Schedule(due, storage.ExpireBoard, id)
	} else if found {
		Drop(t, record)
	}
}

// Drop deletes a game, with all that points to it.
func Drop(t *core.Tx, b storage.Board) {
	DropNotes(t, &b)
	t.Boards().Delete(b.ID)
	t.Unschedule(b.Timer, storage.ExpireBoard, b.ID)
	t.Plays(b.Owner).Delete(b.ID)
	for _, p := range b.Players {
		t.Plays(p.ID).Delete(b.ID)
	}
	if channel, _ := t.Channels().Get(b.Channel); channel.Board == b.ID {
		channel.Board = 0
		SaveChannel(t, b.Channel, channel)
	}
}

// ExpireWhenIdle is the Deadline of a board that is part of no contest.
func ExpireWhenIdle(_ *core.Tx, b *core.Board) (storage.Instant, storage.Cut) {
	return b.LastActive().Add(IdleExpiry), storage.TimedOut
}
