package app

import (
	"slices"

	"mastermind/game"
	"mastermind/storage"
)

// PracticeKind is an ordinary game that one player plays in private.
const PracticeKind Kind = "practice"

func practiceKind() *kind {
	return &kind{
		stored: storage.PracticeBoard, name: PracticeKind, seasonal: true, scored: true, oneChannel: true,
		deadline: expireWhenIdle, points: (*txn).giveSeasonPoints,
	}
}

// startPractice returns the caller's practice game in this channel, if they have one.
func (t *txn) startPractice(rules game.Rules) (Opened, error) {
	member, _ := t.Members().Get(t.caller.Player)
	open := 0
	for _, seat := range slices.Backward(member.OpenBoards) {
		if seat.Kind != storage.PracticeBoard {
			continue
		}
		if b, found := t.soundBoard(seat.Board); found && !b.game.Over() {
			open++
			if seat.Channel == t.caller.Channel {
				return t.resumeInstead(b, b.game.Rules() != rules), nil
			}
			if open == maxPracticeBoards {
				return Opened{}, Refusal{Reason: TooManyBoards, Limit: maxPracticeBoards, Subject: seat.Channel}
			}
		}
	}
	if err := t.mayStart(true); err != nil {
		return Opened{}, err
	}
	return t.openPrivate(t.ownBoard(storage.PracticeBoard, rules))
}
