package render

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

// LiveLeaderboard is the message that keeps itself up to date.
func (r Renderer) LiveLeaderboard(l app.Leaderboard) chat.Message {
	l.Pages = 1 // nobody can turn this page
	return chat.Message{
		Content: small(r.Say("live.note")), Embeds: r.leaderboardEmbed(l),
		Rows: rows(row(r.button("daily", chat.Success, action.Daily), r.myRankButton(action.LeaderboardPage, periodArgs(l.Ranking, 0)...))),
	}
}

// RetiredLeaderboard is what remains of it once it is replaced or turned off.
func (r Renderer) RetiredLeaderboard() chat.Message {
	return chat.Message{Content: r.Say("live.retired")}
}
