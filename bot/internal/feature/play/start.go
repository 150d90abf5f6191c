package play

import (
	"cmp"
	"context"
	"errors"
	"time"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// Wanted is the game that a player asks for.
type Wanted struct {
	Choice  storage.Choice
	Chosen  time.Time // if it is set, the Choice gives way to what has been chosen since
	Size    Size
	Private bool
}

// Start begins a game in the caller's channel, or returns the one that is running.
func Start(ctx context.Context, a *core.App, c *core.Caller, wanted Wanted) (ui.Opened, error) {
	return core.Update(ctx, a, c, func(t *core.Tx) (ui.Opened, error) {
		choice, own := wanted.Choice, wanted.Private || c.Alone()
		if !wanted.Chosen.IsZero() {
			choice = board.Merge(chosenSince(t, storage.At(wanted.Chosen), own), choice)
		}
		rules, err := sizedRules(t, choice, wanted.Size, own)
		if err != nil {
			return ui.Opened{}, err
		}
		start := startChannelGame
		if wanted.Private {
			start = startPractice
		}
		o, err := start(t, rules)
		if err != nil || !c.FullScreen {
			return o, err
		}
		return turnTo(t, o, func() (ui.Opened, error) { return start(t, rules) })
	})
}

// turnTo makes a game the one that a full screen resumes. Starting is one key there, so an ordinary
// game that has no guess yet, and so is nothing to lose, gives way to a different one.
func turnTo(t *core.Tx, o ui.Opened, startAgain func() (ui.Opened, error)) (ui.Opened, error) {
	b, err := board.Playable(t, o.ID)
	switch {
	case err != nil:
		return o, err
	case !o.Instead || len(o.Turns) > 0 || b.Kind.Ranked || !b.Kind.Seasonal:
		board.MakeCurrent(t, b)
		return o, nil
	}
	b.CutShort(storage.GivenUp)
	if err := board.Settle(t, b); err != nil {
		return o, err
	}
	if o, err = startAgain(); err != nil {
		return o, err
	}
	return turnTo(t, o, startAgain)
}

// chosenSince returns what the channel and, for a game of their own, the caller have chosen after a time.
func chosenSince(t *core.Tx, then storage.Instant, own bool) (later storage.Choice) {
	if channel, _ := t.Channels().Get(t.Caller.Channel); channel.Chosen > then {
		later = channel.Choice
	}
	if !own {
		return later
	}
	// A player's own choice comes before the channel's, whichever is newer.
	if member := core.MemberIfIntact(t, t.Caller.Player); member.Chosen > then || later != (storage.Choice{}) {
		return board.Merge(member.Choice, later)
	}
	return storage.Choice{}
}

// ErrNewcomer is Resume's answer to someone who has yet to finish a game here, and should be offered the lesson first.
var ErrNewcomer = errors.New("the player is new")

// Resume resumes the caller's game of their own in this channel, or starts one.
func Resume(ctx context.Context, a *core.App, c *core.Caller) (ui.Opened, error) {
	return core.Update(ctx, a, c, func(t *core.Tx) (ui.Opened, error) {
		if b, usable := board.LastOpened(t); usable && !b.Kind.Shared {
			return board.Resume(t, b), nil
		}
		if b, running := board.ChannelGame(t); running && c.Alone() {
			return ui.Opened{Board: board.ViewOf(t, b), Resumed: true}, nil
		}
		if member, _ := t.Members().Get(c.Player); member.Games == 0 {
			return ui.Opened{}, cmp.Or(board.MayStart(t, true), ErrNewcomer)
		}
		rules, err := board.Rules(t, storage.Choice{}, true)
		switch {
		case err != nil:
			return ui.Opened{}, err
		case c.Alone():
			return startChannelGame(t, rules)
		}
		return startPractice(t, rules)
	})
}
