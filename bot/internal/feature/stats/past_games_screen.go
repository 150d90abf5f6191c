package render

import (
	"slices"
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

func (r Renderer) pastGamesButton() chat.Button {
	return r.button("my_games", chat.Plain, action.PastGames, "0")
}

// PastGames lists a player's finished games, each with a button for its review.
func (r Renderer) PastGames(past app.PastGames) chat.Message {
	var listed []string
	var reviews []chat.Button
	for i, b := range past.Boards {
		number := past.Number*app.PageSize + i + 1
		result := r.Count("review.unsolved", len(b.Turns))
		if b.Won() && b.Scored {
			result = r.Count("daily.solved", len(b.Turns), "score", r.score(b.Score))
		} else if b.Won() {
			result = r.Count("past.solved", len(b.Turns))
		}
		listed = append(listed, lines(bold(strconv.Itoa(number))+" "+dotted(r.boardTitle(&b), relative(b.Started)), small(dotted(result, r.sizeName(&b)))))
		reviews = append(reviews, chat.Button{ID: action.Review.ID(action.IDArg(b.ID)), Label: strconv.Itoa(number), Disabled: !b.HasReview})
	}
	embed := chat.Embed{Title: r.Say("button.my_games"), Color: colorPlaying, Description: r.Say("past.none")}
	if len(listed) > 0 {
		embed.Description, embed.Footer = lines(listed...), dotted(r.Say("past.key"), r.pageOf(past.Number, past.Pages))
	}
	return chat.Message{
		Embeds: []chat.Embed{embed},
		Rows:   append(slices.Collect(slices.Chunk(reviews, 5)), append(r.pager(past.Number, past.Pages, action.PastGames), r.menuButton())),
	}
}
