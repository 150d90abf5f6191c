package app

import (
	"context"

	"mastermind/game"
	"mastermind/storage"
)

// ChallengeKind is a channel's game whose code a player has made.
const ChallengeKind Kind = "challenge"

func challengeKind() *kind {
	return &kind{
		stored: storage.ChallengeBoard, name: ChallengeKind, shared: true, madeByPlayer: true, deadline: expireWhenIdle,
		mayGuess: func(t *txn, b *board) error {
			if b.Owner == t.caller.Player {
				return MakerGuesses
			}
			return t.checkHouseRules(b)
		},
		stop: func(t *txn, b *board) (storage.Cut, error) { return storage.GivenUp, t.mayStopShared(b) },
	}
}

// MayChallenge returns the rules of the challenge that the caller could set here now.
func (a *App) MayChallenge(ctx context.Context, c *Caller, choice Choice) (game.Rules, error) {
	return view(ctx, a, c, func(t *txn) (game.Rules, error) { return t.mayChallenge(choice) })
}

func (t *txn) mayChallenge(choice Choice) (game.Rules, error) {
	if err := t.needServer(); err != nil {
		return game.Rules{}, err
	}
	if err := t.mayStart(false); err != nil {
		return game.Rules{}, err
	}
	if _, running := t.channelGame(); running {
		return game.Rules{}, GameRunning
	}
	return t.rules(choice, false)
}

// Challenge begins a shared game with the caller's own code.
func (a *App) Challenge(ctx context.Context, c *Caller, choice Choice, read CodeReader) (Opened, error) {
	return update(ctx, a, c, func(t *txn) (Opened, error) {
		rules, err := t.mayChallenge(choice)
		if err != nil {
			return Opened{}, err
		}
		secret, err := read(rules)
		if err != nil {
			return Opened{}, BadGuess{Board{Kind: ChallengeKind, Rules: rules}, "", err}
		}
		record := t.ownBoard(storage.ChallengeBoard, rules)
		record.Secret = secret
		return t.startShared(record)
	})
}
