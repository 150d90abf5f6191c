package role

import (
	"context"
	"errors"
	"slices"

	"mastermind/bot/internal/access"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/outbox"
	"mastermind/storage"
)

// holding is whether a player is to have a role.
type holding struct {
	Role, Player uint64
	Held         bool
}

// Pass takes a role from its holders and gives it to the next.
func Pass(t *core.Tx, role uint64, next storage.Holders) {
	old, _ := t.Holders().Get(role)
	next.Players, next.Unsent = slices.DeleteFunc(slices.Clone(next.Players), t.IsErased), old.Unsent
	t.Holders().Put(role, next)
	for _, player := range slices.Concat(old.Players, next.Players) {
		if old.Event != next.Event || slices.Contains(old.Players, player) != slices.Contains(next.Players, player) {
			Sync(t, role, player)
		}
	}
}

// Sync has Discord told whether a player is to have a role, by the records as they are when that is sent.
func Sync(t *core.Tx, role, player uint64) {
	if holders, _ := t.Holders().Get(role); !slices.Contains(holders.Unsent, player) {
		holders.Unsent = append(holders.Unsent, player)
		t.Holders().Put(role, holders)
	}
	t.Sync(storage.RoleChange, role, 0)
}

// SyncPlayer follows a ban, or its end.
func SyncPlayer(t *core.Tx, player uint64) {
	for role, holders := range t.Holders().All() {
		if slices.Contains(holders.Players, player) {
			Sync(t, role, player)
		}
	}
}

// nextChange takes a role back before it gives it, so that it is never with an old and a new winner at once.
func nextChange(t *core.Tx, role uint64) (change holding, owed bool) {
	holders, _ := t.Holders().Get(role)
	for _, player := range holders.Unsent {
		if change = (holding{role, player, slices.Contains(holders.Players, player) && !t.Banned(player)}); !change.Held {
			break
		}
	}
	return change, len(holders.Unsent) > 0
}

// changed notes that Discord agrees about a player, and goes on with the others.
func changed(t *core.Tx, change holding) {
	holders, _ := t.Holders().Get(change.Role)
	holders.Unsent = slices.DeleteFunc(holders.Unsent, func(player uint64) bool { return player == change.Player })
	if t.Holders().Put(change.Role, holders); len(holders.Unsent) > 0 {
		t.Sync(storage.RoleChange, change.Role, 0)
	}
}

// PostKind gives or takes a role, for one player at a time.
func PostKind() outbox.Kind {
	return outbox.Kind{Read: readChange, Adopt: func(t *core.Tx, old storage.Post) { Sync(t, old.Subject, old.Player) }}
}

func readChange(t *core.Tx, post *outbox.Post) (outbox.Payload, bool) {
	change, owed := nextChange(t, post.Stored.Subject)
	var deleted bool
	payload := outbox.Payload{
		Send: func(ctx context.Context, s outbox.Sender) (uint64, error) {
			return 0, s.Platform.SetRole(ctx, post.Server, change.Player, change.Role, change.Held)
		},
		Delivered: func(t *core.Tx, _ outbox.Outcome, _ uint64) error {
			if deleted {
				t.Alert(storage.DeletedRoleAlert, change.Role, "")
			}
			if !post.Changed {
				changed(t, change)
			}
			return nil
		},
		Redo: func(t *core.Tx) { Sync(t, change.Role, change.Player) },
	}
	if change.Held { // the role may no longer be fit to be a prize
		payload.LookUp = func(t *core.Tx) error {
			err := access.CheckPrize(t, change.Role)
			deleted = errors.Is(err, access.RoleDeleted)
			return err
		}
	}
	return payload, owed
}
