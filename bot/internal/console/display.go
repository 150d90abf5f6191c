package console

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"time"

	"mastermind/bot/internal/chat"
)

// The methods in this file need c.mu to be held.

func (c *Console) painter() painter {
	return painter{language: c.language, now: time.Now(), color: c.screen.color, width: c.screen.width()}
}

// print writes a block of lines in one piece, so that the prompt is redrawn once.
func (c *Console) print(lines ...string) {
	if _, err := io.WriteString(c.screen.out, strings.Join(lines, "\n")+"\n\n"); err != nil {
		c.writeErr = err
	}
}

// tell prints one of the terminal's own sentences.
func (c *Console) tell(id string, pairs ...string) {
	p := c.painter()
	c.print(wrap(p.markdown(c.language.Say(id, pairs...)), "", p.width)...)
}

// show prints a message.
func (c *Console) show(m *message, edited bool) {
	p := c.painter()
	var notes, lines []string
	if m.channel != c.channel {
		notes = append(notes, c.language.Say("console.elsewhere", "channel", "#"+channels.name(m.channel)))
	}
	if edited {
		notes = append(notes, c.language.Say("console.edited"))
	}
	if m.reader != 0 {
		notes = append(notes, c.language.Say("console.private"))
	}
	if len(notes) > 0 {
		lines = append(lines, p.paint(faint, "("+strings.Join(notes, " · ")+")"))
	}
	if m.Content != "" {
		lines = append(lines, wrap(p.markdown(m.Content), "", p.width)...)
	}
	for _, file := range m.Files {
		lines = append(lines, c.attachment(p, file)...)
	}
	if m.channel == c.channel {
		lines = append(lines, p.buttons(c.keys(m))...)
	}
	c.print(lines...)
}

func (c *Console) attachment(p painter, file chat.File) []string {
	path, err := save(c.fileDir, file)
	if err != nil {
		return []string{p.paint(yellow, neutral(c.language.Say("console.not_saved", "name", file.Name, "cause", err.Error())))}
	}
	lines := []string{neutral(c.language.Say("console.saved", "path", path))}
	if file.Description != "" {
		lines = append(lines, wrap(p.paint(faint, neutral(file.Description)), "  ", p.width)...)
	}
	return lines
}

func (p painter) buttons(rows [][]key) []string {
	var lines []string
	for _, row := range rows {
		var shown []string
		for _, k := range row {
			label := k.Label
			if label == k.shortcut {
				label = ""
			}
			face := strings.Join(strings.Fields(neutral(k.Emoji+" "+label)), " ")
			if k.Disabled {
				shown = append(shown, p.paint(faint, "[-] "+cmp.Or(neutral(k.Label), face)))
			} else {
				shown = append(shown, strings.TrimSpace(fmt.Sprintf("[%s] %s", p.paint(cyan, neutral(k.shortcut)), face)))
			}
		}
		lines = append(lines, flow(shown, "   ", p.width)...)
	}
	return lines
}
