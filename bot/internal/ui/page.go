package ui

import (
	"slices"
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
)

// PageSize is the number of lines on a page of a list.
const PageSize = 10

// Paging is where a page stands among a list's.
type Paging struct {
	Number int // from 0
	Pages  int // at least 1
}

// Paginate returns the page that was asked for, or the nearest, since a list may have shrunk since its button was made.
func Paginate(items, perPage, asked int) Paging {
	pages := max(1, (items+perPage-1)/perPage)
	return Paging{min(max(asked, 0), pages-1), pages}
}

// Page is Paginate for a list that is at hand.
func Page[T any](list []T, asked int) ([]T, Paging) {
	p := Paginate(len(list), PageSize, asked)
	return list[p.Number*PageSize : min(len(list), (p.Number+1)*PageSize)], p
}

// Pager returns the buttons that lead to the pages on either side, where there are any.
func (r Renderer) Pager(p Paging, a action.Action, args ...string) (buttons []chat.Button) {
	to := func(label string, page int) {
		buttons = append(buttons, r.Button(label, chat.Plain, a, append(slices.Clip(args), strconv.Itoa(page))...))
	}
	if p.Number > 0 {
		to("previous", p.Number-1)
	}
	if p.Number+1 < p.Pages {
		to("next", p.Number+1)
	}
	return buttons
}

// PageOf says "Page 2 of 3", and nothing of a single page.
func (r Renderer) PageOf(p Paging) string {
	if p.Pages < 2 {
		return ""
	}
	return r.Say("table.page", "page", r.Number(p.Number+1), "pages", r.Number(p.Pages))
}
