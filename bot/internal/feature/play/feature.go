// Package play is the ordinary game: a channel's, a private one, a player's challenge and the lesson. It also has the
// commands that act on a board of any kind: guessing by command, chat or keypad, notes, switching and stopping.
package play

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature"
	"mastermind/bot/internal/outbox"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/text"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// Feature lists what the package adds to the bot.
func Feature(texts *text.Catalogue) feature.Feature {
	return feature.Feature{
		Commands: []router.Command{
			{Path: "mastermind start", Run: handleStartCommand, Options: []router.Option{
				router.ModeOption(), router.LevelOption(), {Name: "private", About: "private", Kind: chat.BooleanOption},
				{Name: "length", About: "length", Kind: chat.IntegerOption, Min: 3, Max: 6},
				{Name: "symbols", About: "symbols", Kind: chat.IntegerOption, Min: 2, Max: 12},
				{Name: "repeats", About: "repeats", Kind: chat.BooleanOption}, {Name: "hard", About: "hard", Kind: chat.BooleanOption},
			}},
			{Path: "guess", Run: handleGuessCommand, Options: []router.Option{
				{Name: "code", About: "code", Kind: chat.StringOption, Required: true, Min: 1, Max: MaxTypedCode},
			}},
			{Path: "mastermind board", Run: handleBoard},
			{Path: "mastermind stop", Run: handleStopCommand},
			{Path: "play", Run: handlePlay},
			{Path: "mastermind challenge", Run: handleChallengeCommand, Options: []router.Option{router.ModeOption(), router.LevelOption()}},
		},
		Buttons: map[action.Action]router.Handler{
			action.Start: handleStartButton, action.Size: handleSizing, action.StartSized: handleStartSized,
			action.Type: handleOpenTypeModal, action.Typed: handleTyped, action.Guess: handleGuessButton,
			action.Keypad: handleKeypad, action.Key: handleKeypad, action.Undo: handleKeypad, action.Reuse: handleKeypad,
			action.Submit: handleSubmit, action.Tools: handleTools, action.Notes: handleNotes, action.Note: handleNote,
			action.Board: handleBoard, action.Switch: handleSwitchBoard, action.Guesses: handleTurnPage,
			action.AskStop: handleAskStop, action.Stop: handleStopButton,
			action.Learn: handleLearn, action.LessonGame: handleLessonGame,
			action.Challenge: handleChallengeButton, action.ChallengeCode: handleSetChallenge,
		},
		Chat: &router.Chat{Hears: newListener(texts).hears, Run: handleMessage},
		Boards: map[storage.BoardKind]*core.Kind{
			storage.ChannelBoard: channelKind(), storage.PracticeBoard: practiceKind(),
			storage.ChallengeBoard: challengeKind(), storage.LessonBoard: lessonKind(),
		},
		Timers:  map[storage.TimerKind]core.TimerWork{storage.DropTaps: dropTaps},
		Posts:   outbox.Kinds{storage.LapsedBoardEdit: {Read: readLapsedChallenge, Optional: true}},
		Samples: []func(ui.Renderer) []ui.Sample{func(r ui.Renderer) []ui.Sample { return samples(r, texts) }},
	}
}
