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

// Line is a player's place, with what a ranking shows of them.
type Line struct {
	Player      uint64 // 0 for a former player
	Rank        int    // ties share one: 1, 2, 2, 4
	Score       int    // as it is shown; an adjusted one in hundredths
	Count       int    // of the games, guesses or events behind it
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
	if page.Number >= page.Pages { // the ranking has shrunk since the button was made
		page.Number = page.Pages - 1
		places, _ = ranking.Page(page.Number*PageSize, PageSize)
	}
	page.Lines = t.lines(places)
	return page
}

func (t *txn) lines(places []storage.Place) (lines []Line) {
	for _, place := range places {
		t.Members().Expect(place.Player)
	}
	for _, place := range places {
		lines = append(lines, t.line(place))
	}
	return lines
}

func (t *txn) line(place storage.Place) Line {
	member := t.shownMember(place.Player)
	return Line{shownID(place.Player), place.Rank, place.Score, place.Count, member.Name, t.ratingNow(member.Rating).Provisional(), t.streak(member)}
}

// showScores turns a page's scores from how they are stored to how they are shown.
func (p *Page) showScores(show func(stored int) int) {
	for i := range p.Lines {
		p.Lines[i].Score = show(p.Lines[i].Score)
	}
	if p.Mine != nil {
		p.Mine.Score = show(p.Mine.Score)
	}
}

// Ranking is one of a server's leaderboards. Buttons carry its number.
type Ranking int

// The rankings.
const (
	SeasonRanking = Ranking(storage.SeasonRanking)
	DailyRanking  = Ranking(storage.DailyRanking)
	DuelRanking   = Ranking(storage.DuelRanking)
	StreakRanking = Ranking(storage.StreakRanking)
	EventsRanking = Ranking(storage.EventsRanking)
	PuzzleRanking = Ranking(storage.PuzzleRanking)
)

// Rankings lists the leaderboards.
func Rankings() []Ranking {
	return []Ranking{SeasonRanking, DailyRanking, DuelRanking, StreakRanking, EventsRanking, PuzzleRanking}
}

// String is the name by which a command chooses it.
func (r Ranking) String() string {
	return map[Ranking]string{SeasonRanking: "season", DailyRanking: "daily", DuelRanking: "duels", StreakRanking: "streaks", EventsRanking: "events", PuzzleRanking: "puzzles"}[r]
}

// Leaderboard is a page of one of a server's rankings.
type Leaderboard struct {
	Page
	Ranking Ranking
	// Period is the season or the day. Earlier and Later are its neighbours, or 0.
	Period, Earlier, Later int
	Dropped                bool // the day is too long ago for its ranking to be kept
}

// Leaderboard returns a page of a ranking. Period 0 is the present season or day.
func (a *App) Leaderboard(ctx context.Context, c *Caller, kind Ranking, period, page int) (Leaderboard, error) {
	if !slices.Contains(Rankings(), kind) {
		return Leaderboard{}, Outdated
	}
	if kind == DuelRanking {
		_ = a.dropProvisional(ctx, c, page) // while nothing can be written, the page is shown as it stands
	}
	return view(ctx, a, c, func(t *txn) (Leaderboard, error) { return t.leaderboard(kind, period, page), t.needServer() })
}

func (t *txn) leaderboard(kind Ranking, period, page int) Leaderboard {
	l, id := Leaderboard{Ranking: kind}, storage.RankingKind(kind).Of(0)
	switch kind {
	case SeasonRanking:
		t.placeSeason(&l, period)
		id = t.seasonRanking(league.Season(l.Period))
	case DailyRanking:
		t.placeDay(&l, period)
		id = storage.DailyRanking.Of(uint64(l.Period))
	}
	if l.Page = t.page(id, page); kind == DailyRanking {
		l.showScores(negated)
	} else if kind == DuelRanking {
		l.showScores(shownRating)
	}
	return l
}

// negated converts a score where the lowest wins, since a ranking puts the highest first.
func negated(score int) int { return -score }

// placeSeason also reaches a season that lies ahead, after a change of zone has turned the date back.
func (t *txn) placeSeason(l *Leaderboard, period int) {
	present := int(t.season())
	seasons := []int{present}
	for _, season := range t.settings().Seasons {
		seasons = append(seasons, season.Number)
	}
	slices.Sort(seasons)
	if l.Period = period; period <= 0 || period > seasons[len(seasons)-1] {
		l.Period = present
	}
	for _, season := range seasons {
		if season < l.Period {
			l.Earlier = season
		} else if season > l.Period && l.Later == 0 {
			l.Later = season
		}
	}
}

func (t *txn) placeDay(l *Leaderboard, period int) {
	today := int(t.today())
	latest, oldest := max(today, t.settings().LastDaily), today-int(dailyRetention/day)
	if l.Period = period; period <= 0 || period > latest {
		l.Period = today
	}
	if l.Period < latest {
		l.Later = max(l.Period+1, oldest)
	}
	if l.Period > oldest && t.settings().LastDaily != 0 {
		l.Earlier = l.Period - 1
	}
	l.Dropped = l.Period < oldest
}
