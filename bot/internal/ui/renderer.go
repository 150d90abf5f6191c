// Package render turns views into messages. It applies no rules and reads no store.
package render

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/text"
	"mastermind/game"
)

// Renderer words messages in one language, for one display.
type Renderer struct {
	*text.Language
	Locale    string // the reader's, which exports follow
	WordsOnly bool   // for screen readers: no emoji, glyphs or columns
	Nameless  bool   // without anything that a user wrote, after AutoMod has blocked that
}

// The colours of embeds. None carries a meaning that the words do not.
const (
	colorPlaying = 0x5865f2
	colorWon     = 0xf0b232
	colorOver    = 0x80848e
)

// name shows a player's or an event's name.
func (r Renderer) name(name string) string {
	if r.Nameless {
		return "…"
	}
	return escapeMarkdown(r.plainName(name))
}

func (r Renderer) shortName(name string, most int) string {
	if chat.Visible(name) {
		name = shorten(name, most)
	}
	return r.name(name)
}

// plainName is a name for where there is no markup. Earlier releases stored some that show nothing.
func (r Renderer) plainName(name string) string {
	if name == "" {
		return r.Say("board.nobody")
	}
	return cmp.Or(Printable(name), r.Say("board.unnamed"))
}

// emoji leads a line with an ornament, where the display has them.
func (r Renderer) emoji(ornament string) string {
	if r.WordsOnly {
		return ""
	}
	return ornament + " "
}

func (r Renderer) rulesName(mode game.Mode, level game.Level) string {
	return r.Say("rules.name", "mode", r.SayOr("mode."+string(mode), string(mode)), "level", r.SayOr("level."+string(level), string(level)))
}

// score shows an adjusted score, given in thousandths, as tables rank it.
func (r Renderer) score(thousandths int) string { return r.hundredths(app.Hundredths(thousandths)) }

func (r Renderer) hundredths(n int) string { return r.Decimal(float64(n)/100, 2) }

func (r Renderer) signed(n int) string {
	if n > 0 {
		return "+" + r.Number(n)
	}
	return r.Number(n)
}

func (r Renderer) season(s league.Season) string {
	return r.Say("date.season", "month", r.month(s.Month()), "year", strconv.Itoa(s.Year()))
}

func (r Renderer) day(d league.Day) string {
	year, month, day := d.Start(time.UTC).Date()
	return r.Say("date.day", "day", strconv.Itoa(day), "month", r.month(month), "year", strconv.Itoa(year))
}

func (r Renderer) month(m time.Month) string { return r.Say("month." + strings.ToLower(m.String())) }

// duration names a length of time in the largest unit that it is a whole number of.
func (r Renderer) duration(d time.Duration) string {
	for _, unit := range []struct {
		name   string
		length time.Duration
	}{{"days", 24 * time.Hour}, {"hours", time.Hour}, {"minutes", time.Minute}} {
		if d >= unit.length && d%unit.length == 0 {
			return r.Count("duration."+unit.name, int(d/unit.length))
		}
	}
	return r.Count("duration.seconds", int(d/time.Second))
}

func (r Renderer) pageOf(page, pages int) string {
	if pages < 2 {
		return ""
	}
	return r.Say("table.page", "page", r.Number(page+1), "pages", r.Number(pages))
}
