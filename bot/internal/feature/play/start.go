package app

import (
	"cmp"
	"context"
	"errors"

	"mastermind/game"
	"mastermind/storage"
)

// LessonKind is the small real game that ends the lesson.
const LessonKind Kind = "lesson"

func lessonKind() *kind {
	return &kind{stored: storage.LessonBoard, name: LessonKind, deadline: expireWhenIdle}
}

// LessonRules is the default mode with three pegs and six animals: the fewest that let a clue have nothing right.
func LessonRules() game.Rules {
	rules, _ := preset()
	rules, _ = rules.Resize(3, 6, false)
	return rules
}

// PlayLesson opens the lesson's game.
func (a *App) PlayLesson(ctx context.Context, c *Caller) (Opened, error) {
	return update(ctx, a, c, func(t *txn) (Opened, error) {
		if b, found := t.openOfKind(storage.LessonBoard); found {
			return t.resume(b), nil
		}
		if err := t.mayStart(true); err != nil {
			return Opened{}, err
		}
		return t.openPrivate(t.ownBoard(storage.LessonBoard, LessonRules()))
	})
}

// ErrNewcomer is Play's answer to someone who has yet to finish a game here, and should be offered the lesson first.
var ErrNewcomer = errors.New("the player is new")

// Play resumes the caller's game of their own in this channel, or starts one.
func (a *App) Play(ctx context.Context, c *Caller) (Opened, error) {
	return update(ctx, a, c, func(t *txn) (Opened, error) {
		if b, usable := t.lastOpened(); usable && !b.kind.shared {
			return t.resume(b), nil
		}
		if b, running := t.channelGame(); running && c.Server == 0 {
			return Opened{Board: t.boardView(b), Resumed: true}, nil
		}
		if member, _ := t.Members().Get(c.Player); member.Games == 0 {
			return Opened{}, cmp.Or(t.mayStart(true), ErrNewcomer)
		}
		rules, err := t.rules(Choice{}, true)
		switch {
		case err != nil:
			return Opened{}, err
		case c.Server == 0:
			return t.startChannelGame(rules)
		}
		return t.startPractice(rules)
	})
}
