package render

import (
	"cmp"
	"slices"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

// mostEntrantBoards is how many buttons a message holds. Only a long knockout has more boards, and shows the latest.
const mostEntrantBoards = 25

// Entry lists an entrant's boards for a moderator.
func (r Renderer) Entry(e app.Event, entry app.Entry) chat.Message {
	place := r.Say("event.entry", "rank", r.Number(entry.Rank), "total", r.eventTotal(e, entry.Total))
	if e.Measure == app.ByWins {
		place = r.reached(e, entry.Total)
	}
	place = cmp.Or(r.whyUnplaced(entry), place)
	out := []string{bold(r.name(e.Name)), dotted(bold(r.name(entry.Name)), place)}
	var buttons []chat.Button
	for _, b := range entry.Boards[max(len(entry.Boards)-mostEntrantBoards, 0):] {
		round, number := boardNumber(b.Contest), ordinal(b.Contest.Round, e.Boards)
		if b.Contest.Match != nil {
			number = "`" + round + "`"
		}
		out = append(out, number+" "+r.entrantResult(&b, entry.Player))
		buttons = append(buttons, chat.Button{ID: action.Entrant.ID(action.IDArg(b.ID)), Label: round})
	}
	return chat.Message{
		Embeds: []chat.Embed{{Title: r.eventTitle(e), Color: colorPlaying, Description: lines(out...)}},
		Rows:   slices.Collect(slices.Chunk(buttons, 5)),
	}
}

// whyUnplaced is empty for an entrant who has a place.
func (r Renderer) whyUnplaced(entry app.Entry) string {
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

// entrantResult sums up a player's part in a board.
func (r Renderer) entrantResult(b *app.Board, player uint64) string {
	i := slices.IndexFunc(b.Players, func(p app.Player) bool { return p.ID == player })
	switch {
	case !b.Over():
		return r.Count("event.board_open", len(b.Turns))
	case !b.Private && i >= 0:
		return r.Count("table.points", b.Players[i].Points)
	case b.Won():
		return r.Count("daily.solved", len(b.Turns), "score", r.score(b.Score))
	}
	return r.Say("daily.unsolved")
}

// EntrantBoard shows an entrant's board to a moderator.
func (r Renderer) EntrantBoard(b *app.Board) chat.Message {
	m := chat.Message{Embeds: r.boardEmbed(b, len(b.Turns), bold(r.progress(b)))}
	if b.Over() {
		m.Content, m.Rows = r.ending(b), rows(row(r.button("review", chat.Primary, action.Review, action.IDArg(b.ID))))
	}
	return m
}
