package app

import (
	"context"
	"slices"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// Page is part of a ranking.
type Page struct {
	Number, Pages int // from 0; at least 1
	Players       int
	Lines         []Line
	Mine          *Line // the caller's, if that was asked for and they have one
}

// Line is a player's place, with what a table shows of them.
type Line struct {
	storage.Place
	Name        string
	Provisional bool // their rating
	Streak      int  // their current one
}

// MyPage asks for the page that the caller is on.
const MyPage = -1

func (t *txn) page(id storage.RankingID, number int) Page {
	ranking := t.Ranking(id)
	var page Page
	if number == MyPage {
		if place, found := ranking.Find(t.caller.Player); found {
			mine := t.line(place)
			page.Mine, number = &mine, place.Position/PageSize
		}
	}
	page.Number = max(number, 0)
	places, total := ranking.Page(page.Number*PageSize, PageSize)
	page.Players, page.Pages = total, max(1, (total+PageSize-1)/PageSize)
	if page.Number >= page.Pages { // the table has shrunk since the button was made
		page.Number = page.Pages - 1
		places, _ = ranking.Page(page.Number*PageSize, PageSize)
	}
	for _, place := range places {
		page.Lines = append(page.Lines, t.line(place))
	}
	return page
}

func (t *txn) line(place storage.Place) Line {
	member := t.shownMember(place.Player)
	return Line{place, member.Name, t.ratingNow(member.Rating).Provisional(), t.streak(member)}
}

// Leaderboard is a page of one of a server's tables.
type Leaderboard struct {
	Page
	Kind storage.RankingKind
	// Period is the season or the day. Earlier and Later are its neighbours, or 0.
	Period, Earlier, Later int
	Dropped                bool // the day is too long ago for its table to be kept
}

// Leaderboard returns a page of a table. Period 0 is the present season or day.
func (a *App) Leaderboard(ctx context.Context, c *Caller, kind storage.RankingKind, period, page int) (Leaderboard, error) {
	return view(ctx, a, c, func(t *txn) (Leaderboard, error) { return t.leaderboard(kind, period, page), t.needServer() })
}

func (t *txn) leaderboard(kind storage.RankingKind, period, page int) Leaderboard {
	board, id := Leaderboard{Kind: kind}, kind.Of(0)
	switch kind {
	case storage.SeasonRanking:
		t.placeSeason(&board, period)
		id = t.seasonRanking(league.Season(board.Period))
	case storage.DailyRanking:
		t.placeDay(&board, period)
		id = kind.Of(uint64(board.Period))
	}
	board.Page = t.page(id, page)
	return board
}

// placeSeason also reaches a season that lies ahead, after a change of zone has turned the date back.
func (t *txn) placeSeason(board *Leaderboard, period int) {
	present := int(t.season())
	seasons := []int{present}
	for _, season := range t.settings().Seasons {
		seasons = append(seasons, season.Number)
	}
	slices.Sort(seasons)
	if board.Period = period; period <= 0 || period > seasons[len(seasons)-1] {
		board.Period = present
	}
	for _, season := range seasons {
		if season < board.Period {
			board.Earlier = season
		} else if season > board.Period && board.Later == 0 {
			board.Later = season
		}
	}
}

func (t *txn) placeDay(board *Leaderboard, period int) {
	today := int(t.today())
	latest, oldest := max(today, t.settings().LastDaily), today-int(dailyRetention/day)
	if board.Period = period; period <= 0 || period > latest {
		board.Period = today
	}
	if board.Period < latest {
		board.Later = max(board.Period+1, oldest)
	}
	if board.Period > oldest && t.settings().LastDaily != 0 {
		board.Earlier = board.Period - 1
	}
	board.Dropped = board.Period < oldest
}

// Stats is a player's record in one server, or in their direct messages.
type Stats struct {
	Name               string
	Games, Wins        int
	Tallies            []storage.Tally
	Streak, BestStreak int
	Rating             league.Rating
	Duels              int
	Season             storage.Place // Rank is 0 if they have no points
}

// Stats returns a player's record.
func (a *App) Stats(ctx context.Context, c *Caller, p Person) (Stats, error) {
	return view(ctx, a, c, func(t *txn) (Stats, error) {
		m, _ := t.Members().Get(p.ID)
		season, _ := t.Ranking(t.seasonRanking(t.season())).Find(p.ID)
		return Stats{p.Name, m.Games, m.Wins, m.Tallies, t.streak(m), m.Streak.Best, t.ratingNow(m.Rating), m.Rating.Duels, season}, nil
	})
}
