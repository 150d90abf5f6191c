package daily

import (
	"context"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// playerData is a player's wish to be pinged. Their boards and their streak are part of the common records.
func playerData() core.PlayerData {
	return core.PlayerData{
		Key: "daily_pings_until", Export: exportPing, BeforeErase: leave,
		Erase: func(e *core.Eraser, _ uint64) uint64 { dropPing(e.Tx, e.Player); return 0 },
	}
}

func exportPing(ctx context.Context, a *core.App, scope, player uint64) (until any, err error) {
	err = a.ViewScope(ctx, scope, func(t *core.Tx) error {
		if ping, _ := t.DailyPings().Get(player); ping.Until != 0 {
			until = ping.Until.Time()
		}
		return nil
	})
	return until, err
}

func leave(e *core.Eraser, member storage.Member) {
	e.Fail(board.SettleByID(e.Tx, member.DailyBoard)) // if its day closed while the bot was away, it has a place there
	if e.Player == e.Scope {
		return
	}
	for d := int(e.Today()); d <= member.DailyDay; d++ { // the date may have been turned back by a change of zone
		core.SetDayCount(e.Tx, openedCounter(d, e.Player), league.Day(d), 1)
	}
}
