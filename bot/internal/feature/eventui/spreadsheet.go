package eventui

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/judge"
	"mastermind/bot/internal/ui"
)

// eventExportScreen hands a moderator an event's results as a file.
func eventExportScreen(r ui.Renderer, e event.Event, entries []event.Entry, evidence map[uint64]judge.Evidence) (chat.Message, error) {
	sheet := r.NewSheet()
	file, err := sheet.File("event-"+strconv.FormatUint(e.ID, 10), eventRecords(sheet, e, entries, evidence))
	return chat.Message{Content: ui.Lines(sayAbout(r, "export.done", e), judge.Note(r, evidence)), Files: []chat.File{file}}, err
}

// mostRowsWithEvent keeps the largest file within an attachment's size. It names its event in the first row only.
const mostRowsWithEvent = 10_000

func eventRecords(s ui.Sheet, e event.Event, entries []event.Entry, evidence map[uint64]judge.Evidence) [][]string {
	header := []string{s.Say("export.rank"), s.Say("export.name"), s.Say("export.mention"), s.Say("export.total"), s.Say("export.status")}
	second := "export.adjusted"
	if e.Measure == event.ByPoints {
		second = "export.points"
	}
	if e.Measure == event.ByWins {
		header[3] = s.Say("export.wins")
	}
	boards := make([]event.Result, e.Boards)
	if len(entries) > 0 {
		boards = entries[0].Results
	}
	for i, board := range boards {
		round := cmp.Or(board.Label, strconv.Itoa(i+1))
		header = append(header, s.Say("export.guesses", "round", round), s.Say(second, "round", round))
	}
	if hasTeams(e) {
		header = append(header, s.Say("export.team"))
	}
	header = append(header, s.Say("export.player_id"))
	records := [][]string{slices.Concat(header, judge.Header(s.Renderer), []string{s.Say("export.event"), s.Say("export.date")})}
	for i, entry := range entries {
		about := make([]string, 2)
		if i == 0 || len(entries) <= mostRowsWithEvent {
			about = []string{ui.TextCell(s.PlainName(e.Name)), e.Wall.Format(time.DateOnly)}
		}
		records = append(records, slices.Concat(eventRow(s, e, entry), judge.Cells(s, evidence[entry.Player]), about))
	}
	return records
}

func eventRow(s ui.Sheet, e event.Event, entry event.Entry) []string {
	var rank string
	if !entry.Unplaced {
		rank = strconv.Itoa(entry.Rank)
	}
	name, mention, id := ui.PlayerCells(s.Renderer, entry.Player, entry.Name)
	total := strconv.Itoa(entry.Total)
	if e.Measure == event.ByScore {
		total = s.Decimal(float64(entry.Total)/100, 2)
	}
	record := []string{rank, name, mention, total, whyUnplaced(s.Renderer, entry)}
	for _, result := range entry.Results {
		switch {
		case !result.Played:
			record = append(record, "", "")
		case e.Measure == event.ByPoints:
			record = append(record, strconv.Itoa(result.Guesses), strconv.Itoa(result.Points))
		default:
			record = append(record, strconv.Itoa(result.Guesses), s.Decimal(float64(result.Score)/1000, 3))
		}
	}
	if hasTeams(e) {
		record = append(record, ui.TextCell(plainTeamName(s.Renderer, e, entry.Team)))
	}
	return append(record, id)
}
