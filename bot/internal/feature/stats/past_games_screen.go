package stats

import (
	"slices"
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/ui"
)

// pastGamesScreen lists a player's finished games, each with a button for its review.
func pastGamesScreen(r ui.Renderer, past PastGames) chat.Message {
	var listed []string
	var reviews []chat.Button
	for i, b := range past.Boards {
		number := past.Number*ui.PageSize + i + 1
		result := r.Count("review.unsolved", len(b.Turns))
		if b.Won() && b.Scored {
			result = r.Count("past.scored", len(b.Turns), "score", r.Score(b.WholeScore()))
		} else if b.Won() {
			result = r.Count("past.solved", len(b.Turns))
		}
		if b.Look.Beaten {
			result = ui.Dotted(result, r.Say("past.duel_lost"))
		}
		listed = append(listed, ui.Lines(ui.Bold(strconv.Itoa(number))+" "+ui.Dotted(ui.BoardTitle(r, &b), ui.Relative(b.Ended)), ui.Small(ui.Dotted(result, ui.SizeName(r, &b)))))
		reviews = append(reviews, chat.Button{ID: action.Review.ID(action.IDArg(b.ID)), Label: strconv.Itoa(number), Disabled: !b.HasReview})
	}
	text := ui.Titled(r.Say("button.my_games"), r.Say("past.none"))
	if len(listed) > 0 {
		text = ui.Titled(r.Say("button.my_games"), ui.Lines(listed...), ui.Dotted(r.Say("past.key"), r.PageOf(past.Paging)))
	}
	return chat.Message{
		Content: text,
		Rows:    append(slices.Collect(slices.Chunk(reviews, 5)), append(r.Pager(past.Paging, action.PastGames), r.MenuButton())),
	}
}
