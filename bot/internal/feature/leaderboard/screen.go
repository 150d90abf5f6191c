package leaderboard

import (
	"slices"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// liveLeaderboardScreen is the message that keeps itself up to date.
func liveLeaderboardScreen(r ui.Renderer, l rank.Leaderboard) chat.Message {
	l.Pages = 1 // nobody can turn this page
	return chat.Message{
		Content: ui.Lines(rank.Table(r, l), ui.Small(r.Say("live.note"))),
		Rows:    ui.Rows(ui.Row(r.Button("daily", chat.Success, action.Daily), rank.MyRankButton(r, action.LeaderboardPage, rank.PeriodArgs(l.Ranking, 0)...))),
	}
}

// retiredLeaderboardScreen is what remains of it once it is replaced or turned off.
func retiredLeaderboardScreen(r ui.Renderer) chat.Message {
	return chat.Message{Content: r.Say("live.retired")}
}

// leaderboardScreen shows a page of a ranking, which was asked for by a number. With tabs, it leads to the other rankings.
func leaderboardScreen(r ui.Renderer, l rank.Leaderboard, asked int, withTabs bool) chat.Message {
	args := rank.PeriodArgs(l.Ranking, l.Period)
	paging := append(r.Pager(l.Paging, action.LeaderboardPage, args...), rank.MyRankButton(r, action.LeaderboardPage, args...))
	var periods, tabs []chat.Button
	if l.Earlier != 0 {
		periods = append(periods, rank.Button(r, l.Ranking, l.Earlier, "earlier_"+rank.LeaderboardName(l.Ranking)))
	}
	if l.Later != 0 {
		periods = append(periods, rank.Button(r, l.Ranking, l.Later, "later_"+rank.LeaderboardName(l.Ranking)))
	}
	if withTabs {
		for _, other := range rank.Leaderboards() {
			if other != l.Ranking {
				tabs = append(tabs, chat.Button{ID: action.Leaderboard.ID(rank.PeriodArgs(other, 0)...), Label: r.Say("choice.board." + rank.LeaderboardName(other))})
			}
		}
		tabs = append(tabs, r.MenuButton())
	}
	return chat.Message{
		Content: ui.Lines(rank.MyRank(r, l.Page, asked, func(line rank.Line) string { return rank.Score(r, l.Ranking, line) }), rank.Table(r, l)),
		Rows:    append(ui.Rows(paging, periods), slices.Collect(slices.Chunk(tabs, 3))...),
	}
}

func seasonScreen(r ui.Renderer, l rank.Leaderboard) chat.Message {
	table := rank.Table(r, l)
	if l.Players == 0 { // after a correction
		table = rank.TableOf(r, l, r.Say("event.nobody_played"))
	}
	return chat.Message{
		Content: ui.Lines(r.Emoji("🏆")+r.Say("season.results"), table),
		Rows:    ui.Rows(ui.Row(rank.MyRankButton(r, action.LeaderboardPage, rank.PeriodArgs(storage.SeasonRanking, l.Period)...))),
	}
}

func samples(r ui.Renderer) []ui.Sample {
	return []ui.Sample{{Name: "a live leaderboard", Message: liveLeaderboardScreen(r, rank.SampleLeaderboard())}}
}
