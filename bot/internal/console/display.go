package console

import (
	"cmp"
	"io"
	"strings"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/markup"
)

// The methods in this file need c.mu to be held.

// plain is a text without its markup.
func (c *Console) plain(source string) string {
	return markup.Painter{Language: c.language, Now: time.Now(), Mention: Mention}.Paint(source)
}

// print writes a block of lines in one piece.
func (c *Console) print(lines ...string) {
	if _, err := io.WriteString(c.out, markup.Neutral(strings.Join(lines, "\n"))+"\n\n"); err != nil {
		c.writeErr = err
	}
}

// tell prints one of the terminal's own sentences.
func (c *Console) tell(id string, pairs ...string) { c.print(c.plain(c.language.Say(id, pairs...))) }

// show prints a message.
func (c *Console) show(m *message, edited bool) {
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
		lines = append(lines, "("+strings.Join(notes, " · ")+")")
	}
	if m.Content != "" {
		lines = append(lines, c.plain(m.Content))
	}
	for _, file := range m.Files {
		lines = append(lines, c.attachment(file)...)
	}
	if m.channel == c.channel {
		lines = append(lines, buttonLines(c.keys(m))...)
	}
	c.print(lines...)
}

func (c *Console) attachment(file chat.File) []string {
	path, err := save(c.fileDir, file)
	if err != nil {
		return []string{c.language.Say("console.not_saved", "name", file.Name, "cause", err.Error())}
	}
	lines := []string{c.language.Say("console.saved", "path", path)}
	if file.Description != "" {
		lines = append(lines, "  "+file.Description)
	}
	return lines
}

func buttonLines(rows [][]key) (lines []string) {
	for _, row := range rows {
		var shown []string
		for _, k := range row {
			label := k.Label
			if label == k.shortcut {
				label = ""
			}
			face := strings.Join(strings.Fields(k.Emoji+" "+label), " ")
			if k.Disabled {
				shown = append(shown, "[-] "+cmp.Or(k.Label, face))
			} else {
				shown = append(shown, strings.TrimSpace("["+k.shortcut+"] "+face))
			}
		}
		lines = append(lines, strings.Join(shown, "   "))
	}
	return lines
}
