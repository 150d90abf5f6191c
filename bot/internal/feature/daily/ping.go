package app

import (
	"context"
	"slices"
	"time"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// PingLapse is how long a player's pings go on after they last opened the daily, or asked for them.
const PingLapse = 7 * day

// The reasons for which a player cannot have the daily's pings.
const (
	NoRecap   Reason = "no_recap"
	PingsFull Reason = "pings_full"
)

// StartDailyPings has the daily's recap ping the caller, and returns its channel.
func (a *App) StartDailyPings(ctx context.Context, c *Caller) (channel uint64, err error) {
	return update(ctx, a, c, func(t *txn) (uint64, error) {
		if !t.hasRecap() {
			return 0, NoRecap
		}
		if !t.wantsDailyPing(c.Player) && len(t.dailyPingPlayers()) >= maxDailyPings {
			return 0, Refusal{Reason: PingsFull, Limit: maxDailyPings}
		}
		t.addMember(c.person(), nil)
		t.renewDailyPing(c.Player)
		return t.settings().Results, nil
	})
}

// StopDailyPings works for anyone, a banned player too. It leaves no receipt, since doing it twice does no harm.
func (a *App) StopDailyPings(ctx context.Context, c *Caller) error {
	return a.write(ctx, c.scope(), func(t *txn) error {
		t.bindCaller(c)
		t.dropDailyPing(c.Player)
		return nil
	})
}

// wantsDailyPing is false for a damaged record: a ping can be done without, and the daily must go on.
func (t *txn) wantsDailyPing(player uint64) bool {
	var ping storage.DailyPing
	t.Try(func() { ping, _ = t.DailyPings().Get(player) })
	return t.now < ping.Until
}

func (t *txn) dailyPingPlayers() (players []uint64) {
	for player, ping := range t.DailyPings().All() {
		if t.now < ping.Until {
			players = append(players, player)
		}
	}
	return players
}

func (t *txn) renewDailyPing(player uint64) {
	ping, _ := t.DailyPings().Get(player)
	t.reschedule(&ping.Until, t.now.Add(PingLapse), storage.LapsePing, player)
	t.DailyPings().Put(player, ping)
}

func (t *txn) dropDailyPing(player uint64) {
	if ping, found := t.DailyPings().Get(player); found {
		t.unschedule(ping.Until, storage.LapsePing, player)
		t.DailyPings().Delete(player)
	}
}

func (t *txn) onPingTimer(player uint64) error {
	if ping, _ := t.DailyPings().Get(player); t.now < ping.Until {
		t.schedule(ping.Until, storage.LapsePing, player)
	} else {
		t.DailyPings().Delete(player)
	}
	return nil
}

// addDailyPings gives a post those of its players who still want it. A recap that a later one has overtaken pings nobody.
func (t *txn) addDailyPings(post *Post, d league.Day) {
	if post.stored.Pings != nil && t.now < t.dayCloses(d+1) {
		post.Pings.Players = slices.DeleteFunc(slices.Clone(post.stored.Pings.Players), func(player uint64) bool {
			return !t.wantsDailyPing(player) || t.banned(player)
		})
	}
}

func (t *txn) exportDailyPing(player uint64) time.Time {
	ping, _ := t.DailyPings().Get(player)
	return timeOf(ping.Until)
}
