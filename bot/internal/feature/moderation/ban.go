package moderation

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"mastermind/bot/internal/access"
	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/duel"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/feature/privacy"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/role"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// MaxBanDays is the longest ban that has an end.
const MaxBanDays = 3650

// NotBanned refuses to lift a ban that is not there.
const NotBanned core.Reason = "not_banned"

// Ban is the view of a ban.
type Ban struct {
	Player    uint64
	Name      string
	At, Until time.Time // Until is zero if it is for good
	Reason    string
}

func banView(t *core.Tx, player uint64, ban storage.Ban) Ban {
	return Ban{player, core.NameForModerators(t, player), ban.At.Time(), core.TimeOf(ban.Until), ban.Reason}
}

// BanPlayer keeps a player out of the server's games, for some days or, with 0, for good. It gives any ban that they have
// a new end, and a new reason if there is one.
func BanPlayer(ctx context.Context, a *core.App, c *core.Caller, p core.Person, days int, reason string) (Ban, error) {
	return core.Update(ctx, a, c, func(t *core.Tx) (Ban, error) {
		if err := access.MayBan(t, p); err != nil {
			return Ban{}, err
		}
		if days < 0 || days > MaxBanDays {
			return Ban{}, core.BadValue
		}
		ban, holds := t.BanOf(p.ID)
		t.Unschedule(ban.Until, storage.LiftBan, p.ID)
		if ban.Until = 0; !holds {
			ban.At = t.Now
		}
		entry := storage.LogEntry{Action: "ban", Target: p.ID}
		if length := time.Duration(days) * core.Day; length > 0 {
			t.Reschedule(&ban.Until, t.Now.Add(length), storage.LiftBan, p.ID)
			entry.Action, entry.Amount = "ban_for", int(length.Seconds())
		}
		ban.Reason = cmp.Or(core.Clip(strings.TrimSpace(reason), core.MaxReason), ban.Reason)
		t.Bans().Put(p.ID, ban)
		core.AddMember(t, p, nil)
		entry.Note = ban.Reason
		t.LogModeration(entry)
		FollowBan(t, p.ID)
		return banView(t, p.ID, ban), duel.CancelAll(t, p.ID)
	})
}

// UnbanPlayer lets a player back in.
func UnbanPlayer(ctx context.Context, a *core.App, c *core.Caller, p core.Person) error {
	_, err := core.Update(ctx, a, c, func(t *core.Tx) (struct{}, error) {
		ban, banned := t.BanOf(p.ID)
		switch err := access.MayUnban(t, p); {
		case err != nil:
			return struct{}{}, err
		case !banned:
			return struct{}{}, NotBanned
		}
		t.LogModeration(storage.LogEntry{Action: "unban", Target: p.ID})
		return struct{}{}, LiftBan(t, p.ID, ban)
	})
	return err
}

// LiftBan ends a ban, and finishes the erasure that it had held up.
func LiftBan(t *core.Tx, player uint64, ban storage.Ban) error {
	member, _ := t.Members().Get(player)
	if err := board.SettleByID(t, member.DailyBoard); err != nil { // if its day closed in an outage, the ban still decides its place
		return err
	}
	t.Unschedule(ban.Until, storage.LiftBan, player)
	t.Bans().Delete(player)
	if !ban.Erased {
		rank.PauseStreak(t, player, ban)
		FollowBan(t, player)
		return nil
	}
	core.ChangeMember(t, player, func(m *storage.Member) { m.Name = cmp.Or(ban.Name, m.Name) }) // for the erasure to take out of the log
	return privacy.ContinueErasure(t, player)
}

// onBanTimer lifts a ban whose time is up. After a repair, it may find anything.
func onBanTimer(t *core.Tx, player uint64) error {
	if ban, _ := t.Bans().Get(player); t.Now < ban.Until {
		t.Schedule(ban.Until, storage.LiftBan, player)
	} else if ban.Until != 0 {
		return LiftBan(t, player, ban)
	}
	FollowBan(t, player)
	return nil
}

// FollowBan hides a player from the running tables and takes their roles off them if they have a ban, and else undoes both.
func FollowBan(t *core.Tx, player uint64) {
	banned := t.Banned(player)
	for stored := range t.Standings(player).All() {
		id := storage.RankingID(stored)
		if !rank.Closed(t, id) && t.Ranking(id).SetHidden(player, banned) && id.Event() != 0 {
			event.FollowBan(t, id.Event())
		}
	}
	role.SyncPlayer(t, player)
}

// Bans is a page of a server's bans, the latest first.
type Bans struct {
	ui.Paging
	Bans []Ban
}

// ListBans returns to a moderator who is banned.
func ListBans(ctx context.Context, a *core.App, c *core.Caller, page int) (Bans, error) {
	if err := core.Check(ctx, a, c, (*core.Tx).NeedModerator); err != nil {
		return Bans{}, err
	}
	var all []Ban
	err := core.ReadAhead(ctx, a, c.Server, (*core.Tx).Bans, core.ExpectName, func(t *core.Tx, player uint64, ban storage.Ban) {
		if t.Banned(player) {
			all = append(all, banView(t, player, ban))
		}
	})
	slices.SortStableFunc(all, func(a, b Ban) int { return b.At.Compare(a.At) })
	var list Bans
	list.Bans, list.Paging = ui.Page(all, page)
	return list, err
}
