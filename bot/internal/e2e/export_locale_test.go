package e2e

import (
	"encoding/csv"
	"regexp"
	"strings"
	"testing"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
)

func TestAnExportFollowsTheLocaleThatDiscordSends(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"))
	w.DailyOf(c.Entrant("Ada", 2)).Win()
	for _, style := range []struct {
		separator rune
		decimal   string
		locales   string
	}{
		{';', ",", "bg cs da de el es-ES fi fr hr hu id it lt nl no pl pt-BR ro ru sv-SE tr uk vi"},
		{',', ".", "ar en-GB en-US es-419 he hi ja ko th zh-CN zh-TW unheard-of"},
	} {
		decimal := regexp.MustCompile(`^\d+` + regexp.QuoteMeta(style.decimal) + `\d+$`)
		for c.Host.Locale = range strings.FieldsSeq(style.locales) {
			firstRow := func(m discordtest.Message) []string {
				file := csv.NewReader(strings.NewReader(string(m.Files[0].Data)))
				file.Comma = style.separator
				records, err := file.ReadAll()
				if err != nil || records[1][0] != "1" {
					t.Fatalf("%s: %v in:\n%s", c.Host.Locale, err, m.Files[0].Data)
				}
				return records[1]
			}
			firstRow(c.Host.Slash("mastermind-mod export-season").Answer())
			row := firstRow(c.Tool("export").Answer())
			for _, cell := range []string{row[3], row[6], row[len(row)-3]} { // the total, the board's score and the pace
				if !decimal.MatchString(cell) {
					t.Errorf("%s: want decimals with %q in %q", c.Host.Locale, style.decimal, row)
				}
			}
		}
	}
}
