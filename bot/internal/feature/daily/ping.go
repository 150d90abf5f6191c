package daily

import (
	"context"

	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// PingLapse is how long a player's pings go on after they last opened the daily, or asked for them.
const PingLapse = 7 * core.Day

// The reasons for which a player cannot have the daily's pings.
const (
	NoRecap   core.Reason = "no_recap"
	PingsFull core.Reason = "pings_full"
)

// StartPings has the daily's recap ping the caller, and returns its channel.
func StartPings(ctx context.Context, a *core.App, c *core.Caller) (channel uint64, err error) {
	return core.Update(ctx, a, c, func(t *core.Tx) (uint64, error) {
		if !hasRecap(t) {
			return 0, NoRecap
		}
		if !wantsPing(t, c.Player) && len(pingedPlayers(t)) >= maxPings {
			return 0, core.Refusal{Reason: PingsFull, Limit: maxPings}
		}
		core.AddMember(t, c.Person(), nil)
		renewPing(t, c.Player)
		return t.Settings().Results, nil
	})
}

// StopPings works for anyone, a banned player too. It leaves no receipt, since doing it twice does no harm.
func StopPings(ctx context.Context, a *core.App, c *core.Caller) error {
	return a.UpdateScope(ctx, c.Scope(), func(t *core.Tx) error {
		t.BindCaller(c)
		dropPing(t, c.Player)
		return nil
	})
}

// wantsPing is false for a damaged record: a ping can be done without, and the daily must go on.
func wantsPing(t *core.Tx, player uint64) bool {
	var ping storage.DailyPing
	t.Try(func() { ping, _ = t.DailyPings().Get(player) })
	return t.Now < ping.Until
}

func pingedPlayers(t *core.Tx) (players []uint64) {
	for player, ping := range t.DailyPings().All() {
		if t.Now < ping.Until {
			players = append(players, player)
		}
	}
	return players
}

func renewPing(t *core.Tx, player uint64) {
	ping, _ := t.DailyPings().Get(player)
	t.Reschedule(&ping.Until, t.Now.Add(PingLapse), storage.LapsePing, player)
	t.DailyPings().Put(player, ping)
}

func dropPing(t *core.Tx, player uint64) {
	if ping, found := t.DailyPings().Get(player); found {
		t.Unschedule(ping.Until, storage.LapsePing, player)
		t.DailyPings().Delete(player)
	}
}

func onPingTimer(t *core.Tx, player uint64) error {
	if ping, _ := t.DailyPings().Get(player); t.Now < ping.Until {
		t.Schedule(ping.Until, storage.LapsePing, player)
	} else {
		t.DailyPings().Delete(player)
	}
	return nil
}

// maxPings is how many players a recap pings.
const maxPings = 250
