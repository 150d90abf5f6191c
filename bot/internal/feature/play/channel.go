package app

import (
	"mastermind/game"
	"mastermind/storage"
)

// ChannelKind is a channel's ordinary game, which everyone there plays.
const ChannelKind Kind = "channel"

func channelKind() *kind {
	return &kind{
		stored: storage.ChannelBoard, name: ChannelKind, shared: true, seasonal: true, scored: true,
		deadline: expireWhenIdle, mayGuess: (*txn).checkHouseRules, stop: stopChannelGame, points: (*txn).giveSeasonPoints,
	}
}

// stopChannelGame keeps a bystander's stop out of the players' records, or starting and stopping games would spoil a rival's day.
func stopChannelGame(t *txn, b *board) (storage.Cut, error) {
	cause := storage.GivenUp
	if len(b.Players) > 0 && b.playerIndex(t.caller.Player) < 0 {
		t.stepIn(b)
		if t.within(IdleStop, b.lastActive()) {
			cause = storage.Interrupted
		}
	}
	return cause, t.mayStopShared(b)
}

func (t *txn) startChannelGame(rules game.Rules) (Opened, error) {
	if b, running := t.channelGame(); running {
		return Opened{Board: t.boardView(b), Resumed: true, Instead: t.caller.Server == 0 && b.game.Rules() != rules, Elsewhere: t.elsewhere()}, nil
	}
	return t.startShared(t.ownBoard(storage.ChannelBoard, rules))
}
