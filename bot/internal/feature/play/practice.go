package play

import (
	"slices"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/season"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/storage"
)

func practiceKind() *core.Kind {
	return &core.Kind{
		Name: "practice", Seasonal: true, Scored: true, OneChannel: true,
		Describe: board.FixedLook(practiceLook()), Deadline: board.ExpireWhenIdle, Points: season.GivePoints,
	}
}

// startPractice resumes the caller's practice game in this channel, or starts one.
func startPractice(t *core.Tx, rules game.Rules) (ui.Opened, error) {
	member, _ := t.Members().Get(t.Caller.Player)
	open := 0
	for _, opened := range slices.Backward(member.OpenBoards) {
		if opened.Kind != storage.PracticeBoard {
			continue
		}
		if b, found := board.LoadIfIntact(t, opened.Board); found && !b.Game.Over() {
			open++
			if opened.Channel == t.Caller.Channel {
				return board.ResumeInstead(t, b, b.Game.Rules() != rules), nil
			}
			if open == maxPracticeBoards {
				return ui.Opened{}, core.Refusal{Reason: TooManyBoards, Limit: maxPracticeBoards, Subject: opened.Channel}
			}
		}
	}
	if err := board.MayStart(t, true); err != nil {
		return ui.Opened{}, err
	}
	return board.OpenPrivate(t, board.NewRecord(t, storage.PracticeBoard, rules))
}
