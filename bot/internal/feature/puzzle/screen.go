package puzzle

import (
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/ui"
)

// notableStreak is the shortest that is praised as a best. The puzzles before it are easy.
const notableStreak = 5

func look(p Result) ui.Look {
	return ui.Look{
		Title: "kind.puzzle",
		Occasion: func(r ui.Renderer, b *ui.Board) string {
			what := difficultyText(r, p)
			if p.Step > 0 {
				what = r.Say("puzzle.step", "step", r.Number(p.Step))
			}
			if len(b.Turns) > b.Given || b.Over() {
				return what
			}
			if p.Step > 0 {
				return ui.Dotted(what, r.Say("puzzle.task"))
			}
			return ui.Dotted(what, r.Say("puzzle.task")+" "+r.Say("puzzle.rated"))
		},
		Remark: func(r ui.Renderer, b *ui.Board) string {
			remark := ui.BrokenClueText(r, b, b.Turns[len(b.Turns)-1].Guess)
			if len(b.Turns) == b.Given+1 && !b.Over() {
				return ui.Lines(remark, r.Say("puzzle.go_on"), ratingText(r, p))
			}
			return remark
		},
		Outcome: func(r ui.Renderer, b *ui.Board) string {
			switch {
			case b.Ending == ui.Displaced:
				return ""
			case p.Step == 0 && (len(b.Turns) > b.Given+1 || len(b.Turns) > b.Given && !b.Won()):
				// The change was told with the first answer, and would now read as this ending's.
				return r.Say("puzzle.rating_stays", "rating", strconv.Itoa(p.Rating))
			case p.Step == 0:
				return ratingText(r, p)
			case p.NewBest && p.Step >= notableStreak:
				return r.Emoji("🔥") + r.Say("puzzle.streak_best", "streak", r.Number(p.Step))
			case b.Won():
				return r.Say("puzzle.streak", "streak", r.Number(p.Step))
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
			return append(ui.Row(nextPuzzle(r, b, p), explain), shareOrStreak(r, b, p)...)
		},
	}
}

func shareOrStreak(r ui.Renderer, b *ui.Board, p Result) []chat.Button {
	share := r.Button("share", chat.Plain, action.SharePuzzle, action.IDArg(b.ID))
	if share.Disabled = b.ResultPosted; p.Step > 0 && b.Won() {
		return ui.Row(share)
	}
	return ui.Row(share, r.Button("streak", chat.Plain, action.Puzzle, string(b.Rules.Mode), action.FlagArg(true)))
}

// difficultyText grades a puzzle from 1 to 5, since its rating means nothing to a newcomer.
func difficultyText(r ui.Renderer, p Result) string {
	const lowest, band, grades = 500, 400, 5
	return r.Say("puzzle.difficulty", "grade", strconv.Itoa(min(max((p.Difficulty-lowest)/band+1, 1), grades)), "grades", strconv.Itoa(grades))
}

func ratingText(r ui.Renderer, p Result) string {
	said := r.Say("puzzle.rating", "rating", strconv.Itoa(p.Rating), "change", r.Signed(p.RatingChange))
	if p.Placing {
		return ui.Lines(said, ui.Small(r.Say("puzzle.placing", "puzzles", strconv.Itoa(PlacingPuzzles))))
	}
	return said
}

// nextPuzzle goes on with a streak that still stands.
func nextPuzzle(r ui.Renderer, b *ui.Board, p Result) chat.Button {
	return r.Button("next_puzzle", chat.Success, action.Puzzle, string(b.Rules.Mode), action.FlagArg(p.Step > 0 && b.Won()))
}

// sharedScreen shows a channel a puzzle's clues and how it went, but no answer, so that others can try it.
func sharedScreen(r ui.Renderer, puzzle Finished) chat.Message {
	b, p := &puzzle.Board, puzzle.Result
	result, streak := r.Say("daily.unsolved"), ""
	if b.Won() {
		result = r.Count("puzzle.solved", len(b.Turns)-b.Given)
	}
	if b.Won() && p.Step > 1 {
		streak = r.Emoji("🔥") + r.Say("puzzle.streak", "streak", r.Number(p.Step))
	} else if !b.Won() && p.Step > 2 {
		streak = r.Say("puzzle.streak_ended", "streak", r.Number(p.Step-1))
	}
	title := ui.Dotted(ui.Bold(r.Say("puzzle.share_title")), difficultyText(r, p))
	return chat.Message{
		Content: ui.Paragraphs(ui.Lines(title, ui.Dotted(r.Name(b.OwnerName), result), streak),
			ui.Lines(r.Task(b.Rules), givenClues(r, *b), ui.Small(r.ClueKey(b.Rules)))),
		Rows: ui.Rows(ui.Row(r.Button("own_puzzle", chat.Primary, action.Puzzle))),
	}
}

// givenClues leaves the player's answers out.
func givenClues(r ui.Renderer, b ui.Board) string {
	b.Turns = b.Turns[:b.Given]
	return ui.GuessRows(r, &b, 0, b.Given)
}
