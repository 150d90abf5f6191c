package tui

import (
	"image"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
)

// frame is one drawing of the screen: pieces of text at their places, and what a click on each does.
type frame struct {
	origin   image.Point // of the part that is used, which is centred in a large window
	width    int         // of that part
	layers   []*lipgloss.Layer
	controls []control
	content  string
}

// click is what the left or the right button of the mouse does.
type click func(right bool)

type control struct {
	area image.Rectangle
	do   click
}

// put returns the height of what it has put.
func (f *frame) put(x, y int, text string) int {
	f.layers = append(f.layers, lipgloss.NewLayer(text).X(f.origin.X+max(x, 0)).Y(f.origin.Y+max(y, 0)))
	return lipgloss.Height(text)
}

func (f *frame) putControl(x, y int, text string, do click) {
	f.put(x, y, text)
	corner := f.origin.Add(image.Pt(max(x, 0), max(y, 0)))
	f.controls = append(f.controls, control{image.Rectangle{corner, corner.Add(image.Pt(lipgloss.Size(text)))}, do})
}

func (f *frame) click(mouse tea.Mouse) {
	if mouse.Button != tea.MouseLeft && mouse.Button != tea.MouseRight {
		return
	}
	for _, c := range f.controls {
		if image.Pt(mouse.X, mouse.Y).In(c.area) {
			c.do(mouse.Button == tea.MouseRight)
			return
		}
	}
}

// finish cuts off what a small window has no room for.
func (f *frame) finish(width, height int) {
	drawn := lipgloss.NewCanvas(width, height).Compose(lipgloss.NewCompositor(f.layers...)).Render()
	f.content = strings.ReplaceAll(drawn, noBreak, " ")
}

// item is a control that stands in a row with others.
type item struct {
	text string
	do   click
	at   image.Point
}

// flow is items in lines.
type flow struct {
	items  []item
	height int
}

// flowed sets items side by side, and begins a new line where one is full.
func flowed(items []item, width, gap int) flow {
	var at image.Point
	for i := range items {
		size := lipgloss.Width(items[i].text)
		if at.X > 0 && at.X+size > width {
			at = image.Pt(0, at.Y+1)
		}
		items[i].at, at.X = at, at.X+size+gap
	}
	return flow{items, min(len(items), at.Y+1)}
}

// spaced puts an empty line between a flow's lines.
func (f flow) spaced() flow {
	for i := range f.items {
		f.items[i].at.Y *= 2
	}
	return flow{f.items, 2*f.height - 1}
}

// putFlow leaves out the lines past the flow's height, and returns that.
func (f *frame) putFlow(x, y int, items flow) int {
	for _, it := range items.items {
		if it.at.Y < items.height {
			f.putControl(x+it.at.X, y+it.at.Y, it.text, it.do)
		}
	}
	return items.height
}

func widest(texts []string) int { return lipgloss.Width(strings.Join(texts, "\n")) }
