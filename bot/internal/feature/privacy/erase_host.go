package privacy

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"mastermind/bot/internal/core"
	"mastermind/storage"
)

var errNotAUser = errors.New("that is the ID of a server or a group chat, and not of a user, so nothing was erased")

// EraseForHost is Erase, for a request that did not come through Discord. It notes the erasure of an unknown player
// too, since a backup may still know them. The note is no older than the host's clock says, since a restore
// passes over one that is older than its backup.
func EraseForHost(ctx context.Context, a *core.App, player uint64, hostsTime storage.Instant) (report storage.ErasureReport, err error) {
	var timers []storage.Timer
	err = a.UpdateScope(ctx, player, func(t *core.Tx) error {
		if isPlace(t) { // an erasure wipes the scope of its ID
			return errNotAUser
		}
		timers = beginErasure(t, player, max(t.Now, hostsTime))
		if report.Places = len(timers); t.ScopeEmpty() { // their own scope gets a timer in any case
			report.Places--
		}
		return nil
	})
	if err != nil {
		return report, err
	}
	if err := finishErasure(ctx, a, timers); err != nil {
		return report, fmt.Errorf("%w\nA running bot keeps trying. Run this again to learn whether it is done", err)
	}
	for _, timer := range timers {
		err = errors.Join(err, a.ViewScope(ctx, timer.Scope, func(t *core.Tx) error {
			if _, banned := t.Bans().Get(player); banned {
				report.Bans++
			}
			return nil
		}))
	}
	return report, err
}

// isPlace also goes by the members, since a repair may have discarded a server's line in the list.
func isPlace(t *core.Tx) bool {
	_, listed := t.Servers().Get(t.Scope)
	members := t.Members().IDs()
	return listed || len(members) > 0 && !slices.Contains(members, t.Scope)
}
