package core

import (
	"context"

	"mastermind/storage"
)

// The reasons that concern bans.
const (
	Banned        Reason = "banned"
	BannedForGood Reason = "banned_for_good"
)

// BanOf returns the ban that holds for a player now. An erased player's holds until its
// timer has finished their erasure, which would otherwise take their first new game with it.
func (t *Tx) BanOf(player uint64) (storage.Ban, bool) {
	ban, found := t.Bans().Get(player)
	return ban, found && (ban.Until == 0 || t.Now < ban.Until || ban.Erased)
}

// Banned reports whether a player is kept out of this server's games. No use case needs
// to ask it of its caller, whom Update refuses, nor before it writes to a ranking.
func (t *Tx) Banned(player uint64) bool {
	_, banned := t.BanOf(player)
	return banned
}

func (t *Tx) refuseBanned() error {
	if t.Caller.Server == 0 {
		return nil
	}
	switch ban, banned := t.BanOf(t.Caller.Player); {
	case !banned:
		return nil
	case ban.Until == 0:
		return BannedForGood
	default:
		return Refusal{Reason: Banned, Until: ban.Until.Time()}
	}
}

// CallerBanned reports whether the caller is kept out of this server's games.
func CallerBanned(ctx context.Context, a *App, c *Caller) (bool, error) {
	return View(ctx, a, c, func(t *Tx) (bool, error) { return t.refuseBanned() != nil, nil })
}
