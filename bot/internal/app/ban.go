package app

import (
	"context"
	"slices"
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
	BanSelf       Reason = "ban_self"
	BotsDoNotPlay Reason = "bots_do_not_play"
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
	return Ban{player, t.nameOf(player), ban.At.Time(), timeOf(ban.Until), ban.Reason}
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

// Ban keeps a player out of the server's games and off its rankings, for some days or, with 0, for good. It replaces
// any ban that they have, whose reason stays unless there is a new one.
func (a *App) Ban(ctx context.Context, c *Caller, p Person, days int, reason string) (view Ban, err error) {
	err = a.changeBan(ctx, c, p, func(t *txn) error {
		switch {
		case p.ID == c.Player:
			return BanSelf
		case days < 0 || days > MaxBanDays:
			return BadValue
		}
		ban, _ := t.Bans().Get(p.ID)
		t.unschedule(ban.Until, storage.TendBan, p.ID)
		ban.At, ban.Until = t.now, 0
		deed := storage.Deed{Action: "ban", Target: p.ID}
		if length := time.Duration(days) * day; length > 0 {
			ban.Until, deed.Action, deed.Amount = t.now.Add(length), "ban_for", int(length.Seconds())
		}
		if reason := clip(strings.TrimSpace(reason), MaxReason); reason != "" {
			ban.Reason = reason
		}
		t.Bans().Put(p.ID, ban)
		t.addMember(p, nil)
		deed.Note = ban.Reason
		t.log(deed)
		view = t.banView(p.ID, ban)
		return t.withdraw(p.ID)
	})
	return view, err
}

// withdraw takes a player who has just been banned out of the contests in which someone would wait for them.
func (t *txn) withdraw(player uint64) error {
	return t.cancelDuels(player)
}

// Unban lets a player back in, with every standing that they had.
func (a *App) Unban(ctx context.Context, c *Caller, p Person) error {
	return a.changeBan(ctx, c, p, func(t *txn) error {
		ban, banned := t.ban(p.ID)
		if !banned {
			return NotBanned
		}
		t.log(storage.Deed{Action: "unban", Target: p.ID})
		t.liftBan(p.ID, ban)
		return nil
	})
}

// changeBan returns once the rankings agree with the change. Should that fail, a timer finishes the work.
func (a *App) changeBan(ctx context.Context, c *Caller, p Person, change func(*txn) error) error {
	roles, err := view(ctx, a, c, func(t *txn) ([]uint64, error) {
		if err := t.needModerator(); err != nil {
			return nil, err
		}
		return t.rolesAtStake(p.ID), mayBeModerated(p)
	})
	for _, role := range roles {
		if err == nil {
			err = mayDecideRole(ctx, c, role)
		}
	}
	if err != nil {
		return err
	}
	due, err := update(ctx, a, c, func(t *txn) (storage.Instant, error) {
		if err := t.needModerator(); err != nil {
			return 0, err
		}
		t.schedule(t.now, storage.TendBan, p.ID)
		return t.now, change(t)
	})
	if err != nil {
		return err
	}
	_ = a.inBatches(ctx, c.Server, func(t *txn) (done bool) { // the change is saved, and must not be reported as lost
		if done = t.tendBan(p.ID); done {
			t.unschedule(due, storage.TendBan, p.ID)
		}
		return done
	})
	return nil
}

func mayBeModerated(p Person) error {
	switch {
	case p.Bot:
		return BotsDoNotPlay
	case p.ID == 0:
		return BadValue
	}
	return nil
}

// rolesAtStake lists the winners' roles that could change hands if a player left the rankings, or came back.
func (t *txn) rolesAtStake(player uint64) (roles []uint64) {
	for _, e := range t.events() {
		role := e.Plan.WinnerRole
		if _, entered := t.Entrants(e.ID).Get(player); !entered || role == 0 {
			continue
		}
		if holders, _ := t.Holders().Get(role); live(e) || e.Ends >= holders.Since && t.wouldLead(e.ID, player) {
			roles = append(roles, role)
		}
	}
	for role, holders := range t.Holders().All() { // their events may be too old to be listed
		if t.wouldLead(holders.Event, player) {
			roles = append(roles, role)
		}
	}
	roles = append(roles, t.titlesAtStake(player)...)
	slices.Sort(roles)
	return slices.Compact(roles)
}

func (t *txn) wouldLead(event, player uint64) bool {
	id := storage.EventRanking.Of(event)
	if e, _ := t.Events().Get(event); t.format(e).winners != nil { // it takes more than first place to tell who wins
		_, entered := t.Ranking(id).Get(player)
		return entered
	}
	return t.wouldBeFirst(id, player)
}

func (t *txn) liftBan(player uint64, ban storage.Ban) {
	t.unschedule(ban.Until, storage.TendBan, player)
	t.Bans().Delete(player)
	if ban.Erased {
		_ = t.continueErasure(player) // it reports through t.err
	}
}

func (t *txn) onBanTimer(player uint64) error {
	if !t.tendBan(player) {
		t.schedule(t.now, storage.TendBan, player)
	}
	return nil
}

// tendBan lifts a ban whose time is up, and brings a batch of the player's standings in line with their ban, or its absence.
func (t *txn) tendBan(player uint64) (done bool) {
	if ban, _ := t.Bans().Get(player); t.now < ban.Until {
		t.schedule(ban.Until, storage.TendBan, player)
	} else if ban.Until != 0 {
		t.liftBan(player, ban)
	}
	const size = 5 // each may be an event's, whose prizes are then given anew
	changed := t.RefileStandings(player, size)
	for _, id := range changed {
		event := eventOfRanking(id)
		if event == 0 {
			continue
		}
		t.refreshPosts(event, 0)
		e, _ := t.Events().Get(event)
		if refiled := t.format(e).refiled; refiled != nil {
			refiled(t, e)
		}
		if e.Stage == storage.Finished && t.now < e.Timer { // later, it is being deleted
			t.reward(e)
		}
	}
	t.passTitles()
	return len(changed) < size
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
