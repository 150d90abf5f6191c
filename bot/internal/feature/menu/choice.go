package menu

import (
	"context"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// ChooseForChannel sets the mode or level of the channel's next games, in place of the caller's own choice. It alters no game that has begun.
func ChooseForChannel(ctx context.Context, a *core.App, c *core.Caller, choice storage.Choice) (Lobby, error) {
	return core.Update(ctx, a, c, func(t *core.Tx) (Lobby, error) {
		if err := board.MayStart(t, false); err != nil {
			return Lobby{}, err
		}
		channel, _ := t.Channels().Get(c.Channel)
		channel.Choice, channel.Chosen = board.Merge(choice, channel.Choice), t.Now
		board.SaveChannel(t, c.Channel, channel)
		core.ChangeMember(t, c.Player, func(m *storage.Member) {
			if choice.Mode != "" {
				m.Choice.Mode = ""
			}
			if choice.Level != "" {
				m.Choice.Level = ""
			}
		})
		return readLobby(t)
	})
}

// Choose sets the mode or level of the caller's own games in this server, and of nobody else's.
func Choose(ctx context.Context, a *core.App, c *core.Caller, choice storage.Choice) (Lobby, error) {
	return core.Update(ctx, a, c, func(t *core.Tx) (Lobby, error) {
		core.AddMember(t, c.Person(), func(m *storage.Member) { m.Choice, m.Chosen = board.Merge(choice, m.Choice), t.Now })
		return readLobby(t)
	})
}
