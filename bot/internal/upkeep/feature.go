// Package upkeep keeps the records true through what happens to the bot itself: an outage, a wrong clock, a restore and
// an upgrade. It also has the timers and posts of the common records.
//
// Each process stores a pulse every few seconds, and makes up for a gap before its next command or timer. So no
// deadline is found to have passed only because the bot was away.
package upkeep

import (
	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/draft"
	"mastermind/bot/internal/feature"
	"mastermind/bot/internal/outbox"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/role"
	"mastermind/storage"
)

// Feature lists what the package adds to the bot. It has no command.
func Feature() feature.Feature {
	return feature.Feature{
		Timers: map[storage.TimerKind]core.TimerWork{
			storage.ExpireBoard:   board.Expire,
			storage.ClearRanking:  rank.Clear,
			storage.ExpireDrafts:  draft.Expire,
			storage.DropCounter:   core.DropCounter,
			storage.UpgradeServer: upgrade,
			storage.CarryForward:  onRestoreTimer,
			storage.FollowClock:   func(t *core.Tx, _ uint64) error { followClock(t); return nil },
		},
		Posts: outbox.Kinds{storage.RoleChange: role.PostKind()},
	}
}
