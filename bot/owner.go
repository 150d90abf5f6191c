package bot

import (
	"context"
	"errors"

	"mastermind/bot/internal/console"
	"mastermind/storage"
)

// Refusals of a database that is the other's.
var (
	ErrBotsDatabase      = errors.New("the database belongs to a bot, and play would take the posts meant for Discord; name another with --database")
	ErrTerminalsDatabase = errors.New("the database holds the make-believe games of `mastermind play`; set DATABASE to another")
)

// CheckOwner returns one of those refusals if a file is not for this owner. It writes nothing, as opening it would.
func CheckOwner(ctx context.Context, location string, want storage.Owner) error {
	return storage.Peek(ctx, location, func(tx *storage.Tx) error { return refuseOther(tx, want) })
}

// claim marks a database as an owner's, unless it is the other's.
func claim(ctx context.Context, store *storage.Store, owner storage.Owner) error {
	return store.Update(ctx, 0, func(tx *storage.Tx) error {
		err := refuseOther(tx, owner)
		if err == nil && tx.Owner() != owner {
			tx.PutOwner(owner)
		}
		return err
	})
}

func refuseOther(tx *storage.Tx, want storage.Owner) error {
	switch ownerOf(tx) {
	case want, storage.NoOwner:
		return nil
	case storage.TerminalOwner:
		return ErrTerminalsDatabase
	}
	return ErrBotsDatabase
}

// ownerOf also goes by the records, since earlier releases left no mark. They let
// both run on one file, and anything in it from Discord makes it the bot's.
func ownerOf(tx *storage.Tx) storage.Owner {
	marked := tx.Owner()
	if marked == storage.BotOwner {
		return marked
	}
	for server := range tx.Servers().All() {
		if !console.IsPlace(server) {
			return storage.BotOwner
		}
	}
	owner := marked
	for scope := range tx.Scopes() {
		switch possibly, surely := console.IsUser(scope); {
		case surely || console.IsPlace(scope):
			owner = storage.TerminalOwner
		case !possibly:
			return storage.BotOwner
		case owner == storage.NoOwner:
			owner = storage.BotOwner // unless a later scope says otherwise
		}
	}
	return owner
}
