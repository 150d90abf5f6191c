package play

import (
	"context"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/game/parse"
)

// IsBareGuess reports whether a message that does not ask the bot anything is a guess: only a valid code
// of the channel's running game, where those count. A reply to a board that has shrunk may be a slip, or withheld.
func IsBareGuess(ctx context.Context, a *core.App, c *core.Caller, typed string, reply bool) (bool, error) {
	moment := a.Quiet.Moment(a.Now())
	return core.View(ctx, a, c, func(t *core.Tx) (bool, error) {
		if !reply && !board.TakesBareCodes(t, c.Channel, c.Parent) {
			a.Quiet.Note(c.Channel, moment)
			return false, nil
		}
		b, running := board.ChannelGame(t)
		if !running {
			return false, nil
		}
		rules := b.Game.Rules()
		rules.Repeats = rules.Repeats || reply
		return reply && typed == "" || parse.IsBare(rules, typed, a.Names.In(a.Texts.For(c.SharedLocale()), rules)), nil
	})
}
