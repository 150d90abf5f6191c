package render

import (
	"fmt"
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/league"
)

func confirmationArgs(c app.Confirmation) []string {
	return []string{strconv.Itoa(int(c.Season)), action.IDArg(c.Logged)}
}

// AskPoints asks before a player's points are changed.
func (r Renderer) AskPoints(p app.Proposal, player app.Person, amount int) chat.Message {
	return r.confirm(
		r.Say("season.ask_points", "name", r.name(player.Name), "season", r.season(p.Season), "change", r.signed(amount), "from", r.Number(p.From), "to", r.Number(p.To)),
		r.button("confirm", chat.Danger, action.Points, append(confirmationArgs(p.Confirmation), action.IDArg(player.ID), strconv.Itoa(amount), action.FlagArg(p.Last), action.FlagArg(p.Moderation))...),
	)
}

// PointsChanged gives a player's new total.
func (r Renderer) PointsChanged(total int) chat.Message {
	return chat.Message{Content: r.Count("season.adjusted", total)}
}

// AskReset asks before a season is emptied.
func (r Renderer) AskReset(c app.Confirmation) chat.Message {
	return r.confirm(r.Say("season.ask_reset", "season", r.season(c.Season)), r.button("really_reset", chat.Danger, action.Reset, confirmationArgs(c)...))
}

// SeasonReset confirms that a season is empty.
func (r Renderer) SeasonReset(season league.Season) chat.Message {
	return chat.Message{Content: r.Say("season.reset", "season", r.season(season))}
}

// SeasonExport hands a moderator a season's table as a file.
func (r Renderer) SeasonExport(table app.SeasonTable, evidence map[uint64]app.Evidence) (chat.Message, error) {
	season := r.season(table.Season)
	if table.Players == 0 {
		return chat.Message{Content: r.Say("season_export.empty", "season", season)}, nil
	}
	sheet := r.sheet()
	records := [][]string{append([]string{r.Say("export.rank"), r.Say("export.name"), r.Say("export.mention"), r.Say("export.total"), r.Say("export.player_id")}, r.evidenceHeader()...)}
	for _, line := range table.Lines {
		name, mention, id := r.playerCells(line.Player, line.Name)
		record := []string{strconv.Itoa(line.Rank), name, mention, strconv.Itoa(line.Score), id}
		records = append(records, append(record, sheet.evidenceCells(evidence[line.Player])...))
	}
	content := r.Say("season_export.final", "season", season)
	if !table.Closes.IsZero() {
		content = r.Say("season_export.open", "season", season, "when", relative(table.Closes))
	}
	if len(table.Lines) < table.Players {
		content = lines(content, r.Say("season_export.cut", "listed", r.Number(len(table.Lines)), "players", r.Number(table.Players)))
	}
	file, err := sheet.file(fmt.Sprintf("season-%d-%02d", table.Season.Year(), table.Season.Month()), records)
	return chat.Message{Content: lines(content, r.evidenceNote(evidence)), Files: []chat.File{file}}, err
}
