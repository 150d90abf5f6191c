package render

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

// EventExport hands a moderator an event's results as a file.
func (r Renderer) EventExport(e app.Event, entries []app.Entry, evidence map[uint64]app.Evidence) (chat.Message, error) {
	sheet := r.sheet()
	file, err := sheet.file("event-"+strconv.FormatUint(e.ID, 10), sheet.eventRecords(e, entries, evidence))
	return chat.Message{Content: lines(r.sayAbout("export.done", e), r.teamKey(e), r.evidenceNote(evidence)), Files: []chat.File{file}}, err
}

// sheet words the cells of an export.
type sheet struct {
	Renderer
	decimalMark string
}

// sheet goes by Discord's locale, since a spreadsheet may well be in a language that the bot lacks.
func (r Renderer) sheet() sheet {
	// Discord calls Norwegian "no", and the data knows it as "nb".
	if message.NewPrinter((language.Default | language.CLDR).Make(r.Locale)).Sprint(0.5) == "0,5" {
		return sheet{r, ","}
	}
	return sheet{r, "."}
}

func (s sheet) decimal(x float64, places int) string {
	return strings.Replace(strconv.FormatFloat(x, 'f', places, 64), ".", s.decimalMark, 1)
}

// file writes records as the reader's spreadsheet expects them: with
// a byte-order mark, and with semicolons where decimals take a comma.
func (s sheet) file(name string, records [][]string) (chat.File, error) {
	out := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(out)
	if w.UseCRLF = true; s.decimalMark == "," {
		w.Comma = ';'
	}
	err := w.WriteAll(records)
	return chat.File{Name: name + ".csv", ContentType: "text/csv; charset=utf-8", Data: out.Bytes()}, err
}

func (s sheet) eventRecords(e app.Event, entries []app.Entry, evidence map[uint64]app.Evidence) [][]string {
	header := []string{s.Say("export.rank"), s.Say("export.name"), s.Say("export.mention"), s.Say("export.total"), s.Say("export.status")}
	second := "export.adjusted"
	if e.Measure == app.ByPoints {
		second = "export.points"
	}
	if e.Measure == app.ByWins {
		header[3] = s.Say("export.wins")
	}
	boards := make([]app.Result, e.Boards)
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
	records := [][]string{append(header, s.evidenceHeader()...)}
	for _, entry := range entries {
		records = append(records, append(s.eventRow(e, entry), s.evidenceCells(evidence[entry.Player])...))
	}
	return records
}

func (s sheet) eventRow(e app.Event, entry app.Entry) []string {
	var rank string
	if !entry.Unplaced {
		rank = strconv.Itoa(entry.Rank)
	}
	name, mention, id := s.playerCells(entry.Player, entry.Name)
	total := strconv.Itoa(entry.Total)
	if e.Measure == app.ByScore {
		total = s.decimal(float64(entry.Total)/100, 2)
	}
	record := []string{rank, name, mention, total, s.whyUnplaced(entry)}
	for _, result := range entry.Results {
		switch {
		case !result.Played:
			record = append(record, "", "")
		case e.Measure == app.ByPoints:
			record = append(record, strconv.Itoa(result.Guesses), strconv.Itoa(result.Points))
		default:
			record = append(record, strconv.Itoa(result.Guesses), s.decimal(float64(result.Score)/1000, 3))
		}
	}
	if hasTeams(e) {
		record = append(record, teamNumber(entry.Team))
	}
	return append(record, id)
}

// playerCells gives the ID as text, since as a number it would be rounded to fifteen digits. A former player has none.
func (r Renderer) playerCells(player uint64, typed string) (name, mention, id string) {
	if name = textCell(r.plainName(typed)); player == 0 {
		return name, "", ""
	}
	return name, userMention(player), textCell(strconv.FormatUint(player, 10))
}

// notText matches what a spreadsheet might take for a formula, a number, a truth value or a date.
var notText = regexp.MustCompile(`^\PL|(?i)^(true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|falso)$|(?i)^(jan|ene|f[eé][bv]|m[aä]r|a[pvb]r|ma[iy]|jui?[nl]|a[ugo]|se[pt]|o[ckux]t|nov|d[eéi][cz])\pL*[ ./-]*\d+$`)

// innerFormula matches what would begin a cell if the file were split at the other separator, where quotes do not help.
var innerFormula = regexp.MustCompile(`([,;][ "]*)([=+@-])`)

func textCell(name string) string {
	if name = innerFormula.ReplaceAllString(name, "$1'$2"); notText.MatchString(name) {
		return "'" + name
	}
	return name
}
