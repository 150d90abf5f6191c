package render

import (
	"slices"
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
)

// button makes one whose label is the message "button.<label>".
func (r Renderer) button(label string, style chat.Style, a action.Action, args ...string) chat.Button {
	return chat.Button{ID: a.ID(args...), Label: r.Say("button." + label), Style: style}
}

func (r Renderer) menuButton() chat.Button { return r.button("menu", chat.Plain, action.Menu) }

// pager returns the buttons that lead to the pages on either side, where there are any.
func (r Renderer) pager(page, pages int, a action.Action, args ...string) (buttons []chat.Button) {
	to := func(label string, page int) {
		buttons = append(buttons, r.button(label, chat.Plain, a, append(slices.Clip(args), strconv.Itoa(page))...))
	}
	if page > 0 {
		to("previous", page-1)
	}
	if page+1 < pages {
		to("next", page+1)
	}
	return buttons
}

// rows leaves out the empty ones, which Discord refuses.
func rows(all ...[]chat.Button) (kept [][]chat.Button) {
	for _, row := range all {
		if len(row) > 0 {
			kept = append(kept, row)
		}
	}
	return kept
}

func row(buttons ...chat.Button) []chat.Button { return buttons }

// confirm asks before something that cannot be undone.
func (r Renderer) confirm(question string, yes chat.Button) chat.Message {
	return chat.Message{Content: question, Rows: rows(row(r.button("dismiss", chat.Plain, action.Dismiss), yes))}
}

// Dismissed answers "Never mind".
func (r Renderer) Dismissed() chat.Message {
	return chat.Message{Content: r.Say("notice.dismissed"), Rows: rows(row(r.menuButton()))}
}
