package bot

import (
	"strconv"
	"strings"
	"time"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/text"
	"mastermind/game"
)

// voice is how a message is put: in which language, and for which display.
type voice struct {
	*text.Language
	wordsOnly bool // for screen readers: no emoji, glyphs or columns
	nameless  bool // without anything that a user wrote, after AutoMod has blocked that
}

// The colours of embeds. None carries a meaning that the words do not.
const (
	colorPlaying = 0x5865f2
	colorWon     = 0xf0b232
	colorOver    = 0x80848e
)

// name shows a player's or an event's name.
func (v voice) name(name string) string {
	if v.nameless {
		return "…"
	}
	if name = inert(name); name == "" {
		return v.Say("board.nobody")
	}
	return name
}

// emoji leads a line with an ornament, where the display has them.
func (v voice) emoji(ornament string) string {
	if v.wordsOnly {
		return ""
	}
	return ornament + " "
}

func (v voice) rulesName(mode game.Mode, level game.Level) string {
	return v.Say("rules.name", "mode", v.SayOr("mode."+string(mode), string(mode)), "level", v.SayOr("level."+string(level), string(level)))
}

// score shows an adjusted score, given in thousandths, as tables rank it.
func (v voice) score(thousandths int) string { return v.hundredths(app.Hundredths(thousandths)) }

func (v voice) hundredths(n int) string { return v.Decimal(float64(n)/100, 2) }

func (v voice) signed(n int) string {
	if n > 0 {
		return "+" + v.Number(n)
	}
	return v.Number(n)
}

func (v voice) season(s league.Season) string {
	return v.Say("date.season", "month", v.month(s.Month()), "year", strconv.Itoa(s.Year()))
}

func (v voice) day(d league.Day) string {
	year, month, day := d.Start(time.UTC).Date()
	return v.Say("date.day", "day", strconv.Itoa(day), "month", v.month(month), "year", strconv.Itoa(year))
}

func (v voice) month(m time.Month) string { return v.Say("month." + strings.ToLower(m.String())) }

// duration names a length of time in the largest unit that it is a whole number of.
func (v voice) duration(d time.Duration) string {
	for _, unit := range []struct {
		name   string
		length time.Duration
	}{{"days", 24 * time.Hour}, {"hours", time.Hour}, {"minutes", time.Minute}} {
		if d >= unit.length && d%unit.length == 0 {
			return v.Count("duration."+unit.name, int(d/unit.length))
		}
	}
	return v.Count("duration.seconds", int(d/time.Second))
}

func (v voice) pageOf(page, pages int) string {
	if pages < 2 {
		return ""
	}
	return v.Say("table.page", "page", v.Number(page+1), "pages", v.Number(pages))
}
