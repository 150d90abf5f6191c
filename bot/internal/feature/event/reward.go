package event

import (
	"cmp"
	"slices"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/role"
	"mastermind/storage"
)

// award is what a place earns on the events leaderboard. It takes a solved board, or a point, to earn anything.
func award(place storage.Place) int {
	podium := [...]int{25, 18, 15, 12, 10, 8, 6, 4, 3, 2}
	switch {
	case place.Count == 0:
		return 0
	case place.Rank <= len(podium):
		return podium[place.Rank-1]
	}
	return 1
}

// reward brings the winner's role and the events leaderboard in line with a
// finished event's standings. After a correction it is simply run again.
func reward(t *core.Tx, e storage.Event) {
	passWinnerRole(t, e)
	e.Awarding = 1
	t.Events().Put(e.ID, e)
	awardEvent(t, e.ID)
}

// awardEvent gives one batch of places their points, and sets a timer for the next.
func awardEvent(t *core.Tx, id uint64) {
	e, _ := t.Events().Get(id)
	if e.Awarding == 0 {
		return
	}
	const size = core.BatchSize / 5 // each takes several writes
	places, total := t.Ranking(storage.EventRanking.Of(id)).Page(e.Awarding-1, size)
	for _, place := range places {
		if paidAs := formatOf(t, e).paidAs; paidAs != nil {
			place = paidAs(t, e, place)
		}
		// Without an entry, which a repair may have discarded, nothing says whether the place has been paid.
		if entrant, found := t.Entrants(id).Get(place.Player); found && setAward(t, place.Player, &entrant, award(place)) {
			t.Entrants(id).Put(place.Player, entrant)
		}
	}
	if e.Awarding += size; e.Awarding > total {
		e.Awarding = 0
	} else {
		t.Schedule(t.Now, storage.AwardEvent, id)
	}
	t.Events().Put(id, e)
}

func setAward(t *core.Tx, player uint64, entrant *storage.Entrant, points int) (changed bool) {
	if entrant.Award == points {
		return false
	}
	if t.IsErased(player) { // a former player keeps their place, and is on no running table
		entrant.Award = points
		return true
	}
	ranking := t.Ranking(storage.EventsRanking.Of(0))
	standing, _ := ranking.Get(player)
	standing.Score += points - entrant.Award
	standing.Count += min(points, 1) - min(entrant.Award, 1)
	if entrant.Award = points; standing.Count > 0 {
		ranking.Put(standing)
	} else {
		ranking.Delete(player)
	}
	return true
}

func winnersOf(t *core.Tx, e storage.Event) []uint64 {
	if winners := formatOf(t, e).winners; winners != nil {
		return winners(t, e)
	}
	return firstPlaces(t, e)
}

func firstPlaces(t *core.Tx, e storage.Event) []uint64 {
	return rank.FirstPlaced(t, storage.EventRanking.Of(e.ID))
}

// IsPrize reports whether a role is still to be won in an event.
func IsPrize(t *core.Tx, prize uint64) bool {
	return slices.ContainsFunc(listed(t), func(e storage.Event) bool {
		return e.Live() && (e.Plan.WinnerRole == prize || inSeries(e).Plan.WinnerRole == prize)
	})
}

func passWinnerRole(t *core.Tx, e storage.Event) {
	prize := e.Plan.WinnerRole
	if prize == 0 {
		return
	}
	holders, _ := t.Holders().Get(prize)
	winners := winnersOf(t, e)
	// The role stays with a later event's winners, and with earlier ones if nobody won this.
	later := cmp.Or(cmp.Compare(holders.Since, e.Ends), cmp.Compare(holders.Event, e.ID)) > 0
	if holders.Event != e.ID && (len(winners) == 0 || later) {
		return
	}
	role.Pass(t, prize, storage.Holders{Event: e.ID, Since: e.Ends, Players: winners})
}
