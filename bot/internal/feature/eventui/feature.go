// Package eventui is the commands, screens and posts of events. Package event has their rules.
package eventui

import (
	"context"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// Feature lists what the package adds to the bot.
func Feature() feature.Feature {
	reason := router.Option{Name: "reason", About: "reason", Kind: chat.StringOption, Min: 1, Max: core.MaxReason}
	return feature.Feature{
		Commands: []router.Command{
			{Path: "event create", Run: needsBot(handleCreateEvent), Options: planOptions()},
			eventCommand("edit", event.ToEdit, editEvent, editOptions()...),
			{Path: "event list", Run: needsBot(handleListEvents)},
			eventCommand("end", event.ToEnd, askEnd),
			eventCommand("extend", event.ToChange, extend, router.Option{Name: "duration", About: "extension", Kind: chat.StringOption, Required: true, Min: 1, Max: longestTime}),
			eventCommand("cancel", event.ToChange, askCancel),
			eventCommand("disqualify", event.ToDisqualify, disqualify, router.PlayerOption(), reason),
			eventCommand("reinstate", event.ToReinstate, reinstate, router.PlayerOption(), reason),
			eventCommand("standings", event.ToRead, firstStandings),
			eventCommand("boards", event.ToSeeBoards, entrantBoards, router.PlayerOption()),
			eventCommand("export", event.ToRead, exportEvent),
		},
		Buttons: map[action.Action]router.Handler{
			action.Events: needsBot(handleEvents), action.Event: handlePlayEvent, action.JoinEvent: handleJoinEvent, action.LeaveEvent: handleLeaveEvent,
			action.Standings: handleStandingsButton, action.Bracket: handleBracket, action.Entrant: handleEntrantBoard,
			action.End: handleEnd, action.Cancel: handleCancel, action.SkipEvent: handleSkipEvent, action.EndSeries: handleEndSeries, action.Resend: handleResend,

			action.NewEvent: needsBot(handleNewEvent), action.StartFrom: needsBot(handleStartFrom), action.DraftForm: needsBot(draftForm().Handle),
			action.Preview: needsBot(handlePreview), action.Publish: needsBot(usingDraft(publishDraft)),
			action.EventList: needsBot(handleListEvents), action.EventPanel: needsBot(handlePanel), action.EditForm: needsBot(editForm().Handle), action.ApplyEdit: needsBot(usingDraft(confirmEdit)),
			action.ExtendForm: needsBot(toolForm(extendModal, extend).Handle), action.PlayerForm: needsBot(toolForm(playerModal, actOnPlayer).Handle),
			action.AskEnd: needsBot(withEvent(askEnd)), action.AskCancel: needsBot(withEvent(askCancel)), action.ExportEvent: needsBot(withEvent(exportEvent)),
		},
		Boards:  map[storage.BoardKind]*core.Kind{storage.EventBoard: event.EntrantKind(entrantLook), storage.TogetherBoard: event.TogetherKind(togetherLook())},
		Timers:  event.Timers(),
		Posts:   postKinds(),
		Data:    map[storage.ErasureStep]core.PlayerData{storage.EraseEvents: event.PlayerData()},
		Samples: []func(ui.Renderer) []ui.Sample{samples},
	}
}

// needsBot refuses in a place without the bot, since events live on posts.
func needsBot(handle router.Handler) router.Handler {
	return func(ctx context.Context, c *router.Call) (chat.Reply, error) {
		if c.NoBot {
			return chat.Reply{}, core.ErrBotAbsent
		}
		return handle(ctx, c)
	}
}
