package bot

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"slices"
	"strconv"

	"mastermind/bot/internal/app"
	"mastermind/storage"
)

// spreadsheet writes an event's entrants as the reader's spreadsheet expects
// them: with a byte-order mark, and with semicolons where decimals take a comma.
func (v voice) spreadsheet(e storage.Event, entries []app.Entry) ([]byte, error) {
	out := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(out)
	if w.UseCRLF = true; v.Say("language.decimal") == "," {
		w.Comma = ';'
	}
	header := []string{v.Say("export.rank"), v.Say("export.name"), v.Say("export.mention"), v.Say("export.total"), v.Say("export.status")}
	second := "export.adjusted"
	if e.Plan.Together {
		second = "export.points"
	}
	for i := range e.Plan.Boards {
		round := strconv.Itoa(i + 1)
		header = append(header, v.Say("export.guesses", "round", round), v.Say(second, "round", round))
	}
	records := [][]string{header}
	for _, entry := range entries {
		records = append(records, v.spreadsheetRow(e, entry))
	}
	err := w.WriteAll(records)
	return out.Bytes(), err
}

func (v voice) spreadsheetRow(e storage.Event, entry app.Entry) []string {
	rank, status := strconv.Itoa(entry.Rank), ""
	if entry.Disqualified {
		rank, status = "", v.Say("export.disqualified")
	}
	// A bare ID would be rounded to fifteen digits; as a mention it stays text, and can be pasted into Discord.
	record := []string{rank, textCell(entry.Name), userMention(entry.Player), v.eventTotal(e, entry.Score), status}
	boards := make([]string, 2*e.Plan.Boards)
	if !e.Plan.Together { // the boards that are not finished are part of the total too
		unsolved := e.Plan.Rules.Turns + 1
		boards = slices.Repeat([]string{strconv.Itoa(unsolved), v.Decimal(float64(unsolved), 3)}, e.Plan.Boards)
	}
	for _, result := range entry.Run.Results {
		cells := boards[2*(result.Round-1):]
		if cells[0], cells[1] = strconv.Itoa(result.Guesses), v.Decimal(float64(result.Score)/1000, 3); e.Plan.Together {
			cells[1] = strconv.Itoa(result.Points)
		}
	}
	return append(record, boards...)
}

// notText matches what a spreadsheet might take for a formula, a number, a truth value or a date.
var notText = regexp.MustCompile(`^\PL|(?i)^(true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|falso)$|(?i)^(jan|ene|f[eé][bv]|m[aä]r|a[pvb]r|ma[iy]|jui?[nl]|a[ugo]|se[pt]|o[ckux]t|nov|d[eéi][cz])\pL*[ ./-]*\d+$`)

// innerFormula matches what would begin a cell if the file were split at the other separator, where quotes do not help.
var innerFormula = regexp.MustCompile(`([,;][ "]*)([=+@-])`)

func textCell(name string) string {
	if name = innerFormula.ReplaceAllString(printable(name), "$1'$2"); notText.MatchString(name) {
		return "'" + name
	}
	return name
}
