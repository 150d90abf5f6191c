package app

import (
	"cmp"
	"context"

	"mastermind/game"
	"mastermind/storage"
)

// Choice is a mode and a level, either of which may be left open.
type Choice struct {
	Mode  game.Mode
	Level game.Level
}

// rules fills in what a choice leaves open: from the caller if the game is their own, then the channel, the server and the defaults.
func (t *txn) rules(choice Choice, own bool) (game.Rules, error) {
	if own {
		choice = merge(choice, Choice(t.shownMember(t.caller.Player).Choice))
	}
	channel, _ := t.Channels().Get(t.caller.Channel)
	return preset(choice, Choice(channel.Choice), Choice(t.stored.Default))
}

// chosenSince returns what the channel and, for a game of their own, the caller have chosen after a time.
func (t *txn) chosenSince(then storage.Instant, own bool) (later Choice) {
	if channel, _ := t.Channels().Get(t.caller.Channel); channel.Chosen > then {
		later = Choice(channel.Choice)
	}
	if !own {
		return later
	}
	// A player's own choice comes before the channel's, whichever is newer.
	if member := t.shownMember(t.caller.Player); member.Chosen > then || later != (Choice{}) {
		return merge(Choice(member.Choice), later)
	}
	return Choice{}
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

// ChooseForChannel sets the mode or level of the channel's next games, in place of the caller's own choice. It alters no game that has begun.
func (a *App) ChooseForChannel(ctx context.Context, c *Caller, choice Choice) (Lobby, error) {
	return update(ctx, a, c, func(t *txn) (Lobby, error) {
		if err := t.mayStart(false); err != nil {
			return Lobby{}, err
		}
		channel, _ := t.Channels().Get(c.Channel)
		channel.Choice, channel.Chosen = storage.Choice(merge(choice, Choice(channel.Choice))), t.now
		t.saveChannel(c.Channel, channel)
		t.changeMember(c.Player, func(m *storage.Member) {
			if choice.Mode != "" {
				m.Choice.Mode = ""
			}
			if choice.Level != "" {
				m.Choice.Level = ""
			}
		})
		return t.lobby()
	})
}

// Choose sets the mode or level of the caller's own games in this server, and of nobody else's.
func (a *App) Choose(ctx context.Context, c *Caller, choice Choice) (Lobby, error) {
	return update(ctx, a, c, func(t *txn) (Lobby, error) {
		t.addMember(c.person(), func(m *storage.Member) { m.Choice, m.Chosen = storage.Choice(merge(choice, Choice(m.Choice))), t.now })
		return t.lobby()
	})
}
