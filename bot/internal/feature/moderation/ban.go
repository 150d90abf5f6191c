package app

import (
	"cmp"
	"context"
	"strings"
	"time"

	"mastermind/storage"
)

// MaxBanDays is the longest ban that has an end.
const MaxBanDays = 3650

// The reasons that concern bans.
const (
	Banned        Reason = "banned"
	BannedForGood Reason = "banned_for_good"
	NotBanned     Reason = "not_banned"
)

// Ban is the view of a ban.
type Ban struct {
	Player    uint64
	Name      string
	At, Until time.Time // Until is zero if it is for good
	Reason    string
}

func (t *txn) banView(player uint64, ban storage.Ban) Ban {
	return Ban{player, t.nameForModerators(player), ban.At.Time(), timeOf(ban.Until), ban.Reason}
}

// ban returns the ban that holds for a player now. An erased player's holds until its
// timer has finished their erasure, which would otherwise take their first new game with it.
func (t *txn) ban(player uint64) (storage.Ban, bool) {
	ban, found := t.Bans().Get(player)
	return ban, found && (ban.Until == 0 || t.now < ban.Until || ban.Erased)
}

// banned reports whether a player is kept out of this server's games. No use case needs
// to ask it of its caller, whom update refuses, nor before it writes to a ranking.
func (t *txn) banned(player uint64) bool {
	_, banned := t.ban(player)
	return banned
}

func (t *txn) refuseBanned() error {
	if t.caller.Server == 0 {
		return nil
	}
	switch ban, banned := t.ban(t.caller.Player); {
	case !banned:
		return nil
	case ban.Until == 0:
		return BannedForGood
	default:
		return Refusal{Reason: Banned, Until: ban.Until.Time()}
	}
}

// CallerBanned reports whether the caller is kept out of this server's games.
func (a *App) CallerBanned(ctx context.Context, c *Caller) (bool, error) {
	return view(ctx, a, c, func(t *txn) (bool, error) { return t.refuseBanned() != nil, nil })
}

// Ban keeps a player out of the server's games, for some days or, with 0, for good. It gives any ban that they have
// a new end, and a new reason if there is one.
func (a *App) Ban(ctx context.Context, c *Caller, p Person, days int, reason string) (Ban, error) {
	return update(ctx, a, c, func(t *txn) (Ban, error) {
		if err := t.mayBan(p); err != nil {
			return Ban{}, err
		}
		if days < 0 || days > MaxBanDays {
			return Ban{}, BadValue
		}
		ban, holds := t.ban(p.ID)
		t.unschedule(ban.Until, storage.LiftBan, p.ID)
		if ban.Until = 0; !holds {
			ban.At = t.now
		}
		entry := storage.LogEntry{Action: "ban", Target: p.ID}
		if length := time.Duration(days) * day; length > 0 {
			t.reschedule(&ban.Until, t.now.Add(length), storage.LiftBan, p.ID)
			entry.Action, entry.Amount = "ban_for", int(length.Seconds())
		}
		ban.Reason = cmp.Or(clip(strings.TrimSpace(reason), MaxReason), ban.Reason)
		t.Bans().Put(p.ID, ban)
		t.addMember(p, nil)
		entry.Note = ban.Reason
		t.log(entry)
		t.followBan(p.ID)
		return t.banView(p.ID, ban), t.cancelDuels(p.ID)
	})
}

// Unban lets a player back in.
func (a *App) Unban(ctx context.Context, c *Caller, p Person) error {
	_, err := update(ctx, a, c, func(t *txn) (struct{}, error) {
		ban, banned := t.ban(p.ID)
		switch err := t.mayUnban(p); {
		case err != nil:
			return struct{}{}, err
		case !banned:
			return struct{}{}, NotBanned
		}
		t.log(storage.LogEntry{Action: "unban", Target: p.ID})
		return struct{}{}, t.liftBan(p.ID, ban)
	})
	return err
}

func (t *txn) liftBan(player uint64, ban storage.Ban) error {
	member, _ := t.Members().Get(player)
	if err := t.settleByID(member.DailyBoard); err != nil { // if its day closed in an outage, the ban still decides its place
		return err
	}
	t.unschedule(ban.Until, storage.LiftBan, player)
	t.Bans().Delete(player)
	if !ban.Erased {
		t.followBan(player)
		return nil
	}
	t.changeMember(player, func(m *storage.Member) { m.Name = cmp.Or(ban.Name, m.Name) }) // for the erasure to take out of the log
	return t.continueErasure(player)
}

// onBanTimer lifts a ban whose time is up. After a repair, it may find anything.
func (t *txn) onBanTimer(player uint64) error {
	if ban, _ := t.Bans().Get(player); t.now < ban.Until {
		t.schedule(ban.Until, storage.LiftBan, player)
	} else if ban.Until != 0 {
		return t.liftBan(player, ban)
	}
	t.followBan(player)
	return nil
}

// followBan hides a player from the running tables and takes their roles off them if they have a ban, and else undoes both.
func (t *txn) followBan(player uint64) {
	banned := t.banned(player)
	for stored := range t.Standings(player).All() {
		id := storage.RankingID(stored)
		if t.closed(id) || !t.Ranking(id).SetHidden(player, banned) {
			continue
		}
		if event := id.Event(); event != 0 {
			t.refreshPosts(event, 0)
			if e, _ := t.Events().Get(event); t.format(e).refiled != nil {
				t.format(e).refiled(t, e)
			}
		}
	}
	t.syncRolesOf(player)
}

// ExportBan is a ban, as its player exports it.
type ExportBan struct {
	At     time.Time `json:"at"`
	Until  time.Time `json:"until,omitzero"`
	Reason string    `json:"reason,omitempty"`
}

func (t *txn) exportBan(player uint64) *ExportBan {
	if ban, found := t.Bans().Get(player); found {
		return &ExportBan{ban.At.Time(), timeOf(ban.Until), ban.Reason}
	}
	return nil
}
