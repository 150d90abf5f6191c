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

// conduct returns the house rules where the caller is. A thread without any follows its channel.
func (t *txn) conduct() storage.Conduct {
	channel, _ := t.Channels().Get(t.caller.Channel)
	if channel.Conduct == (storage.Conduct{}) && t.caller.Parent != 0 {
		channel, _ = t.Channels().Get(t.caller.Parent)
	}
	return channel.Conduct
}

// mayStart applies the channel's access. Private boards disturb nobody, so only NoAccess bars them.
func (t *txn) mayStart(private bool) error {
	switch access := t.conduct().Access; {
	case access == storage.NoAccess:
		return GamesOff
	case access == storage.ModeratorAccess && !private && !t.caller.Look.Moderator:
		return ModeratorsOnly
	}
	return nil
}

// rules fills in what a choice leaves open: from the channel, then the server, then the defaults.
func (t *txn) rules(choice storage.Choice) (game.Rules, error) {
	channel, _ := t.Channels().Get(t.caller.Channel)
	return preset(choice, channel.Choice, t.stored.Default)
}

// preset returns the rules of the merged choices, with the defaults for what they leave open.
func preset(choices ...storage.Choice) (game.Rules, error) {
	choice := Merge(append(choices, storage.Choice{Mode: game.Animals, Level: game.High})...)
	rules, err := game.Preset(choice.Mode, choice.Level)
	if err != nil {
		return rules, BadValue
	}
	return rules, nil
}

// Merge takes the first mode and the first level that are chosen.
func Merge(choices ...storage.Choice) (merged storage.Choice) {
	for _, c := range choices {
		merged = storage.Choice{Mode: cmp.Or(merged.Mode, c.Mode), Level: cmp.Or(merged.Level, c.Level)}
	}
	return merged
}

// Lobby is the state of a channel for one player.
type Lobby struct {
	Next    game.Rules // of the channel's next game
	Running *Board     // what the caller's /guess would go to
}

// Lobby returns the state of the caller's channel, given a choice for the next game.
func (a *App) Lobby(ctx context.Context, c *Caller, choice storage.Choice) (Lobby, error) {
	return view(ctx, a, c, func(t *txn) (Lobby, error) { return t.lobby(choice) })
}

func (t *txn) lobby(choice storage.Choice) (lobby Lobby, err error) {
	t.Try(func() {
		if b, err := t.find(0); err == nil && !b.Game.Over() {
			shown := t.show(b)
			lobby.Running = &shown
		}
	})
	lobby.Next, err = t.rules(choice)
	return lobby, err
}

// Choose sets the mode or level of the channel's next games. It alters no game that has begun.
func (a *App) Choose(ctx context.Context, c *Caller, choice storage.Choice) (Lobby, error) {
	return update(ctx, a, c, func(t *txn) (Lobby, error) {
		if err := t.mayStart(false); err != nil {
			return Lobby{}, err
		}
		channel, _ := t.Channels().Get(c.Channel)
		channel.Choice, channel.Chosen = Merge(choice, channel.Choice), t.now
		t.saveChannel(c.Channel, channel)
		return t.lobby(storage.Choice{})
	})
}
