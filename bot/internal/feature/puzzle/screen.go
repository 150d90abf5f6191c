package puzzle

import (
	"strconv"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/deduction"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/game/deduce"
)

func look(p Result) ui.Look {
	return ui.Look{
		Title: "kind.puzzle",
		Occasion: func(r ui.Renderer, b *ui.Board) string {
			what := r.Say("puzzle.difficulty", "rating", strconv.Itoa(p.Difficulty))
			if p.Step > 0 {
				what = r.Say("puzzle.step", "step", r.Number(p.Step))
			}
			if len(b.Turns) > b.Given || b.Over() {
				return what
			}
			return ui.Dotted(what, r.Say("puzzle.task"))
		},
		Remark: func(r ui.Renderer, b *ui.Board) string {
			remark := ui.BrokenClueText(r, b, b.Turns[len(b.Turns)-1].Guess)
			if len(b.Turns) == b.Given+1 && !b.Over() {
				return ui.Lines(remark, ui.Small(ratingText(r, p)+" "+r.Say("puzzle.go_on")))
			}
			return remark
		},
		Outcome: func(r ui.Renderer, b *ui.Board) string {
			switch {
			case p.Step == 0 && (len(b.Turns) > b.Given+1 || len(b.Turns) > b.Given && !b.Won()):
				// The change was told with the first answer, and would now read as this ending's.
				return r.Say("puzzle.rating_stays", "rating", strconv.Itoa(p.Rating))
			case p.Step == 0:
				return ratingText(r, p)
			case p.NewBest:
				return r.Emoji("🔥") + r.Say("puzzle.streak_best", "streak", r.Number(p.Step))
			case b.Won():
				return r.Emoji("🔥") + r.Say("puzzle.streak", "streak", r.Number(p.Step), "best", r.Number(p.BestStreak))
			case p.Step == 1:
				return r.Say("puzzle.streak_none")
			}
			return r.Say("puzzle.streak_over", "streak", r.Number(p.Step-1), "best", r.Number(p.BestStreak))
		},
		StopQuestion: func(r ui.Renderer, b *ui.Board) string {
			switch {
			case p.Step > 0:
				return r.Say("stop.ask_streak")
			case len(b.Turns) == b.Given:
				return r.Say("stop.ask_puzzle")
			}
			return r.Say("stop.ask")
		},
		Next: func(r ui.Renderer, b *ui.Board) []chat.Button {
			explain := r.Button("explain", chat.Primary, action.Explain, action.IDArg(b.ID), "0")
			if p.Step > 0 && b.Won() {
				return ui.Row(nextPuzzle(r, b, p), explain)
			}
			return ui.Row(nextPuzzle(r, b, p), explain, r.Button("streak", chat.Plain, action.Puzzle, string(b.Rules.Mode), action.FlagArg(true)))
		},
	}
}

func ratingText(r ui.Renderer, p Result) string {
	return r.Say("puzzle.rating", "rating", strconv.Itoa(p.Rating), "change", r.Signed(p.RatingChange))
}

// nextPuzzle goes on with a streak that still stands.
func nextPuzzle(r ui.Renderer, b *ui.Board, p Result) chat.Button {
	return r.Button("next_puzzle", chat.Success, action.Puzzle, string(b.Rules.Mode), action.FlagArg(p.Step > 0 && b.Won()))
}

// explanationScreen shows one step of the way to a puzzle's solution, below its clues.
func explanationScreen(r ui.Renderer, e Explanation, asked int) chat.Message {
	b := e.Board
	b.Turns = b.Turns[:b.Given]
	paging := ui.Paginate(len(e.Steps), 1, asked)
	step := paging.Number
	var said string
	if len(e.Steps) > 0 {
		said = ui.Lines(
			ui.Bold(r.Say("puzzle.explain_step", "step", r.Number(step+1), "steps", r.Number(len(e.Steps)))),
			deduction.Explain(r, b.Rules, b.Turns, e.Steps[step]), ui.Small(knownSoFar(r, b.Rules, e.Steps[:step+1])),
		)
	}
	if step+1 >= len(e.Steps) {
		said = ui.Paragraphs(said, ui.Bold(ui.Solution(r, &b)))
	}
	return chat.Message{
		Content: ui.Titled(ui.BoardTitle(r, &b), ui.Paragraphs(ui.GuessRows(r, &b, 0, b.Given), said), r.ClueKey(b.Rules)),
		Rows:    ui.Rows(r.Pager(paging, action.Explain, action.IDArg(b.ID)), ui.Row(nextPuzzle(r, &b, e.Result), r.MenuButton())),
	}
}

// knownSoFar sums up some steps, so that the reader need not keep them in mind. A symbol that has its spot is named only there.
func knownSoFar(r ui.Renderer, rules game.Rules, steps []deduce.Deduction) string {
	placed := []byte(strings.Repeat("?", rules.Length))
	notes := map[byte]ui.Note{}
	for _, step := range steps {
		for _, fact := range step.Proves {
			switch fact.Kind {
			case deduce.At:
				placed[fact.Place] = fact.Letter
			case deduce.Absent:
				notes[fact.Letter] = ui.StruckOut
			case deduce.Present, deduce.AtLeast:
				notes[fact.Letter] = ui.Certain
			}
		}
	}
	for _, letter := range placed {
		delete(notes, letter)
	}
	said := r.NotesInWords(rules, func(letter byte) ui.Note { return notes[letter] })
	if strings.Trim(string(placed), "?") == "" {
		return said
	}
	return ui.Dotted(said, r.Say("puzzle.placed", "code", string(placed)))
}
