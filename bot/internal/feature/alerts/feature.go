// Package alerts tells moderators what they would otherwise have to look for: a refused post or role, a deleted role or
// channel, an event that an outage has changed, and a marked player in a prize place. Whatever notices one calls core.Tx.Alert.
//
// An alert goes to the server's channel for them. Without one, or if that post fails, it follows the next answer that a
// moderator gets. A suspect is worked out each time and never stored.
package alerts

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature"
	"mastermind/bot/internal/outbox"
	"mastermind/bot/internal/router"
	"mastermind/storage"
)

// Feature lists what the package adds to the bot. It has no command.
func Feature() feature.Feature {
	return feature.Feature{
		Buttons:   map[action.Action]router.Handler{action.Suspects: handleSuspects},
		FollowUps: []router.FollowUp{tellModerator},
		Timers:    map[storage.TimerKind]core.TimerWork{storage.DropAlerts: core.DropAlerts},
		// A refusal is final, since the next moderator can be told instead.
		Posts: outbox.Kinds{
			storage.AlertPost:   {Read: readAlerts, Optional: true},
			storage.SuspectPost: {Read: readSuspects, Optional: true, Kept: isRecent},
		},
	}
}
