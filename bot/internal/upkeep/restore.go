package app

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"mastermind/storage"
)

// A restore takes a server back to its backup, but cannot take back what people have seen since. It leaves those records
// beside the old ones (storage.Later), and a timer works them in without a word to the channel.

// FinishRestore works in all that a restore has carried forward, if there is anything. A server whose damaged records
// are in the way is left to its timer.
func (a *App) FinishRestore(ctx context.Context) (left, err error) {
	timers, err := a.timers(ctx, false, storage.AtOnce.Time(), 0)
	for _, timer := range timers {
		if timer.Kind != storage.CarryForward || err != nil {
			continue
		}
		err = a.inBatches(ctx, timer.Scope, func(t *txn) (done bool) {
			if done = t.carryForward(); done {
				t.TakeTimer(timer)
			}
			return done
		})
		if err != nil && !errors.Is(err, ErrNotSaved) {
			left, err = err, a.Postpone(ctx, timer)
		}
	}
	return left, err
}

func (t *txn) onRestoreTimer(uint64) error {
	if !t.carryForward() {
		t.schedule(storage.AtOnce, storage.CarryForward, 0)
	}
	return nil
}

// carryForward does a part of the work. Erasures come after the contests, which must not be decided by them.
func (t *txn) carryForward() (done bool) {
	return drain(t.LaterSettings(), t.carrySettings) &&
		drain(storage.Later(t.Duels()), t.carryDuel) &&
		drain(storage.Later(t.Events()), t.carryEvent) &&
		drain(storage.Later(t.Posts()), t.carryPost) &&
		drain(storage.Later(t.SentPosts()), t.carrySentPost) &&
		drain(storage.Later(t.Holders()), t.carryHolders) &&
		drain(storage.Later(t.Erasures()), t.carryErasure) &&
		drain(storage.Later(t.Bans()), t.carryBan) &&
		t.ClearLater(batch)
}

// drain hands some of a table's records to work, and deletes each that it is done with. It reports whether there were none.
func drain[R any](table storage.Table[R], work func(uint64, R) (done bool)) (empty bool) {
	const size = batch / 10 // each takes several writes
	taken := 0
	for id, record := range table.All() {
		if taken++; taken > size || !work(id, record) {
			break
		}
		table.Delete(id)
	}
	return taken == 0
}

// carryMember enrols someone whom a later record names.
func (t *txn) carryMember(player uint64) {
	if shownID(player) != 0 {
		later, _ := storage.Later(t.Members()).Get(player)
		t.addMember(Person{ID: player, Name: later.Name}, nil)
	}
}

// carryDuel calls off a duel that was answered or decided after the backup. Its ratings are lost, and it must not be played twice.
func (t *txn) carryDuel(id uint64, later storage.Duel) bool {
	if duel, found := t.Duels().Get(id); found && duel.Stage != later.Stage {
		if later.ID == 0 && duel.Stage == storage.Running && t.now < duel.Deadline { // too soon to be pruned: an earlier restore had lost it
			return true
		}
		duel.Stage, duel.Deadline = storage.Cancelled, min(duel.Deadline, t.now)
		t.saveDuel(duel)
	}
	return true
}

// carryPost drops news that has gone out since, and takes on the edits and events' news that have yet to.
func (t *txn) carryPost(id uint64, later storage.Post) bool {
	old, waiting := t.Posts().Get(id)
	switch _, syncs := syncPause(cmp.Or(later.Kind, old.Kind)); {
	case syncs:
		t.sync(cmp.Or(later.Kind, old.Kind), cmp.Or(later.Subject, old.Subject), 0)
	case later.ID == 0:
		t.Posts().Delete(id)
	case waiting, later.Kind == storage.NoticePost, later.Kind == storage.FinalPost, later.Kind == storage.CancellationPost:
		t.retry(later, 0)
	}
	return true
}

// carrySentPost lets a later erasure take a name out of a post that went out after the backup.
func (t *txn) carrySentPost(message uint64, later storage.Post) bool {
	for _, player := range later.Named {
		t.carryMember(player)
	}
	t.SentPosts().Put(message, later)
	t.schedule(t.now, storage.DropSentPost, message)
	return true
}

// carryHolders goes by who has a role on Discord, or the next winner would not take it off them.
func (t *txn) carryHolders(role uint64, later storage.Holders) bool {
	for _, player := range later.Players {
		t.carryMember(player)
	}
	t.Holders().Put(role, later)
	t.sync(storage.RoleChange, role, 0)
	return true
}

// carrySettings takes only what says how far things had come, and what the bot looks after on Discord.
func (t *txn) carrySettings(_ uint64, later storage.Settings) bool {
	s := t.settings()
	if !t.known { // the server came after the backup
		if later.Locale == "" && later.LastLogEntry == 0 { // or it is a user's own scope
			return true
		}
		*s = later
		s.Seasons, s.Dailies, s.LastLogEntry = nil, nil, 0
		t.Servers().Put(t.scope, storage.Server{})
	}
	s.LastEvent, s.Live = max(s.LastEvent, later.LastEvent), later.Live // or old messages' buttons would lead to new events
	if later.ClosedDay > s.ClosedDay {
		s.ClosedDay, s.Streak = later.ClosedDay, later.Streak
	}
	for i, season := range s.Seasons {
		if j := slices.IndexFunc(later.Seasons, func(l storage.Season) bool { return l.Number == season.Number }); j >= 0 {
			s.Seasons[i].Closed, s.Seasons[i].Message = later.Seasons[j].Closed, later.Seasons[j].Message
		}
	}
	carryTitle := func(title *storage.Title, later storage.Title) {
		if later.Period > title.Period {
			later.Kept = later.Period
		}
		*title = later
	}
	carryTitle(&s.DailyTitle, later.DailyTitle)
	carryTitle(&s.SeasonTitle, later.SeasonTitle)
	t.saveSettings()
	t.schedule(t.now, storage.FollowClock, 0)
	return true
}

// carryErasure first leaves the player a ban only if they erased under it, since that decides what is kept.
func (t *txn) carryErasure(player uint64, _ storage.Erasure) bool {
	if ban, changed := storage.Later(t.Bans()).Get(player); changed {
		if !ban.Erased {
			ban = storage.Ban{}
		}
		t.carryBan(player, ban)
	}
	return t.eraseBatch(player)
}

func (t *txn) carryBan(player uint64, later storage.Ban) bool {
	switch old, found := t.Bans().Get(player); {
	case later == old:
	case later.At == 0 && old.Until != 0 && old.Until <= t.now: // its timer lifts it, after what closed while it held
	case found && (later.At == 0 || old.Erased && !later.Erased):
		t.err = cmp.Or(t.err, t.liftBan(player, old))
		return t.carryBan(player, later)
	default:
		t.Bans().Put(player, later)
		t.carryMember(player)
		t.followBan(player)
		if t.schedule(t.now, storage.LiftBan, player); later.Erased { // format 2 kept no other note of an erasure
			t.schedule(t.now, storage.ErasePlayer, player)
		}
		t.err = cmp.Or(t.err, t.cancelDuels(player))
	}
	return true
}
