package render

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

// marks is what stands beside a player in a moderator's table, if anything.
func (r Renderer) marks(e app.Evidence) string { return dotted(r.markList(e)...) }

func (r Renderer) markList(e app.Evidence) (marks []string) {
	if e.Choices.SolverLike() {
		marks = append(marks, r.emoji("🔎")+r.Say("evidence.solver"))
	}
	if e.Pace.Quick() {
		marks = append(marks, r.emoji("⏱️")+r.Say("evidence.quick"))
	}
	return marks
}

// markedLines is rankingLines with the marks, and with what they mean if there are any.
func (r Renderer) markedLines(page app.Page, evidence map[uint64]app.Evidence, score func(app.Line) string) string {
	var key string
	listed := r.rankingLines(page, func(l app.Line) string {
		marks := r.marks(evidence[l.Player])
		if marks != "" {
			key = small(r.Say("evidence.key"))
		}
		return dotted(score(l), marks)
	})
	return paragraphs(listed, key, r.busyNote(evidence))
}

// busyNote says why there are no marks, if the bot was too busy to look.
func (r Renderer) busyNote(evidence map[uint64]app.Evidence) string {
	for _, e := range evidence {
		if e.Busy {
			return small(r.Say("evidence.busy"))
		}
	}
	return ""
}

// JudgedLeaderboard shows a moderator a page of a leaderboard, with its marks.
func (r Renderer) JudgedLeaderboard(l app.JudgedLeaderboard) chat.Message {
	m := chat.Message{Embeds: r.leaderboardEmbed(l.Leaderboard)}
	if len(l.Lines) > 0 {
		m.Content = r.Say("evidence.judged", "boards", strconv.Itoa(app.JudgedBoards))
		m.Embeds[0].Description = r.markedLines(l.Page, l.Evidence, func(line app.Line) string { return r.leaderboardScore(l.Ranking, line) })
	}
	var periods []chat.Button
	to := func(label string, period int) {
		if period != 0 {
			periods = append(periods, r.button(label+l.Ranking.String(), chat.Plain, action.JudgedPage, periodArgs(l.Ranking, period)...))
		}
	}
	to("earlier_", l.Earlier)
	to("later_", l.Later)
	m.Rows = rows(r.pager(l.Number, l.Pages, action.JudgedPage, periodArgs(l.Ranking, l.Period)...), periods)
	return m
}

// evidenceHeader names the last columns of an export.
func (r Renderer) evidenceHeader() []string {
	return []string{r.Say("evidence.column_marks"), r.Say("evidence.column_choices"), r.Say("evidence.column_odds"), r.Say("evidence.column_pace")}
}

// evidenceCells fills those columns. They stay empty for a player who was not judged.
func (s sheet) evidenceCells(e app.Evidence) []string {
	cells := make([]string, 4)
	s.WordsOnly = true // a cell has no ornaments
	cells[0] = strings.Join(s.markList(e), " + ")
	if e.Boards > 0 {
		cells[1] = strconv.Itoa(e.Choices.Count)
	}
	if e.Choices.Count > 0 {
		cells[2] = s.decimal(math.Log10(max(e.Choices.Odds, 1e-99)), 1)
	}
	if len(e.Pace.Waits) > 0 {
		cells[3] = s.decimal(e.Pace.Median().Seconds(), 1)
	}
	return cells
}

// evidenceNote says what an export's last columns are worth.
func (r Renderer) evidenceNote(evidence map[uint64]app.Evidence) string {
	return cmp.Or(r.busyNote(evidence), small(r.Say("evidence.exported", "places", strconv.Itoa(app.JudgedPlaces))))
}
