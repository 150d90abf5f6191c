package render

import (
	"errors"
	"slices"
	"time"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/text"
	"mastermind/game"
	"mastermind/game/solver"
)

// Sample is one shape of message, made of invented views, for finding out whether Discord takes it.
type Sample struct {
	Name    string // in English, for a report
	Message chat.Message
	Picture *Picture
}

// sampleName has markup and is as long as a name can be.
const sampleName = "*Sample_player* @here <#1> `#1234"

// sampleDay is so long ago that no server has its table.
const sampleDay = 20_000

// Samples returns one of each shape of message that the bot sends. None pings anybody, and no button reaches a real board.
func Samples(texts *text.Catalogue, now time.Time) ([]Sample, error) {
	english := Renderer{Language: texts.For("en")}
	var samples []Sample
	add := func(name string, m chat.Message, picture *Picture) {
		m.Pings, m.PingRole = nil, 0
		samples = append(samples, Sample{name, m, picture})
	}
	var longest app.Board
	for _, rules := range game.Presets() {
		if rules.Level == game.High {
			b := sampleBoard(rules, 2)
			add("the keypad of "+string(rules.Mode), english.keypadMessage(&b, "", ""), nil)
		}
		if rules.Mode == game.Animals {
			longest = sampleBoard(rules, 2*boardRows)
		}
	}
	marked := english.keypadMessage(&longest, "", "")
	for i, note := range []app.Note{app.StruckOut, app.Certain} {
		key := english.key(longest.Rules.Symbols()[i], note)
		key.ID = marked.Rows[0][i].ID
		marked.Rows[0][i] = key
	}
	add("a keypad with notes", marked, nil)
	for _, language := range texts.Languages() {
		add("the longest board in "+language.Tag, Renderer{Language: language}.Guessed(&longest), nil)
	}
	add("the longest board in words only", Renderer{Language: english.Language, WordsOnly: true}.keypadMessage(&longest, "", ""), nil)

	won := sampleBoard(longest.Rules, 5)
	won.Ending, won.Solution, won.Scored, won.Score, won.Par, won.Luck = app.Solved, won.Turns[4].Guess, true, 6000, 5770, 1000
	add("a win", english.Guessed(&won), nil)
	add("a shared daily", english.SharedDaily(&won), nil)
	review, picture := english.Review(app.Review{Board: won, Steps: slices.Repeat([]solver.Step{{Before: 100, After: 10, Skill: 90}}, 5), Shares: []int{60, 40}}, 0, true)
	add("a review, with its picture", review, picture)
	tally := app.Tally{Choice: app.Choice{Mode: game.Animals, Level: game.High}, Games: 2, Wins: []int{0, 0, 0, 0, 1, 1}, Raw: 11, Adjusted: 12000, Par: 5770, Recent: []int{6500, 5500}}
	stats, picture := english.Stats(app.Stats{Name: sampleName, Games: 2, Wins: 2, Tallies: []app.Tally{tally}}, false)
	add("statistics, with their picture", stats, picture)
	side := app.DuelSide{Player: 1, Name: sampleName, PlayedAll: true, Boards: slices.Repeat([]app.Board{won}, app.MaxDuelBoards)}
	add("a duel's result", english.duelResult(app.Duel{Rules: won.Rules, Boards: app.MaxDuelBoards, Sides: [2]app.DuelSide{side, side}}), nil)

	event := app.Event{ID: 1 << 30, Name: sampleName, Stage: app.Running, Starts: now, Ends: now, Format: app.Solo, Measure: app.ByScore, Rules: won.Rules, Boards: 1}
	standings := app.Standings{Event: event, Page: app.Page{Pages: 1, Players: app.PageSize, Lines: slices.Repeat([]app.Line{{Name: sampleName, Rank: 1, Score: 600, Count: 1}}, app.PageSize)}}
	table := app.Leaderboard{Page: standings.Page, Ranking: app.DailyRanking, Period: sampleDay}
	add("a live leaderboard", english.LiveLeaderboard(table), nil)
	add("a daily's recap", english.recap(&app.Post{Leaderboard: table, Recap: app.Recap{Winners: table.Lines[:1], AlsoPlayed: []app.Line{{Name: sampleName}}, Streak: 2}}), nil)
	add("the menu", english.Menu(app.Lobby{InServer: true, Own: won.Rules, Channel: won.Rules}), nil)
	add("an event's notice", english.EventNotice(standings), nil)
	add("an event's standings", english.Announcement(standings), nil)
	add("an event's close", english.FinalStandings(standings), nil)
	match := app.Match{Seats: [2]app.Seat{{Seed: 1, Player: 1, Name: sampleName}, {Seed: 2, Player: 2, Name: sampleName}}}
	bracket, picture := english.Bracket(app.Bracket{Event: event, Rounds: [][]app.Match{{match, match}}}, 0)
	add("a bracket, with its picture", bracket, picture)
	spreadsheet, err := english.EventExport(event, []app.Entry{{Player: 1, Name: sampleName, Rank: 1, Results: make([]app.Result, 1)}}, nil)
	add("a spreadsheet", spreadsheet, nil)
	export, exportErr := english.PersonalExport(app.Export{})
	add("a JSON file", export, nil)
	return samples, errors.Join(err, exportErr)
}

// sampleBoard is a channel's game with so many guesses by two players. Its ID is even, as no real board's is.
func sampleBoard(rules game.Rules, guesses int) app.Board {
	codes := rules.Codes()
	b := app.Board{ID: 2, Kind: app.ChannelKind, Rules: rules, OwnerName: sampleName, Players: []app.Player{{Name: sampleName}, {Name: sampleName}}, CanHint: true, CanStop: true}
	for i := range guesses {
		guess := codes[i*len(codes)/guesses]
		b.Turns, b.Guessers = append(b.Turns, game.Turn{Guess: guess, Clue: rules.Score(codes[len(codes)-1], guess)}), append(b.Guessers, i%2)
	}
	return b
}
