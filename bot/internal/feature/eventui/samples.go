package eventui

import (
	"time"

	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

func samples(r ui.Renderer) []ui.Sample {
	now := time.Now()
	e := event.Event{
		ID: 1 << 30, Name: ui.SampleName, Stage: storage.Running, Starts: now, Ends: now,
		Format: event.Solo, Measure: event.ByScore, Rules: ui.SampleWin().Rules, Boards: 1,
	}
	standings := event.Standings{Event: e, Page: rank.SampleLeaderboard().Page}
	match := event.Match{Seats: [2]event.Seat{{Seed: 1, Player: 1, Name: ui.SampleName}, {Seed: 2, Player: 2, Name: ui.SampleName}}}
	bracket, picture := bracketScreen(r, event.Bracket{Event: e, Rounds: [][]event.Match{{match, match}}}, 0)
	spreadsheet, err := eventExportScreen(r, e, []event.Entry{{Player: 1, Name: ui.SampleName, Rank: 1, Results: make([]event.Result, 1)}}, nil)
	return []ui.Sample{
		{Name: "an event's notice", Message: eventNoticeScreen(r, standings)},
		{Name: "an event's standings", Message: announcementScreen(r, standings)},
		{Name: "an event's close", Message: finalStandingsScreen(r, standings)},
		{Name: "a bracket, with its picture", Message: bracket, Picture: picture},
		{Name: "a spreadsheet", Message: spreadsheet, Err: err},
	}
}
