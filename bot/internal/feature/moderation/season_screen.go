package moderation

import (
	"fmt"
	"slices"
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/judge"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/ui"
)

func confirmationArgs(c Confirmation) []string {
	return []string{strconv.Itoa(int(c.Season)), action.IDArg(c.Logged)}
}

// askPointsScreen asks before a player's points are changed.
func askPointsScreen(r ui.Renderer, p Proposal, player core.Person, amount int) chat.Message {
	return r.Confirm(
		r.Say("season.ask_points", "name", r.Name(player.Name), "season", r.Season(p.Season), "change", r.Signed(amount), "from", r.Number(p.From), "to", r.Number(p.To)),
		r.Button("confirm", chat.Danger, action.Points, append(confirmationArgs(p.Confirmation), action.IDArg(player.ID), strconv.Itoa(amount), action.FlagArg(p.Last))...),
	)
}

// pointsChangedScreen gives a player's new total.
func pointsChangedScreen(r ui.Renderer, total int) chat.Message {
	return chat.Message{Content: r.Count("season.adjusted", total)}
}

// askResetScreen asks before a season is emptied.
func askResetScreen(r ui.Renderer, c Confirmation) chat.Message {
	return r.Confirm(r.Say("season.ask_reset", "season", r.Season(c.Season)), r.Button("really_reset", chat.Danger, action.Reset, confirmationArgs(c)...))
}

// seasonResetScreen confirms that a season is empty.
func seasonResetScreen(r ui.Renderer, season league.Season) chat.Message {
	return chat.Message{Content: r.Say("season.reset", "season", r.Season(season))}
}

// seasonExportScreen hands a moderator a season's table as a file.
func seasonExportScreen(r ui.Renderer, table SeasonTable, evidence map[uint64]judge.Evidence) (chat.Message, error) {
	season := r.Season(table.Season)
	if table.Players+len(table.Banned) == 0 {
		return chat.Message{Content: r.Say("season_export.empty", "season", season)}, nil
	}
	sheet := r.NewSheet()
	records := [][]string{append([]string{r.Say("export.rank"), r.Say("export.name"), r.Say("export.mention"), r.Say("export.total"), r.Say("export.player_id")}, judge.Header(r)...)}
	for _, line := range slices.Concat(table.Lines, table.Banned) {
		name, mention, id := ui.PlayerCells(r, line.Player, line.Name)
		record := []string{strconv.Itoa(line.Rank), name, mention, strconv.Itoa(line.Score), id}
		if line.Rank == 0 {
			record[0] = r.Say("ban.exported")
		}
		records = append(records, append(record, judge.Cells(sheet, evidence[line.Player])...))
	}
	content := r.Say("season_export.final", "season", season)
	if !table.Closes.IsZero() {
		content = r.Say("season_export.open", "season", season, "when", ui.Relative(table.Closes))
	}
	if len(table.Lines) < table.Players {
		content = ui.Lines(content, r.Say("season_export.cut", "listed", r.Number(len(table.Lines)), "players", r.Number(table.Players)))
	}
	file, err := sheet.File(fmt.Sprintf("season-%d-%02d", table.Season.Year(), table.Season.Month()), records)
	return chat.Message{Content: ui.Lines(content, judge.Note(r, evidence)), Files: []chat.File{file}}, err
}
