package event

import (
	"slices"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/judge"
	"mastermind/bot/internal/rank"
	"mastermind/storage"
)

// podium lists an event's winners, and then the others in its rank.PrizePlaces.
func podium(t *core.Tx, e storage.Event) []uint64 {
	players := winnersOf(t, e)
	for _, player := range rank.FirstPlaces(t, storage.EventRanking.Of(e.ID), rank.PrizePlaces) {
		if !slices.Contains(players, player) {
			players = append(players, player)
		}
	}
	return players
}

// correct changes a closed result. Its final post says so from then on, and a change at the top gets a post of its own.
func correct(t *core.Tx, e storage.Event, change func()) {
	standings := t.Ranking(storage.EventRanking.Of(e.ID))
	_, places := standings.Page(0, 0)
	top, winners := podium(t, e), winnersOf(t, e)
	change()
	if _, now := standings.Page(0, 0); now == places {
		return
	}
	e, _ = t.Events().Get(e.ID)
	e.Corrected = t.Now
	t.Events().Put(e.ID, e)
	newTop := podium(t, e)
	if slices.Equal(top, newTop) {
		return
	}
	newWinners := slices.DeleteFunc(winnersOf(t, e), func(player uint64) bool { return slices.Contains(winners, player) || t.IsErased(player) })
	post := postAbout(e, storage.CorrectionPost)
	post.Pings = &storage.Pings{Players: newWinners}
	if t.Post(post); slices.ContainsFunc(newTop, func(player uint64) bool { return !slices.Contains(top, player) }) {
		judge.CheckPrizePlaces(t, storage.EventRanking.Of(e.ID))
	}
}

// PrizeBoards reads the boards of those in a closed event's prize places.
func PrizeBoards(t *core.Tx, id uint64) judge.Played {
	e, found := t.Events().Get(id)
	if !found {
		return nil
	}
	return finishedBoards(t, id, podium(t, e))
}
