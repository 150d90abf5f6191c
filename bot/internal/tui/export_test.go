package tui

import (
	"fmt"
	"image"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// Misplaced names a piece of the frame that the window cuts off or that another covers, or a button that is not drawn.
func (m *Model) Misplaced() error {
	var taken []image.Rectangle
	for _, layer := range m.frame.layers {
		for i, line := range strings.Split(ansi.Strip(layer.GetContent()), "\n") {
			area := image.Rect(0, 0, lipgloss.Width(strings.TrimRight(line, " ")), 1).Add(image.Pt(layer.GetX(), layer.GetY()+i))
			if !area.In(image.Rect(0, 0, m.width, m.height)) {
				return fmt.Errorf("%q is cut off", line)
			}
			for _, other := range taken {
				if other.Overlaps(area) {
					return fmt.Errorf("%q covers something", line)
				}
			}
			taken = append(taken, area)
		}
	}
	for _, b := range m.page.buttons {
		if label := strings.TrimSpace(strings.ReplaceAll(m.label(b), noBreak, " ")); !strings.Contains(ansi.Strip(m.frame.content), label) {
			return fmt.Errorf("the button %q is missing", label)
		}
	}
	return nil
}
