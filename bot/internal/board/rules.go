package board

import (
	"cmp"

	"mastermind/bot/internal/core"
	"mastermind/game"
	"mastermind/storage"
)

// Rules fills in what a choice leaves open: from the caller if the game is their own, then the channel, the server and the defaults.
func Rules(t *core.Tx, choice storage.Choice, own bool) (game.Rules, error) {
	if own {
		choice = Merge(choice, core.MemberIfIntact(t, t.Caller.Player).Choice)
	}
	channel, _ := t.Channels().Get(t.Caller.Channel)
	return Preset(choice, channel.Choice, t.RawSettings.Default)
}

// Preset returns the rules of the merged choices, with the defaults for what they leave open.
func Preset(choices ...storage.Choice) (game.Rules, error) {
	choice := WithDefaults(Merge(choices...))
	rules, err := game.Preset(choice.Mode, choice.Level)
	if err != nil {
		return rules, core.BadValue
	}
	return rules, nil
}

// WithDefaults fills in what a choice leaves open.
func WithDefaults(choice storage.Choice) storage.Choice {
	return Merge(choice, storage.Choice{Mode: game.Animals, Level: game.High})
}

// Merge takes the first mode and the first level that are chosen.
func Merge(choices ...storage.Choice) (merged storage.Choice) {
	for _, c := range choices {
		merged = storage.Choice{Mode: cmp.Or(merged.Mode, c.Mode), Level: cmp.Or(merged.Level, c.Level)}
	}
	return merged
}
