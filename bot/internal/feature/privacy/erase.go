package privacy

import (
	"cmp"
	"context"
	"errors"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/season"
	"mastermind/storage"
)

// Erase removes the caller from every server and their direct messages. One transaction sets a timer
// for each of those, so the work is finished even if this process dies. If some of it is left to
// those timers, the error is core.ErrNotErased, joined with the causes.
func Erase(ctx context.Context, a *core.App, c *core.Caller) error {
	home := core.Caller{Interaction: c.Interaction, Player: c.Player}
	timers, err := core.Update(ctx, a, &home, func(t *core.Tx) ([]storage.Timer, error) { return beginErasure(t, c.Player, t.Now), nil })
	if err != nil {
		return err
	}
	return finishErasure(ctx, a, timers)
}

func beginErasure(t *core.Tx, player uint64, noted storage.Instant) (timers []storage.Timer) {
	noteErasure(t, storage.HashPlayer(player), noted)
	for _, scope := range core.ScopesOf(t, player) {
		timer := storage.Timer{Due: t.Now, Scope: scope, Kind: storage.ErasePlayer, Subject: player}
		t.PutTimer(timer)
		timers = append(timers, timer)
	}
	return timers
}

func finishErasure(ctx context.Context, a *core.App, timers []storage.Timer) (err error) {
	for _, timer := range timers {
		err = errors.Join(err, a.InBatches(ctx, timer.Scope, func(t *core.Tx) (done bool) {
			if done = EraseBatch(t, timer.Subject); done {
				t.TakeTimer(timer)
			}
			return done
		}))
	}
	if err != nil {
		return errors.Join(core.ErrNotErased, err)
	}
	return nil
}

// noteErasure lets a restore erase the player again.
func noteErasure(t *core.Tx, hash uint64, at storage.Instant) {
	before, found := t.Erased().Get(hash)
	if !found { // else it has a timer
		t.PutTimer(storage.Timer{Due: t.Now.Add(storage.ErasureMemory), Scope: core.Everywhere, Kind: storage.DropErased, Subject: hash})
	}
	t.Erased().Put(hash, max(at, before+1)) // a restore heeds only a note that is later than its backup's
}

func onErasedTimer(t *core.Tx, hash uint64) error {
	if at, _ := t.Erased().Get(hash); t.Now < at.Add(storage.ErasureMemory) {
		t.Schedule(at.Add(storage.ErasureMemory), storage.DropErased, hash)
	} else {
		t.Erased().Delete(hash)
	}
	return nil
}

// ContinueErasure erases a batch, and sets a timer for the next.
func ContinueErasure(t *core.Tx, player uint64) error {
	if !EraseBatch(t, player) {
		t.Schedule(t.Now, storage.ErasePlayer, player)
	}
	return nil
}

// EraseBatch goes on with a player's erasure from this scope. Shared games keep their moves, under no name.
func EraseBatch(t *core.Tx, player uint64) (done bool) {
	e := &core.Eraser{Tx: t, Player: player}
	t.Seek(player) // an erasure that passed over a damaged record of theirs would claim to be done
	defer t.Seek(0)
	progress, _ := t.Erasures().Get(player)
	ban, banned := t.Bans().Get(player)
	e.Banned = banned
	// Whatever stores a player's ID gives them a member record. If there is one, no step can count as done.
	if member, found := t.Members().Get(player); found && (!ban.Erased || progress == storage.Erasure{}) {
		eraseMember(e, core.ForgetFuture(t, member))
		progress = storage.Erasure{Name: cmp.Or(member.Name, ban.Name)}
		if banned { // moderators must be able to tell whom the ban is on
			ban.Erased, ban.Name = true, progress.Name
			t.Bans().Put(player, ban)
			t.Members().Put(player, storage.Member{})
		}
	}
	e.Name = progress.Name
	for step, data := range inOrder(t.App) {
		if step < progress.Step || data.Erase == nil {
			continue
		}
		if progress.Step, progress.From = step, data.Erase(e, progress.From); progress.From != 0 {
			t.Erasures().Put(player, progress)
			return false
		}
	}
	t.Erasures().Delete(player)
	if banned { // the membership stays, so that their export still finds the ban
		return true
	}
	t.Memberships(player).Delete(t.Scope)
	return player != t.Scope || t.Wipe(4*core.BatchSize)
}

func eraseMember(e *core.Eraser, member storage.Member) {
	for _, data := range inOrder(e.App) {
		if data.BeforeErase != nil {
			data.BeforeErase(e, member)
		}
	}
	if e.Player != e.Scope {
		for d := int(e.Today()); d <= member.Day; d++ { // the date may have been turned back by a change of zone
			core.SetDayCount(e.Tx, season.GamesCounter(d, e.Player), league.Day(d), member.Counted)
		}
	}
	e.Members().Delete(e.Player)
}
