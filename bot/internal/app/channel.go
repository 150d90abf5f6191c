package app

import (
	"cmp"
	"context"

	"mastermind/game"
	"mastermind/storage"
)

func (t *txn) saveChannel(id uint64, channel storage.Channel) {
	if channel == (storage.Channel{}) {
		t.Channels().Delete(id)
	} else {
		t.Channels().Put(id, channel)
	}
}

// Choice is a mode and a level, either of which may be left open.
type Choice struct {
	Mode  game.Mode
	Level game.Level
}

// rules fills in what a choice leaves open: from the channel, then the server, then the defaults.
func (t *txn) rules(choice Choice) (game.Rules, error) {
	channel, _ := t.Channels().Get(t.caller.Channel)
	return preset(choice, Choice(channel.Choice), Choice(t.stored.Default))
}

// preset returns the rules of the merged choices, with the defaults for what they leave open.
func preset(choices ...Choice) (game.Rules, error) {
	choice := withDefaults(merge(choices...))
	rules, err := game.Preset(choice.Mode, choice.Level)
	if err != nil {
		return rules, BadValue
	}
	return rules, nil
}

func withDefaults(choice Choice) Choice { return merge(choice, Choice{game.Animals, game.High}) }

// merge takes the first mode and the first level that are chosen.
func merge(choices ...Choice) (merged Choice) {
	for _, c := range choices {
		merged = Choice{Mode: cmp.Or(merged.Mode, c.Mode), Level: cmp.Or(merged.Level, c.Level)}
	}
	return merged
}

// Lobby is the state of a channel for one player.
type Lobby struct {
	InServer bool
	Next     game.Rules // of the channel's next game
	Running  *Board     // what the caller's /guess would go to
}

// Lobby returns the state of the caller's channel.
func (a *App) Lobby(ctx context.Context, c *Caller) (Lobby, error) {
	return view(ctx, a, c, (*txn).lobby)
}

func (t *txn) lobby() (lobby Lobby, err error) {
	t.Try(func() {
		if b, err := t.find(Current); err == nil && !b.game.Over() {
			shown := t.boardView(b)
			lobby.Running = &shown
		}
	})
	lobby.InServer = t.caller.Server != 0
	lobby.Next, err = t.rules(Choice{})
	return lobby, err
}

// Choose sets the mode or level of the channel's next games. It alters no game that has begun.
func (a *App) Choose(ctx context.Context, c *Caller, choice Choice) (Lobby, error) {
	return update(ctx, a, c, func(t *txn) (Lobby, error) {
		if err := t.mayStart(false); err != nil {
			return Lobby{}, err
		}
		channel, _ := t.Channels().Get(c.Channel)
		channel.Choice, channel.Chosen = storage.Choice(merge(choice, Choice(channel.Choice))), t.now
		t.saveChannel(c.Channel, channel)
		return t.lobby()
	})
}
