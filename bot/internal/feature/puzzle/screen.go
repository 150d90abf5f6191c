package render

import (
	"strconv"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/game"
	"mastermind/game/solver"
)

func puzzleKind() kind {
	return kind{
		title: "kind.puzzle",
		occasion: func(r Renderer, b *app.Board) string {
			what := r.Say("puzzle.difficulty", "rating", strconv.Itoa(b.Puzzle.Difficulty))
			if b.Puzzle.Step > 0 {
				what = r.Say("puzzle.step", "step", r.Number(b.Puzzle.Step))
			}
			if len(b.Turns) > b.Given || b.Over() {
				return what
			}
			return dotted(what, r.Say("puzzle.task"))
		},
		afterGuess: func(r Renderer, b *app.Board) string {
			remark := r.brokenClue(b, b.Turns[len(b.Turns)-1].Guess)
			if len(b.Turns) == b.Given+1 && !b.Over() {
				return lines(remark, small(r.puzzleRating(b)+" "+r.Say("puzzle.go_on")))
			}
			return remark
		},
		outcome: func(r Renderer, b *app.Board) string {
			p := b.Puzzle
			switch {
			case p.Step == 0 && (len(b.Turns) > b.Given+1 || len(b.Turns) > b.Given && !b.Won()):
				// The change was told with the first answer, and would now read as this ending's.
				return r.Say("puzzle.rating_stays", "rating", strconv.Itoa(p.Rating))
			case p.Step == 0:
				return r.puzzleRating(b)
			case p.NewBest:
				return r.emoji("🔥") + r.Say("puzzle.streak_best", "streak", r.Number(p.Step))
			case b.Won():
				return r.emoji("🔥") + r.Say("puzzle.streak", "streak", r.Number(p.Step), "best", r.Number(p.BestStreak))
			case p.Step == 1:
				return r.Say("puzzle.streak_none")
			}
			return r.Say("puzzle.streak_over", "streak", r.Number(p.Step-1), "best", r.Number(p.BestStreak))
		},
		stopQuestion: func(r Renderer, b *app.Board) string {
			switch {
			case b.Puzzle.Step > 0:
				return r.Say("stop.ask_streak")
			case len(b.Turns) == b.Given:
				return r.Say("stop.ask_puzzle")
			}
			return r.Say("stop.ask")
		},
		next: func(r Renderer, b *app.Board) []chat.Button {
			explain := r.button("explain", chat.Primary, action.Explain, action.IDArg(b.ID), "0")
			if b.Puzzle.Step > 0 && b.Won() {
				return row(r.nextPuzzle(b), explain)
			}
			return row(r.nextPuzzle(b), explain, r.button("streak", chat.Plain, action.Puzzle, string(b.Rules.Mode), action.FlagArg(true)))
		},
	}
}

func (r Renderer) puzzleRating(b *app.Board) string {
	return r.Say("puzzle.rating", "rating", strconv.Itoa(b.Puzzle.Rating), "change", r.signed(b.Puzzle.RatingChange))
}

// nextPuzzle goes on with a streak that still stands.
func (r Renderer) nextPuzzle(b *app.Board) chat.Button {
	return r.button("next_puzzle", chat.Success, action.Puzzle, string(b.Rules.Mode), action.FlagArg(b.Puzzle.Step > 0 && b.Won()))
}

// Explanation shows one step of the way to a puzzle's solution, below its clues.
func (r Renderer) Explanation(e app.Explanation, step int) chat.Message {
	b := e.Board
	b.Turns = b.Turns[:b.Given]
	step = max(0, min(step, len(e.Steps)-1))
	var said string
	if len(e.Steps) > 0 {
		said = lines(
			bold(r.Say("puzzle.explain_step", "step", r.Number(step+1), "steps", r.Number(len(e.Steps)))),
			r.deduction(b.Rules, b.Turns, e.Steps[step]), small(r.knownSoFar(b.Rules, e.Steps[:step+1])),
		)
	}
	if step+1 >= len(e.Steps) {
		said = paragraphs(said, bold(r.solution(&b)))
	}
	return chat.Message{
		Embeds: []chat.Embed{{Title: r.boardTitle(&b), Color: colorPlaying, Description: paragraphs(r.guessRows(&b, b.Given), said), Footer: r.clueKey(b.Rules)}},
		Rows:   rows(r.pager(step, len(e.Steps), action.Explain, action.IDArg(b.ID)), row(r.nextPuzzle(&b), r.menuButton())),
	}
}

// knownSoFar sums up some steps, so that the reader need not keep them in mind. A symbol that has its spot is named only there.
func (r Renderer) knownSoFar(rules game.Rules, steps []solver.Deduction) string {
	placed := []byte(strings.Repeat("?", rules.Length))
	notes := map[byte]app.Note{}
	for _, step := range steps {
		for _, fact := range step.Proves {
			switch fact.Kind {
			case solver.At:
				placed[fact.Place] = fact.Letter
			case solver.Absent:
				notes[fact.Letter] = app.StruckOut
			case solver.Present, solver.AtLeast:
				notes[fact.Letter] = app.Certain
			}
		}
	}
	for _, letter := range placed {
		delete(notes, letter)
	}
	said := r.notesInWords(rules, func(letter byte) app.Note { return notes[letter] })
	if strings.Trim(string(placed), "?") == "" {
		return said
	}
	return dotted(said, r.Say("puzzle.placed", "code", string(placed)))
}
