package ui

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"mastermind/bot/internal/chat"
)

// Sheet words the cells of an export.
type Sheet struct {
	Renderer
	decimalMark string
}

// NewSheet goes by Discord's locale, since a spreadsheet may well be in a language that the bot lacks.
func (r Renderer) NewSheet() Sheet {
	// Discord calls Norwegian "no", and the data knows it as "nb".
	if message.NewPrinter((language.Default | language.CLDR).Make(r.Locale)).Sprint(0.5) == "0,5" {
		return Sheet{r, ","}
	}
	return Sheet{r, "."}
}

// Decimal writes a number with the reader's mark, and no grouping.
func (s Sheet) Decimal(x float64, places int) string {
	return strings.Replace(strconv.FormatFloat(x, 'f', places, 64), ".", s.decimalMark, 1)
}

// File writes records as the reader's spreadsheet expects them: with
// a byte-order mark, and with semicolons where decimals take a comma.
func (s Sheet) File(name string, records [][]string) (chat.File, error) {
	out := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(out)
	if w.UseCRLF = true; s.decimalMark == "," {
		w.Comma = ';'
	}
	err := w.WriteAll(records)
	return chat.File{Name: name + ".csv", ContentType: "text/csv; charset=utf-8", Data: out.Bytes()}, err
}

// PlayerCells gives the ID as text, since as a number it would be rounded to fifteen digits. A former player has none.
func PlayerCells(r Renderer, player uint64, typed string) (name, mention, id string) {
	if name = TextCell(r.PlainName(typed)); player == 0 {
		return name, "", ""
	}
	return name, UserMention(player), TextCell(strconv.FormatUint(player, 10))
}

// notText matches what a spreadsheet might take for a formula, a number, a truth value or a date.
var notText = regexp.MustCompile(`^\PL|(?i)^(true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|falso)$|(?i)^(jan|ene|f[eé][bv]|m[aä]r|a[pvb]r|ma[iy]|jui?[nl]|a[ugo]|se[pt]|o[ckux]t|nov|d[eéi][cz])\pL*[ ./-]*\d+$`)

// innerFormula matches what would begin a cell if the file were split at the other separator, where quotes do not help.
var innerFormula = regexp.MustCompile(`([,;][ "]*)([=+@-])`)

// TextCell keeps what a user wrote from being read as anything but text.
func TextCell(name string) string {
	if name = innerFormula.ReplaceAllString(name, "$1'$2"); notText.MatchString(name) {
		return "'" + name
	}
	return name
}
