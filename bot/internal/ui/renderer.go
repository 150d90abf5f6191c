package ui

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/text"
	"mastermind/game"
)

// Renderer words messages in one language, for one display.
type Renderer struct {
	*text.Language
	Locale    string // the reader's, which exports follow
	Request   uint64 // the one that is being answered, if any
	WordsOnly bool   // for screen readers: no emoji, glyphs or columns
	Nameless  bool   // without anything that a user wrote, after AutoMod has blocked that
	// FullScreen is for the terminal's own game, which has keys in place of commands, and no emoji.
	FullScreen bool
}

// Say words a message.
func (r Renderer) Say(id string, pairs ...string) string {
	return r.Language.Say(r.reworded(id), pairs...)
}

// Count words a message in the plural form for n.
func (r Renderer) Count(id string, n int, pairs ...string) string {
	return r.Language.Count(r.reworded(id), n, pairs...)
}

// reworded gives a full screen its own wording of a message, where there is one.
func (r Renderer) reworded(id string) string {
	if r.FullScreen && r.SayOr("fullscreen."+id, "") != "" {
		return "fullscreen." + id
	}
	return id
}

// Name shows a player's or an event's name.
func (r Renderer) Name(name string) string {
	if r.Nameless {
		return "…"
	}
	return EscapeMarkdown(r.PlainName(name))
}

// ShortName is Name, cut to so many characters.
func (r Renderer) ShortName(name string, most int) string {
	if chat.Visible(name) {
		name = Shorten(name, most)
	}
	return r.Name(name)
}

// PlainName is a name for where there is no markup. Earlier releases stored some that show nothing.
func (r Renderer) PlainName(name string) string {
	if name == "" {
		return r.Say("board.nobody")
	}
	return cmp.Or(Printable(name), r.Say("board.unnamed"))
}

// Emoji leads a line with an ornament, where the display has them.
func (r Renderer) Emoji(ornament string) string {
	if r.WordsOnly || r.FullScreen {
		return ""
	}
	return ornament + " "
}

// RulesName names a mode, and its level unless that is the usual one, which a newcomer need not know of.
func (r Renderer) RulesName(mode game.Mode, level game.Level) string {
	if level == game.High {
		return r.SayOr("mode."+string(mode), string(mode))
	}
	return r.FullRulesName(mode, level)
}

// FullRulesName names a mode at a level, where those are being chosen.
func (r Renderer) FullRulesName(mode game.Mode, level game.Level) string {
	return r.Say("rules.name", "mode", r.SayOr("mode."+string(mode), string(mode)), "level", r.SayOr("level."+string(level), string(level)))
}

// Score shows an adjusted score, given in thousandths, as tables rank it.
func (r Renderer) Score(thousandths int) string { return r.Hundredths(league.Hundredths(thousandths)) }

// Hundredths shows a score that is in hundredths.
func (r Renderer) Hundredths(n int) string { return r.Decimal(float64(n)/100, 2) }

// Signed shows a change.
func (r Renderer) Signed(n int) string {
	if n > 0 {
		return "+" + r.Number(n)
	}
	return r.Number(n)
}

// Season names a season's month.
func (r Renderer) Season(s league.Season) string {
	return r.Say("date.season", "month", r.month(s.Month()), "year", strconv.Itoa(s.Year()))
}

// Day names a date.
func (r Renderer) Day(d league.Day) string {
	year, month, day := d.Start(time.UTC).Date()
	return r.Say("date.day", "day", strconv.Itoa(day), "month", r.month(month), "year", strconv.Itoa(year))
}

func (r Renderer) month(m time.Month) string { return r.Say("month." + strings.ToLower(m.String())) }

// Duration names a length of time in the largest unit that it is a whole number of.
func (r Renderer) Duration(d time.Duration) string {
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

// ListedName is how many characters of a player's name stand beside other things on a line.
const ListedName = 16
