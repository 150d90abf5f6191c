package tui

import (
	"image/color"
	"regexp"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"mastermind/bot/internal/ui"
	"mastermind/game"
)

// Text has the terminal's own colour or a middle tone, and a peg brings its background along. So
// all of it shows on a light and on a dark terminal. Nothing is told by colour alone.
var (
	plain   = lipgloss.NewStyle()
	faint   = plain.Faint(true)
	strong  = plain.Bold(true)
	accent  = strong.Foreground(lipgloss.Color("#0087d7"))
	warning = strong.Foreground(lipgloss.Color("#d75f5f"))
	lucky   = plain.Foreground(lipgloss.Color("#00af5f"))
	focused = accent.Reverse(true)
	// A clue's pegs stand on grey, where black can be black and white can be white.
	tray = strong.Background(lipgloss.Color("#878787"))
)

const (
	noBreak  = ui.NoBreak
	boxWidth = 5 // of a peg with its border
)

// pegStyle gives a colour its own, and an animal or a digit one to know it by.
func pegStyle(family string, letter byte) lipgloss.Style {
	letters := "ABCDEGLMPRST0123456789"
	fills := []string{"#d75f5f", "#af875f", "#ffd75f", "#5fafff", "#87d7d7", "#d7d7af", "#87d75f", "#d787d7", "#00875f", "#ffafd7", "#5f5fd7", "#ff8700"}
	if family == ui.Colors {
		letters, fills = "RYGOVBMW", []string{"#d70000", "#ffd700", "#00af5f", "#ff8700", "#875fd7", "#005fd7", "#875f00", "#e4e4e4"}
	}
	fill, ink := lipgloss.Color(fills[max(0, strings.IndexByte(letters, letter))%len(fills)]), "#000000"
	if color.GrayModel.Convert(fill).(color.Gray).Y < 128 {
		ink = "#ffffff"
	}
	return strong.Background(fill).Foreground(lipgloss.Color(ink))
}

// pegs draws symbols side by side, each three columns wide.
func pegs(family, letters string) string {
	var out strings.Builder
	for _, letter := range []byte(letters) {
		out.WriteString(pegStyle(family, letter).Render(noBreak + string(rune(letter)) + noBreak))
	}
	return out.String()
}

func peg(rules game.Rules, letter byte) string { return pegs(ui.FamilyOf(rules), string(rune(letter))) }

func boxed(border lipgloss.Border, ink lipgloss.Style, inside string) string {
	return lipgloss.JoinVertical(lipgloss.Left,
		ink.Render(border.TopLeft+strings.Repeat(border.Top, boxWidth-2)+border.TopRight),
		ink.Render(border.Left)+inside+ink.Render(border.Right),
		ink.Render(border.BottomLeft+strings.Repeat(border.Bottom, boxWidth-2)+border.BottomRight))
}

// cluePegs draws the pegs of a clue, with or without room between them.
func cluePegs(rules game.Rules, clue game.Clue, roomy bool) string {
	marks := strings.ReplaceAll(ui.Pegs(rules, clue), "`", " ")
	if !roomy {
		marks = strings.ReplaceAll(marks, " ", "")
	}
	return onTray(marks)
}

func onTray(marks string) string {
	var out strings.Builder
	for mark := range strings.SplitSeq(strings.ReplaceAll(marks, " ", noBreak), "") {
		ink := "#000000"
		if mark == "○" {
			ink = "#ffffff"
		}
		out.WriteString(tray.Foreground(lipgloss.Color(ink)).Render(mark))
	}
	return out.String()
}

// marksInText is a clue's pegs, or one of them. A lone dot is punctuation, unless it begins a line.
var marksInText = regexp.MustCompile(`[■○●·](?: [■○●·])+|[■○●]|(?m)^(?:\x1b\[1m)?·`)

// tinted draws the marks in a text as the board does.
func tinted(text string) string {
	return marksInText.ReplaceAllStringFunc(text, func(marks string) string { return onTray(" " + ansi.Strip(marks) + " ") })
}
