package rank

import (
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// Page is part of a ranking.
type Page struct {
	ui.Paging
	Players int
	Lines   []Line
	Mine    *Line // the caller's, if that was asked for and they have one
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

// ReadPage returns a page by its number, or MyPage.
func ReadPage(t *core.Tx, id storage.RankingID, number int) Page {
	ranking := t.Ranking(id)
	var page Page
	if number == MyPage {
		if place, found := ranking.Find(t.Caller.Player); found {
			mine := LineOf(t, place)
			page.Mine, number = &mine, place.Position/ui.PageSize
		}
	}
	number = max(number, 0)
	places, total := ranking.Page(number*ui.PageSize, ui.PageSize)
	if page.Players, page.Paging = total, ui.Paginate(total, ui.PageSize, number); page.Number != number {
		places, _ = ranking.Page(page.Number*ui.PageSize, ui.PageSize)
	}
	page.Lines = Lines(t, places)
	return page
}

// Lines is LineOf for many places, in one round trip.
func Lines(t *core.Tx, places []storage.Place) (lines []Line) {
	for _, place := range places {
		t.Members().Expect(place.Player)
	}
	for _, place := range places {
		lines = append(lines, LineOf(t, place))
	}
	return lines
}

// LineOf adds to a place what a ranking shows of its player.
func LineOf(t *core.Tx, place storage.Place) Line {
	member := core.MemberIfIntact(t, place.Player)
	return Line{core.ShownID(place.Player), place.Rank, place.Score, place.Count, member.Name, RatingNow(t, member.Rating).Provisional(), Streak(t, member)}
}

// ShowScores turns a page's scores from how they are stored to how they are shown.
func (p *Page) ShowScores(show func(stored int) int) {
	for i := range p.Lines {
		p.Lines[i].Score = show(p.Lines[i].Score)
	}
	if p.Mine != nil {
		p.Mine.Score = show(p.Mine.Score)
	}
}

// Negated converts a score where the lowest wins, since a ranking puts the highest first.
func Negated(score int) int { return -score }

// PlayerIDs lists the players on a page.
func (p Page) PlayerIDs() (players []uint64) {
	for _, line := range p.Lines {
		players = append(players, line.Player)
	}
	return players
}
