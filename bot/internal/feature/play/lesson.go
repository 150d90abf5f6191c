package play

import (
	"context"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/storage"
)

func lessonKind() *core.Kind {
	return &core.Kind{Name: "lesson", Describe: board.FixedLook(lessonLook()), Deadline: board.ExpireWhenIdle}
}

// LessonRules is the default mode with three pegs and six animals: the fewest that let a clue have nothing right.
func LessonRules() game.Rules {
	rules, _ := board.Preset()
	rules, _ = rules.Resize(3, 6, false)
	return rules
}

// OpenLesson opens the lesson's game.
func OpenLesson(ctx context.Context, a *core.App, c *core.Caller) (ui.Opened, error) {
	return core.Update(ctx, a, c, func(t *core.Tx) (ui.Opened, error) {
		if b, found := board.OpenOfKind(t, storage.LessonBoard); found {
			return board.Resume(t, b), nil
		}
		if err := board.MayStart(t, true); err != nil {
			return ui.Opened{}, err
		}
		return board.OpenPrivate(t, board.NewRecord(t, storage.LessonBoard, LessonRules()))
	})
}
