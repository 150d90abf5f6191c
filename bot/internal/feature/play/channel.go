package play

import (
	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/season"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/storage"
)

func channelKind() *core.Kind {
	return &core.Kind{
		Name: "channel", Shared: true, Seasonal: true, Scored: true,
		Describe: board.FixedLook(channelLook()), Deadline: board.ExpireWhenIdle, MayGuess: board.CheckHouseRules, Stop: stopChannelGame, Points: season.GivePoints,
		Awaited: func(t *core.Tx, b *core.Board) bool { return b.Owner != t.Caller.Player },
	}
}

// stopChannelGame keeps a bystander's stop out of the players' records, or starting and stopping games would spoil a rival's day.
func stopChannelGame(t *core.Tx, b *core.Board) (storage.Cut, error) {
	cause := storage.GivenUp
	if len(b.Players) > 0 && b.PlayerIndex(t.Caller.Player) < 0 {
		season.Share(t, b)
		if core.Within(t, board.IdleStop, b.LastActive()) {
			cause = storage.Interrupted
		}
	}
	return cause, mayStopShared(t, b)
}

func startChannelGame(t *core.Tx, rules game.Rules) (ui.Opened, error) {
	if b, running := board.ChannelGame(t); running {
		return ui.Opened{Board: board.ViewOf(t, b), Resumed: true, Instead: t.Caller.Alone() && b.Game.Rules() != rules, Elsewhere: board.Elsewhere(t)}, nil
	}
	return board.StartShared(t, board.NewRecord(t, storage.ChannelBoard, rules))
}
