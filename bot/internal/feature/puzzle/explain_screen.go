package puzzle

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/deduction"
	"mastermind/bot/internal/ui"
)

// explanationScreen shows the way to a puzzle's solution, below its clues. Only one that is too long for a message has pages.
func explanationScreen(r ui.Renderer, e Explanation, asked int) chat.Message {
	b := &e.Board
	var steps []string
	for _, step := range e.Steps {
		steps = append(steps, deduction.Briefly(r, b.Rules, b.Turns[:b.Given], step))
	}
	pages := []string{ui.Lines(ui.Bold(ui.BoardTitle(r, b)), givenClues(r, *b))}
	head := pages[0]
	for _, part := range append(steps, ui.Bold(ui.Solution(r, b))) {
		if last := &pages[len(pages)-1]; chat.Fits(ui.Paragraphs(*last, part)) {
			*last = ui.Paragraphs(*last, part)
		} else {
			pages = append(pages, ui.Paragraphs(head, part))
		}
	}
	paging := ui.Paginate(len(pages), 1, asked)
	return chat.Message{
		Content: pages[paging.Number],
		Rows: ui.Rows(append(ui.Row(nextPuzzle(r, b, e.Result)), shareOrStreak(r, b, e.Result)...),
			append(ui.Row(r.MenuButton()), r.Pager(paging, action.Explain, action.IDArg(b.ID))...)),
	}
}
