package e2e

import (
	"encoding/csv"
	"regexp"
	"strings"
	"testing"
)

func TestAnExportFollowsTheLocaleThatDiscordSends(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"))
	w.dailyOf(c.entrant("Ada", 2)).win()
	for _, style := range []struct {
		separator rune
		decimal   string
		locales   string
	}{
		{';', ",", "bg cs da de el es-ES fi fr hr hu id it lt nl no pl pt-BR ro ru sv-SE tr uk vi"},
		{',', ".", "ar en-GB en-US es-419 he hi ja ko th zh-CN zh-TW unheard-of"},
	} {
		decimal := regexp.MustCompile(`^\d+` + regexp.QuoteMeta(style.decimal) + `\d+$`)
		for c.host.Locale = range strings.FieldsSeq(style.locales) {
			firstRow := func(m message) []string {
				file := csv.NewReader(strings.NewReader(string(m.Files[0].Data)))
				file.Comma = style.separator
				records, err := file.ReadAll()
				if err != nil || records[1][0] != "1" {
					t.Fatalf("%s: %v in:\n%s", c.host.Locale, err, m.Files[0].Data)
				}
				return records[1]
			}
			firstRow(c.host.Slash("mastermind-mod export-season").Answer())
			row := firstRow(c.tool("export").Answer())
			for _, cell := range []string{row[3], row[6], row[len(row)-1]} { // the total, the board's score and the pace
				if !decimal.MatchString(cell) {
					t.Errorf("%s: want decimals with %q in %q", c.host.Locale, style.decimal, row)
				}
			}
		}
	}
}
