package render

import (
	"slices"
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/league"
)

// Leaderboard shows a page of a ranking, which was asked for by a number. With tabs, it leads to the other rankings.
func (r Renderer) Leaderboard(l app.Leaderboard, asked int, withTabs bool) chat.Message {
	args := periodArgs(l.Ranking, l.Period)
	paging := append(r.pager(l.Number, l.Pages, action.LeaderboardPage, args...), r.myRankButton(action.LeaderboardPage, args...))
	var periods, tabs []chat.Button
	if l.Earlier != 0 {
		periods = append(periods, r.leaderboardButton(l.Ranking, l.Earlier, "earlier_"+l.Ranking.String()))
	}
	if l.Later != 0 {
		periods = append(periods, r.leaderboardButton(l.Ranking, l.Later, "later_"+l.Ranking.String()))
	}
	if withTabs {
		for _, other := range app.Rankings() {
			if other != l.Ranking {
				tabs = append(tabs, chat.Button{ID: action.Leaderboard.ID(periodArgs(other, 0)...), Label: r.Say("choice.board." + other.String())})
			}
		}
		tabs = append(tabs, r.menuButton())
	}
	return chat.Message{
		Content: r.myRank(l.Page, asked, func(line app.Line) string { return r.leaderboardScore(l.Ranking, line) }),
		Embeds:  r.leaderboardEmbed(l),
		Rows:    append(rows(paging, periods), slices.Collect(slices.Chunk(tabs, 3))...),
	}
}

func (r Renderer) leaderboardButton(kind app.Ranking, period int, label string) chat.Button {
	return r.button(label, chat.Plain, action.Leaderboard, periodArgs(kind, period)...)
}

func periodArgs(kind app.Ranking, period int) []string {
	return []string{strconv.Itoa(int(kind)), strconv.Itoa(period)}
}

func (r Renderer) myRankButton(a action.Action, args ...string) chat.Button {
	return r.button("my_rank", chat.Primary, a, append(slices.Clone(args), strconv.Itoa(app.MyPage))...)
}

func (r Renderer) myRank(page app.Page, asked int, score func(app.Line) string) string {
	switch {
	case asked != app.MyPage:
		return ""
	case page.Mine == nil:
		return r.Say("table.unranked")
	}
	return r.Say("table.mine", "rank", r.Number(page.Mine.Rank), "players", r.Number(page.Players), "score", score(*page.Mine))
}

func (r Renderer) leaderboardEmbed(l app.Leaderboard) []chat.Embed {
	name := l.Ranking.String()
	title := r.Say("choice.board." + name)
	switch l.Ranking {
	case app.SeasonRanking:
		title += dot + r.season(league.Season(l.Period))
	case app.DailyRanking:
		title += dot + r.day(league.Day(l.Period))
	}
	listed := r.rankingLines(l.Page, func(line app.Line) string { return r.leaderboardScore(l.Ranking, line) })
	if listed == "" && l.Dropped {
		listed = r.Say("table.dropped")
	} else if listed == "" {
		listed = r.Say("table.empty_" + name)
	}
	return []chat.Embed{{Title: title, Color: colorWon, Description: listed, Footer: lines(r.Say("table.key_"+name, "days", strconv.Itoa(league.BestDays)), r.rankingSize(l.Page))}}
}

func (r Renderer) leaderboardScore(kind app.Ranking, l app.Line) string {
	switch kind {
	case app.DailyRanking:
		if l.Count == 0 {
			return r.Say("table.daily_unsolved", "score", r.hundredths(l.Score))
		}
		return r.Count("table.daily", l.Count, "score", r.hundredths(l.Score))
	case app.DuelRanking:
		return r.Count("table.duels", l.Count, "rating", rating(l.Score, l.Provisional))
	case app.PuzzleRanking:
		return r.Count("table.puzzles", l.Count, "rating", rating(l.Score, l.Count < app.SettledPuzzles))
	case app.StreakRanking:
		return r.Count("table.streaks", l.Score, "current", r.Number(l.Streak))
	}
	return r.Count("table.points", l.Score)
}

// rankingLines lists a page by name: a mention would show as a raw ID wherever the player is not cached, or has left.
func (r Renderer) rankingLines(page app.Page, score func(app.Line) string) string {
	var out []string
	for _, l := range page.Lines {
		rank := ordinal(l.Rank, page.Lines[len(page.Lines)-1].Rank)
		name := r.name(l.Name)
		if page.Mine != nil && page.Mine.Player == l.Player {
			name = "__" + name + "__"
		}
		out = append(out, rank+" "+name+dot+score(l))
	}
	return lines(out...)
}

func (r Renderer) rankingSize(page app.Page) string {
	if page.Players == 0 {
		return ""
	}
	return dotted(r.Count("table.players", page.Players), r.pageOf(page.Number, page.Pages))
}
