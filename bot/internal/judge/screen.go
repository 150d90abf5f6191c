package judge

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/ui"
)

// Marks is what stands beside a player in a moderator's table, if anything.
func Marks(r ui.Renderer, e Evidence) string { return ui.Dotted(markList(r, e)...) }

func markList(r ui.Renderer, e Evidence) (marks []string) {
	if e.Choices.SolverLike() {
		marks = append(marks, r.Emoji("🔎")+r.Say("evidence.solver"))
	}
	if e.Pace.Quick() {
		marks = append(marks, r.Emoji("⏱️")+r.Say("evidence.quick"))
	}
	return marks
}

// MarkedLines is List with the marks, and with what they mean if there are any.
func MarkedLines(r ui.Renderer, page rank.Page, evidence map[uint64]Evidence, score func(rank.Line) string) string {
	var key string
	listed := rank.ListText(r, page, func(l rank.Line) string {
		marks := Marks(r, evidence[l.Player])
		if marks != "" {
			key = ui.Small(r.Say("evidence.key"))
		}
		return ui.Dotted(score(l), marks)
	})
	return ui.Paragraphs(listed, key, busyNote(r, evidence))
}

// busyNote says why there are no marks, if the bot was too busy to look.
func busyNote(r ui.Renderer, evidence map[uint64]Evidence) string {
	for _, e := range evidence {
		if e.Busy {
			return ui.Small(r.Say("evidence.busy"))
		}
	}
	return ""
}

// Header names an export's columns of evidence.
func Header(r ui.Renderer) []string {
	return []string{r.Say("evidence.column_marks"), r.Say("evidence.column_choices"), r.Say("evidence.column_odds"), r.Say("evidence.column_pace")}
}

// Cells fills those columns. They stay empty for a player who was not judged.
func Cells(s ui.Sheet, e Evidence) []string {
	cells := make([]string, 4)
	s.WordsOnly = true // a cell has no ornaments
	cells[0] = strings.Join(markList(s.Renderer, e), " + ")
	if e.Boards > 0 {
		cells[1] = strconv.Itoa(e.Choices.Count)
	}
	if odds := ShownOdds(e); e.Choices.Count > 0 && odds > 0 {
		cells[2] = strconv.Itoa(odds)
	} else if e.Choices.Count > 0 {
		cells[2] = "<1"
	}
	if len(e.Pace.Waits) > 0 {
		cells[3] = s.Decimal(e.Pace.Median().Seconds(), 1)
	}
	return cells
}

// ShownOdds is how many times likelier a player's guesses are from a solver, in whole numbers up to a million.
func ShownOdds(e Evidence) int { return int(min(e.Choices.Odds, 1_000_000)) }

// Note says what those columns are worth.
func Note(r ui.Renderer, evidence map[uint64]Evidence) string {
	return cmp.Or(busyNote(r, evidence), ui.Small(r.Say("evidence.exported", "places", strconv.Itoa(Places))))
}

// BoardResult sums up a player's part in a board.
func BoardResult(r ui.Renderer, b *ui.Board, player uint64) string {
	i := slices.IndexFunc(b.Players, func(p ui.Player) bool { return p.ID == player })
	switch {
	case !b.Over():
		return r.Count("event.board_open", len(b.Turns))
	case !b.Private && i >= 0:
		return r.Count("table.points", b.Players[i].Points)
	case b.Won():
		return r.Count("past.scored", len(b.Turns), "score", r.Score(b.WholeScore()))
	}
	return r.Say("daily.unsolved")
}
