package eventui

import (
	"cmp"
	"slices"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/judge"
	"mastermind/bot/internal/ui"
)

// mostEntrantBoards is how many buttons a message holds. Only a long knockout has more boards, and shows the latest.
const mostEntrantBoards = 25

// entryScreen lists an entrant's boards for a moderator.
func entryScreen(r ui.Renderer, e event.Event, entry event.Entry) chat.Message {
	place := r.Say("event.entry", "rank", r.Number(entry.Rank), "total", eventTotal(r, e, entry.Total))
	if e.Measure == event.ByWins {
		place = reached(r, e, entry.Total)
	}
	place = cmp.Or(whyUnplaced(r, entry), place)
	out := []string{ui.Bold(r.Name(e.Name)), ui.Dotted(ui.Bold(r.Name(entry.Name)), place)}
	var buttons []chat.Button
	for _, b := range entry.Boards[max(len(entry.Boards)-mostEntrantBoards, 0):] {
		round, number := boardNumber(b.Contest), ui.Ordinal(b.Contest.Round, e.Boards)
		if b.Contest.Match != 0 {
			number = "`" + round + "`"
		}
		out = append(out, number+" "+judge.BoardResult(r, &b, entry.Player))
		buttons = append(buttons, chat.Button{ID: action.Entrant.ID(action.IDArg(b.ID)), Label: round})
	}
	return chat.Message{
		Content: eventCard(r, e, ui.Lines(out...)),
		Rows:    slices.Collect(slices.Chunk(buttons, 5)),
	}
}

// whyUnplaced is empty for an entrant who has a place.
func whyUnplaced(r ui.Renderer, entry event.Entry) string {
	switch {
	case entry.Disqualified:
		return r.Say("export.disqualified")
	case entry.Banned:
		return r.Say("ban.exported")
	case entry.Unplaced:
		return r.Say("export.not_played")
	}
	return ""
}

// entrantBoardScreen shows an entrant's board to a moderator.
func entrantBoardScreen(r ui.Renderer, b *ui.Board) chat.Message {
	if !b.Over() {
		return chat.Message{Content: ui.BoardText(r, b, "", ui.Bold(ui.Progress(r, b)))}
	}
	return chat.Message{Content: ui.BoardText(r, b, ui.EndingText(r, b), ""), Rows: ui.Rows(ui.Row(r.Button("review", chat.Primary, action.Review, action.IDArg(b.ID))))}
}
