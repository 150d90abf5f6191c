package bot

import (
	"context"
	"slices"
	"strconv"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// leaderboards names the tables, in the order of their storage.RankingKind, which starts at 1.
func leaderboards() []string { return []string{"season", "daily", "duels", "streaks", "events"} }

func (r *router) leaderboardFeature() feature {
	return feature{
		commands: []command{{path: "leaderboard", run: r.leaderboardCommand, options: []option{
			{name: "board", about: "leaderboard", kind: chat.StringOption, choices: leaderboards()},
		}}},
		buttons: map[action]handler{actTable: r.leaderboardButton, actTab: r.leaderboardButton},
	}
}

func (r *router) leaderboardCommand(ctx context.Context, c *call) (chat.Reply, error) {
	return r.leaderboard(ctx, c, 1+max(0, slices.Index(leaderboards(), c.Options["board"])), 0, 0)
}

func (r *router) leaderboardButton(ctx context.Context, c *call) (chat.Reply, error) {
	return r.leaderboard(ctx, c, c.button.number(0), c.button.number(1), c.button.number(2))
}

func (r *router) leaderboard(ctx context.Context, c *call, kind, period, page int) (chat.Reply, error) {
	if kind < 1 || kind > len(leaderboards()) {
		return chat.Reply{}, errOutdated
	}
	board, err := r.app.Leaderboard(ctx, c.caller, storage.RankingKind(kind), period, page)
	if err != nil {
		return chat.Reply{}, err
	}
	v := c.exhibitVoice()
	args := periodArgs(board.Kind, board.Period)
	paging := append(v.pager(board.Number, board.Pages, actTable, args...), v.myRankButton(actTable, args...))
	var periods, tabs []chat.Button
	if board.Earlier != 0 {
		periods = append(periods, v.tabButton(board.Kind, board.Earlier, "earlier_"+leaderboards()[kind-1]))
	}
	if board.Later != 0 {
		periods = append(periods, v.tabButton(board.Kind, board.Later, "later_"+leaderboards()[kind-1]))
	}
	if c.Kind != chat.Slash {
		for i, name := range leaderboards() {
			if i+1 != kind {
				tabs = append(tabs, chat.Button{ID: actTab.id(strconv.Itoa(i+1), "0"), Label: v.Say("choice.board." + name)})
			}
		}
		tabs = append(tabs, v.menuButton())
	}
	return c.exhibit(chat.Message{
		Content: v.myRank(board.Page, page, func(l app.Line) string { return v.leaderboardScore(board.Kind, l) }),
		Embeds:  v.leaderboardEmbed(board),
		Rows:    append(rows(paging, periods), slices.Collect(slices.Chunk(tabs, 3))...),
	})
}

func (v voice) tabButton(kind storage.RankingKind, period int, label string) chat.Button {
	return v.button(label, chat.Plain, actTab, periodArgs(kind, period)...)
}

func periodArgs(kind storage.RankingKind, period int) []string {
	return []string{strconv.Itoa(int(kind)), strconv.Itoa(period)}
}

func (v voice) myRankButton(a action, args ...string) chat.Button {
	return v.button("my_rank", chat.Primary, a, append(slices.Clone(args), strconv.Itoa(app.MyPage))...)
}

func (v voice) myRank(page app.Page, asked int, score func(app.Line) string) string {
	switch {
	case asked != app.MyPage:
		return ""
	case page.Mine == nil:
		return v.Say("table.unranked")
	}
	return v.Say("table.mine", "rank", v.Number(page.Mine.Rank), "players", v.Number(page.Players), "score", score(*page.Mine))
}

func (v voice) leaderboardEmbed(board app.Leaderboard) []chat.Embed {
	name := leaderboards()[board.Kind-1]
	title := v.Say("choice.board." + name)
	switch board.Kind {
	case storage.SeasonRanking:
		title += dot + v.season(league.Season(board.Period))
	case storage.DailyRanking:
		title += dot + v.day(league.Day(board.Period))
	}
	table := v.table(board.Page, func(l app.Line) string { return v.leaderboardScore(board.Kind, l) })
	if table == "" && board.Dropped {
		table = v.Say("table.dropped")
	} else if table == "" {
		table = v.Say("table.empty_" + name)
	}
	return []chat.Embed{{Title: title, Color: colorWon, Description: table, Footer: lines(v.Say("table.key_"+name), v.tableSize(board.Page))}}
}

func (v voice) leaderboardScore(kind storage.RankingKind, l app.Line) string {
	switch kind {
	case storage.DailyRanking:
		if l.Count == 0 {
			return v.Say("table.daily_unsolved", "score", v.hundredths(-l.Score))
		}
		return v.Count("table.daily", l.Count, "score", v.hundredths(-l.Score))
	case storage.DuelRanking:
		return v.Count("table.duels", l.Count, "rating", rating(l.Score, l.Provisional))
	case storage.StreakRanking:
		return v.Count("table.streaks", l.Score, "current", v.Number(l.Streak))
	}
	return v.Count("table.points", l.Score)
}

// table lists a page by name: a mention would show as a raw ID wherever the player is not cached, or has left.
func (v voice) table(page app.Page, score func(app.Line) string) string {
	var out []string
	for _, l := range page.Lines {
		rank := ordinal(l.Rank, page.Lines[len(page.Lines)-1].Rank)
		name := v.name(l.Name)
		if page.Mine != nil && page.Mine.Player == l.Player {
			name = "__" + name + "__"
		}
		out = append(out, rank+" "+name+dot+score(l))
	}
	return lines(out...)
}

func (v voice) tableSize(page app.Page) string {
	if page.Players == 0 {
		return ""
	}
	return dotted(v.Count("table.players", page.Players), v.pageOf(page.Number, page.Pages))
}
