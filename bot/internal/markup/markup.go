// Package markup turns Discord's markup into text for a terminal.
package markup

import (
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"mastermind/bot/internal/text"
)

var (
	fencedCode = regexp.MustCompile("^(?s)```(?:\\w*\n)?(.*?)\n?```")
	inlineCode = regexp.MustCompile("^(?:``(.+?)``|`([^`]+)`)")
	heading    = regexp.MustCompile(`^(#{1,3}|-#) +(.*)`)
	link       = regexp.MustCompile(`^\[([^\]\n]+)\]\(<?(https?://[^\s)>]+)>?\)`)
	address    = regexp.MustCompile(`^(?:<(https?://[^\s>]+)>|(https?://[^\s\\]+))`)
	mention    = regexp.MustCompile(`^<(@!?|@&|#)(\d+)>`)
	slashLink  = regexp.MustCompile(`^<(/[^:>\n]+):\d+>`)
	emoji      = regexp.MustCompile(`^<a?(:\w+:)\d+>`)
	pegs       = regexp.MustCompile(`^<pegs:([a-z]+):([A-Z\d]+)>`)
	timestamp  = regexp.MustCompile(`^<t:(-?\d{1,12})(?::([a-zA-Z]))?>`)
)

// Painter shows markup to one reader.
type Painter struct {
	Language *text.Language
	Now      time.Time                            // in the reader's time zone
	Mention  func(sigil string, id uint64) string // names a user (@), a role (@&) or a channel (#)
	// Pegs draws the symbols of a family, which a full screen gets in place of their emoji. Without it, the text has no styles.
	Pegs func(family, letters string) string
}

func (p Painter) paint(s style, text string) string {
	if p.Pegs == nil || text == "" {
		return text
	}
	// What ends a style inside may end this one too: bold and faint share their end, and pegs reset all.
	on, off, reset := "\x1b["+s.on+"m", "\x1b["+s.off+"m", "\x1b[m"
	return on + strings.NewReplacer(off, off+on, reset, reset+on).Replace(text) + off
}

// Paint returns the text that a source shows. No control character of the source is in it.
func (p Painter) Paint(source string) string { return p.spans(Neutral(source), true) }

func (p Painter) spans(source string, lineStart bool) string {
	var out strings.Builder
	for last := ' '; source != ""; {
		shown, size := p.markup(source, lineStart, last)
		if size == 0 {
			_, size = utf8.DecodeRuneInString(source)
			shown = source[:size]
		}
		out.WriteString(shown)
		last, _ = utf8.DecodeLastRuneInString(source[:size])
		source, lineStart = source[size:], last == '\n'
	}
	return out.String()
}

// markup renders the markup that source starts with, and returns its size, or 0 if there is none.
func (p Painter) markup(source string, lineStart bool, last rune) (shown string, size int) {
	var m []string
	starts := func(pattern *regexp.Regexp) bool {
		m = pattern.FindStringSubmatch(source)
		return m != nil
	}
	switch {
	case source[0] == '\\':
		if r, size := utf8.DecodeRuneInString(source[1:]); size > 0 && !isWordy(r) && !unicode.IsSpace(r) {
			return string(r), 1 + size
		}
		return "", 0
	case lineStart && starts(heading) && m[1] == "-#":
		shown = p.paint(faint, p.spans(m[2], false))
	case m != nil:
		shown = p.paint(bold, p.spans(m[2], false))
	case lineStart && p.Pegs != nil && strings.HasPrefix(source, "> "):
		return p.paint(faint, "│") + " ", 2
	case starts(fencedCode):
		shown = m[1]
	case starts(inlineCode):
		shown = p.paint(bold, m[1]+m[2])
	case starts(link):
		shown = p.spans(m[1], false) + " (" + m[2] + ")"
	case starts(address):
		shown = m[1] + m[2]
	case starts(slashLink):
		shown = m[1]
	case starts(mention):
		id, _ := strconv.ParseUint(m[2], 10, 64) // too large an ID is shown as the largest
		shown = p.Mention(m[1], id)
	case p.Pegs != nil && starts(pegs):
		shown = p.Pegs(m[1], m[2])
	case starts(emoji):
		shown = m[1]
	case starts(timestamp):
		shown = p.moment(m[1], m[2])
	default:
		return p.emphasis(source, last)
	}
	return shown, len(m[0])
}

func (p Painter) emphasis(source string, last rune) (shown string, size int) {
	for _, e := range []struct {
		mark  string
		style style
	}{{"**", bold}, {"__", underline}, {"~~", struck}, {"||", inverse}, {"*", italic}, {"_", italic}} {
		inner, opens := strings.CutPrefix(source, e.mark)
		if !opens || e.mark == "_" && isWordy(last) || e.mark == "*" && strings.HasPrefix(inner, " ") {
			continue
		}
		if end := closingMark(inner, e.mark); end > 0 {
			return p.paint(e.style, p.spans(inner[:end], false)), end + 2*len(e.mark)
		}
	}
	return "", 0
}

// closingMark finds the first mark that is not escaped and ends its run, or returns -1.
func closingMark(source, mark string) int {
	for i := 0; i < len(source); i++ {
		if source[i] == '\\' {
			i++
		} else if rest, found := strings.CutPrefix(source[i:], mark); found && !strings.HasPrefix(rest, mark[:1]) {
			return i
		}
	}
	return -1
}

func isWordy(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// moment writes a Unix time in one of Discord's timestamp styles.
func (p Painter) moment(digits, form string) string {
	seconds, _ := strconv.ParseInt(digits, 10, 64) // twelve digits always fit
	at := time.Unix(seconds, 0).In(p.Now.Location())
	switch form {
	case "t":
		return at.Format("15:04")
	case "T":
		return at.Format(time.TimeOnly)
	case "d", "D":
		return at.Format(time.DateOnly)
	case "R":
		if at.After(p.Now) {
			return p.Language.Say("console.time.future", "span", p.span(at.Sub(p.Now)))
		}
		return p.Language.Say("console.time.past", "span", p.span(p.Now.Sub(at)))
	}
	return at.Format("2006-01-02 15:04 MST")
}

func (p Painter) span(d time.Duration) string {
	in := func(id string, unit time.Duration) string { return p.Language.Count(id, int(d.Round(unit)/unit)) }
	switch {
	case d < time.Minute:
		return in("console.time.seconds", time.Second)
	case d < 100*time.Minute:
		return in("console.time.minutes", time.Minute)
	case d < 36*time.Hour:
		return in("console.time.hours", time.Hour)
	}
	return in("console.time.days", 24*time.Hour)
}
