package render

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

// kind is all that one kind of board shows differently. Each has a file, and nothing else switches on them.
type kind struct {
	title string // the catalogue's message
	// label words a button for a board whose contest has a name, which does not say enough alone. It may be nil.
	label func(r Renderer, name string) string
	// occasion says what a board is part of. It may be nil.
	occasion func(Renderer, *app.Board) string
	// afterGuess remarks on the latest guess of a running game. It may be nil.
	afterGuess func(Renderer, *app.Board) string
	// outcome sums up a finished board in place of its score and points. It may be nil.
	outcome func(Renderer, *app.Board) string
	// sequel follows the ending with where the contest stands. It may be nil.
	sequel func(Renderer, *app.Board) string
	// stopQuestion names what giving up costs.
	stopQuestion func(Renderer, *app.Board) string
	// next is the buttons that lead on from a finished board.
	next func(Renderer, *app.Board) []chat.Button
}

// kindOf panics for a kind that has no file here, which a test finds.
func kindOf(name app.Kind) kind {
	switch name {
	case app.ChannelKind:
		return channelKind()
	case app.PracticeKind:
		return practiceKind()
	case app.ChallengeKind:
		return challengeKind()
	case app.DailyKind:
		return dailyKind()
	case app.DuelKind:
		return duelKind()
	case app.EventKind:
		return eventKind()
	case app.TogetherKind:
		return togetherKind()
	case app.PuzzleKind:
		return puzzleKind()
	case app.RetryKind:
		return retryKind()
	case app.LessonKind:
		return lessonKind()
	}
	panic("render: no kind of board " + name)
}

func (r Renderer) kindTitle(b *app.Board) string {
	if b.Direct {
		return r.Say("kind.direct")
	}
	return r.Say(kindOf(b.Kind).title)
}

func askToStop(r Renderer, _ *app.Board) string { return r.Say("stop.ask") }

func playAgain(r Renderer, b *app.Board) []chat.Button {
	if b.Custom {
		return row(r.button("again", chat.Success, action.StartSized, append(sizeArgs(b.Rules), action.FlagArg(b.Private))...))
	}
	return row(r.button("again", chat.Success, action.Start,
		string(b.Rules.Mode), string(b.Rules.Level), action.FlagArg(b.Private), action.IDArg(uint64(b.Started.UnixMilli()))))
}

// nextBoard leads to the next board of a duel or an event, if there is one.
func (r Renderer) nextBoard(b *app.Board, a action.Action) []chat.Button {
	if !b.Contest.HasNext {
		return nil
	}
	return row(r.button("next_board", chat.Success, a, action.IDArg(b.Contest.ID)))
}
