package upkeep

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/duel"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/feature/moderation"
	"mastermind/bot/internal/feature/privacy"
	"mastermind/storage"
)

// A restore takes a server back to its backup, but cannot take back what people have seen since. It leaves those records
// beside the old ones (storage.Later), and a timer works them in without a word to the channel.

// errLeft marks the failure of a server whose damaged records are in the way. It is left to its timer, and holds up no other.
var errLeft = errors.New("a server's restore is not finished")

// FinishRestore works in all that a restore has carried forward, if there is anything.
func FinishRestore(ctx context.Context, a *core.App) error {
	var left error
	timers, err := a.Timers(ctx, false, storage.AtOnce.Time(), 0)
	for _, timer := range timers {
		if timer.Kind != storage.CarryForward || err != nil {
			continue
		}
		err = a.InBatches(ctx, timer.Scope, func(t *core.Tx) (done bool) {
			if done = carryForward(t); done {
				t.TakeTimer(timer)
			}
			return done
		})
		if err != nil && !errors.Is(err, storage.ErrNotSaved) {
			left, err = fmt.Errorf("%w: %w", errLeft, err), a.Postpone(ctx, timer)
		}
	}
	return cmp.Or(err, left)
}

func onRestoreTimer(t *core.Tx, _ uint64) error {
	if !carryForward(t) {
		t.Schedule(storage.AtOnce, storage.CarryForward, 0)
	}
	return nil
}

// carryForward does a part of the work. Erasures come after the contests, which must not be decided by them.
func carryForward(t *core.Tx) (done bool) {
	return core.Drain(t, t.LaterSettings(), carrySettings) &&
		core.Drain(t, storage.Later(t.Duels()), duel.CancelIfChanged) &&
		core.Drain(t, storage.Later(t.Events()), event.Carry) &&
		core.Drain(t, storage.Later(t.Posts()), carryPost) &&
		core.Drain(t, storage.Later(t.SentPosts()), carrySentPost) &&
		core.Drain(t, storage.Later(t.Holders()), carryHolders) &&
		core.Drain(t, storage.Later(t.Erasures()), carryErasure) &&
		core.Drain(t, storage.Later(t.Bans()), carryBan) &&
		t.ClearLater(core.BatchSize)
}

// carryPost drops news that has gone out since, and takes on the edits and events' news that have yet to.
func carryPost(t *core.Tx, id uint64, later storage.Post) bool {
	old, waiting := t.Posts().Get(id)
	switch {
	case cmp.Or(later.Kind, old.Kind).Syncs():
		t.Sync(cmp.Or(later.Kind, old.Kind), cmp.Or(later.Subject, old.Subject), 0)
	case later.ID == 0:
		t.Posts().Delete(id)
	case waiting, later.Kind == storage.NoticePost, later.Kind == storage.FinalPost, later.Kind == storage.CancellationPost:
		t.RetryPost(later, 0)
	}
	return true
}

// carrySentPost lets a later erasure take a name out of a post that went out after the backup.
func carrySentPost(t *core.Tx, message uint64, later storage.Post) bool {
	for _, player := range later.Named {
		core.CarryMember(t, player)
	}
	t.SentPosts().Put(message, later)
	t.Schedule(t.Now, storage.DropSentPost, message)
	return true
}

// carryHolders goes by who has a role on Discord, or the next winner would not take it off them.
func carryHolders(t *core.Tx, role uint64, later storage.Holders) bool {
	for _, player := range later.Players {
		core.CarryMember(t, player)
	}
	t.Holders().Put(role, later)
	t.Sync(storage.RoleChange, role, 0)
	return true
}

// carrySettings takes only what says how far things had come, and what the bot looks after on Discord.
func carrySettings(t *core.Tx, _ uint64, later storage.Settings) bool {
	s := t.Settings()
	if !t.HasSettings { // the server came after the backup
		if later.Locale == "" && later.LastLogEntry == 0 { // or it is a user's own scope
			return true
		}
		*s = later
		s.Seasons, s.Dailies, s.LastLogEntry = nil, nil, 0
		t.Servers().Put(t.Scope, storage.Server{})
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
	t.SaveSettings()
	t.Schedule(t.Now, storage.FollowClock, 0)
	return true
}

// carryErasure first leaves the player a ban only if they erased under it, since that decides what is kept.
func carryErasure(t *core.Tx, player uint64, _ storage.Erasure) bool {
	if ban, changed := storage.Later(t.Bans()).Get(player); changed {
		if !ban.Erased {
			ban = storage.Ban{}
		}
		carryBan(t, player, ban)
	}
	return privacy.EraseBatch(t, player)
}

func carryBan(t *core.Tx, player uint64, later storage.Ban) bool {
	switch old, found := t.Bans().Get(player); {
	case later == old:
	case later.At == 0 && old.Until != 0 && old.Until <= t.Now: // its timer lifts it, after what closed while it held
	case found && (later.At == 0 || old.Erased && !later.Erased):
		t.Fail(moderation.LiftBan(t, player, old))
		return carryBan(t, player, later)
	default:
		t.Bans().Put(player, later)
		core.CarryMember(t, player)
		moderation.FollowBan(t, player)
		if t.Schedule(t.Now, storage.LiftBan, player); later.Erased { // format 2 kept no other note of an erasure
			t.Schedule(t.Now, storage.ErasePlayer, player)
		}
		t.Fail(duel.CancelAll(t, player))
	}
	return true
}
