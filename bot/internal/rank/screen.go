package rank

import (
	"slices"
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// Button opens a leaderboard.
func Button(r ui.Renderer, kind storage.RankingKind, period int, label string) chat.Button {
	return r.Button(label, chat.Plain, action.Leaderboard, PeriodArgs(kind, period)...)
}

// PeriodArgs names a leaderboard in a button's ID.
func PeriodArgs(kind storage.RankingKind, period int) []string {
	return []string{strconv.Itoa(int(kind)), strconv.Itoa(period)}
}

// MyRankButton opens the page of whoever presses it.
func MyRankButton(r ui.Renderer, a action.Action, args ...string) chat.Button {
	return r.Button("my_rank", chat.Primary, a, append(slices.Clone(args), strconv.Itoa(MyPage))...)
}

// MyRank answers that button, and is empty for any other page.
func MyRank(r ui.Renderer, page Page, asked int, score func(Line) string) string {
	switch {
	case asked != MyPage:
		return ""
	case page.Mine == nil:
		return r.Say("table.unranked")
	}
	return r.Say("table.mine", "rank", r.Number(page.Mine.Rank), "players", r.Number(page.Players), "score", score(*page.Mine))
}

// Table draws a page of a leaderboard.
func Table(r ui.Renderer, l Leaderboard) string {
	listed := ListText(r, l.Page, func(line Line) string { return Score(r, l.Ranking, line) })
	if listed == "" && l.Dropped {
		listed = r.Say("table.dropped")
	} else if listed == "" {
		listed = r.Say("table.empty_" + LeaderboardName(l.Ranking))
	}
	return TableOf(r, l, listed)
}

// TableOf is Table, around lines that the caller has worded.
func TableOf(r ui.Renderer, l Leaderboard, listed string) string {
	name := LeaderboardName(l.Ranking)
	title := r.Say("choice.board." + name)
	switch l.Ranking {
	case storage.SeasonRanking:
		title += ui.Dot + r.Season(league.Season(l.Period))
	case storage.DailyRanking:
		title += ui.Dot + r.Day(league.Day(l.Period))
	}
	return ui.Titled(title, listed, r.Say("table.key_"+name, "days", strconv.Itoa(league.BestDays)), SizeText(r, l.Page))
}

// Score words a line's score.
func Score(r ui.Renderer, kind storage.RankingKind, l Line) string {
	switch kind {
	case storage.DailyRanking:
		if l.Count == 0 {
			return r.Say("table.daily_unsolved", "score", r.Hundredths(l.Score))
		}
		return r.Count("table.daily", l.Count, "score", r.Hundredths(l.Score))
	case storage.DuelRanking:
		return r.Count("table.duels", l.Count, "rating", markedRating(l.Score, l.Provisional))
	case storage.PuzzleRanking:
		return r.Count("table.puzzles", l.Count, "rating", markedRating(l.Score, l.Count < settledPuzzles))
	case storage.StreakRanking:
		return r.Count("table.streaks", l.Score, "current", r.Number(l.Streak))
	}
	return r.Count("table.points", l.Score)
}

// markedRating has a question mark if it is provisional, which a leaderboard's key explains.
func markedRating(value int, provisional bool) string {
	if provisional {
		return strconv.Itoa(value) + "?"
	}
	return strconv.Itoa(value)
}

// ListText lists a page by name: a mention would show as a raw ID wherever the player is not cached, or has left.
func ListText(r ui.Renderer, page Page, score func(Line) string) string {
	var out []string
	for _, l := range page.Lines {
		rank := ui.Ordinal(l.Rank, page.Lines[len(page.Lines)-1].Rank)
		name := r.Name(l.Name)
		if page.Mine != nil && page.Mine.Player == l.Player {
			name = "__" + name + "__"
		}
		out = append(out, rank+" "+name+ui.Dot+score(l))
	}
	return ui.Lines(out...)
}

// SizeText counts a ranking's players and pages.
func SizeText(r ui.Renderer, page Page) string {
	if page.Players == 0 {
		return ""
	}
	return ui.Dotted(r.Count("table.players", page.Players), r.PageOf(page.Paging))
}

// SampleLeaderboard is a full page of invented players, on a day so long ago that no server has its table.
func SampleLeaderboard() Leaderboard {
	lines := slices.Repeat([]Line{{Name: ui.SampleName, Rank: 1, Score: 600, Count: 1}}, ui.PageSize)
	return Leaderboard{Page: Page{Paging: ui.Paging{Pages: 1}, Players: len(lines), Lines: lines}, Ranking: storage.DailyRanking, Period: 20_000}
}
