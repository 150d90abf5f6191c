package play

import (
	"context"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/outbox"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/storage"
)

func challengeKind() *core.Kind {
	return &core.Kind{
		Name: "challenge", Shared: true, MadeByPlayer: true, Describe: board.FixedLook(challengeLook()), Deadline: board.ExpireWhenIdle,
		MayGuess: func(t *core.Tx, b *core.Board) error {
			if b.Owner == t.Caller.Player {
				return MakerGuesses
			}
			return board.CheckHouseRules(t, b)
		},
		Stop:    func(t *core.Tx, b *core.Board) (storage.Cut, error) { return storage.GivenUp, mayStopShared(t, b) },
		Awaited: func(*core.Tx, *core.Board) bool { return true }, // it is made for the whole channel
		Ended: func(t *core.Tx, b *core.Board) error {
			if b.Cut == storage.TimedOut && t.HasSettings && !t.RawSettings.NoBot {
				t.Post(storage.Post{Kind: storage.LapsedBoardEdit, Subject: b.ID, Channel: b.Channel})
			}
			return nil
		},
	}
}

// MayChallenge returns the rules of the challenge that the caller could set here now.
func MayChallenge(ctx context.Context, a *core.App, c *core.Caller, choice storage.Choice) (game.Rules, error) {
	return core.View(ctx, a, c, func(t *core.Tx) (game.Rules, error) { return mayChallenge(t, choice) })
}

func mayChallenge(t *core.Tx, choice storage.Choice) (game.Rules, error) {
	if err := t.NeedServer(); err != nil {
		return game.Rules{}, err
	}
	if err := board.MayStart(t, false); err != nil {
		return game.Rules{}, err
	}
	if _, running := board.ChannelGame(t); running {
		return game.Rules{}, board.GameRunning
	}
	return board.Rules(t, choice, false)
}

// Challenge begins a shared game with the caller's own code.
func Challenge(ctx context.Context, a *core.App, c *core.Caller, choice storage.Choice, in board.Input) (ui.Opened, error) {
	return core.Update(ctx, a, c, func(t *core.Tx) (ui.Opened, error) {
		rules, err := mayChallenge(t, choice)
		if err != nil {
			return ui.Opened{}, err
		}
		secret, err := in.Read(t, rules)
		if err != nil {
			return ui.Opened{}, board.BadGuess{Board: ui.Board{Look: challengeLook(), Rules: rules}, Code: "", Err: err}
		}
		record := board.NewRecord(t, storage.ChallengeBoard, rules)
		record.Secret = secret
		return board.StartShared(t, record)
	})
}

// readLapsedChallenge turns the last board of a challenge that has expired into its solution.
func readLapsedChallenge(t *core.Tx, post *outbox.Post) (outbox.Payload, bool) {
	b, found := board.Load(t, post.Stored.Subject)
	if !found {
		return outbox.Payload{}, false
	}
	v, since := board.ViewOf(t, b), b.LastActive().Time()
	return outbox.Payload{Send: func(ctx context.Context, s outbox.Sender) (uint64, error) {
		return 0, s.EditFound(ctx, since, action.Keypad.ID(action.IDArg(v.ID)), lapsedChallengeScreen(s.Renderer, &v))
	}}, true
}
