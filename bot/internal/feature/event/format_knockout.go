package event

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/storage"
)

// Knockout is an event in which those who joined meet in pairs, and each match's winner goes on to the next round.
const Knockout Format = "knockout"

const (
	// MaxKnockoutPlayers makes eight rounds.
	MaxKnockoutPlayers = 256
	// A knockout without a start would have no players, so it waits for this share of its duration, up to a day.
	joiningShare   = 4
	longestJoining = core.Day
)

// The refusals of a knockout.
const (
	RankingIsKnockout core.Reason = "ranking_is_knockout"
	BracketDrawn      core.Reason = "bracket_drawn"
	KnockedOut        core.Reason = "knocked_out"
	MatchPlayed       core.Reason = "match_played"
	MatchWon          core.Reason = "match_won"
	RoundClosed       core.Reason = "round_closed"
)

func knockoutFormat() format {
	return format{
		name: Knockout, privateBoards: true, capacity: MaxKnockoutPlayers,
		configure: func(t *core.Tx, asked Plan, plan *storage.Plan) error {
			if asked.Measure == ByGuesses {
				return RankingIsKnockout
			}
			plan.Format = string(Knockout)
			if asked.Start.IsZero() {
				plan.First = t.Now.Add(min(plan.Length/joiningShare, longestJoining))
			}
			return refuseCooldown(asked)
		},
		measure: func(storage.Plan) Measure { return ByWins },
		open:    openKnockout,
		play:    playMatch,
		enrol: func(_ *core.Tx, e storage.Event, _ *storage.Entrant) error {
			if e.Stage != storage.Pending {
				return BracketDrawn
			}
			return nil
		},
		deadline: func(t *core.Tx, e storage.Event, b *core.Board) (storage.Instant, storage.Cut) {
			return knockoutOf(t, e).deadline(b)
		},
		boardEnded: matchBoardEnded,
		saving: func(t *core.Tx, e storage.Event, player uint64, entrant storage.Entrant) {
			if before, _ := t.Entrants(e.ID).Get(player); before.Disqualified != entrant.Disqualified {
				rejudge(t, e)
			}
		},
		refiled: rejudge,
		erased: func(t *core.Tx, e storage.Event, player, former uint64) {
			if k := knockoutOf(t, e); k.seedOf(player) != 0 {
				k.Players[k.seedOf(player)-1] = former
				k.store()
				rejudge(t, e)
			}
		},
		endMoved: func(t *core.Tx, e storage.Event, before storage.Instant) { knockoutOf(t, e).shareChange(before) },
		closed:   func(t *core.Tx, e storage.Event) { knockoutOf(t, e).close() },
		unplaced: func(t *core.Tx, e storage.Event, entrant storage.Entrant) bool {
			return e.Stage == storage.Finished && lastRoundPlayed(t, entrant, math.MaxInt) == 0 && knockoutOf(t, e).round() > 0
		},
		playingAgainst: roundOfMatch,
		winners:        knockoutWinners,
		paidAs:         knockoutPaidAs,
		prune:          func(t *core.Tx, id uint64) bool { t.Brackets().Delete(id); return true },

		expectEntry: func(t *core.Tx, entrant storage.Entrant) { // its boards tell who turned up
			t.Boards().Expect(entrant.Run.Open)
			board.ExpectResults(t, entrant.Run)
		},
		describe:      describeKnockout,
		describeBoard: describeMatchBoard,
		describeEntry: describeKnockoutEntry,
	}
}

// playMatch opens the caller's board in the round that is being played.
func playMatch(t *core.Tx, e storage.Event, entrant storage.Entrant) (ui.Opened, error) {
	if err := board.SettleByID(t, entrant.Run.Open); err != nil { // it may have lapsed with an earlier round
		return ui.Opened{}, err
	}
	player, k := t.Caller.Player, knockoutOf(t, e)
	entrant, _ = t.Entrants(e.ID).Get(player)
	m, played := k.matchOf(player, k.round()), len(resultsIn(entrant.Run, k.round()))
	switch {
	case k.seedOf(player) == 0:
		return ui.Opened{}, BracketDrawn
	case m == nil, m.Decided && m.Winner != k.seedOf(player):
		return ui.Opened{}, KnockedOut
	case t.Now >= k.Ends:
		return ui.Opened{}, RoundClosed
	case m.Decided:
		return ui.Opened{}, core.Refusal{Reason: MatchWon, Until: k.Ends.Time()}
	case played >= k.boards(m):
		return ui.Opened{}, core.Refusal{Reason: MatchPlayed, Until: k.Ends.Time()}
	}
	if b, found := board.Load(t, entrant.Run.Open); found {
		return board.Resume(t, b), nil
	}
	record := board.NewRecord(t, storage.EventBoard, game.Rules(e.Plan.Rules))
	record.Contest, record.Match, record.Round = e.ID, k.round(), played+1
	opened, err := board.OpenPrivate(t, record)
	entrant.Run.Open = opened.ID
	t.Entrants(e.ID).Put(player, entrant)
	return opened, err
}

// matchBoardEnded may get a board of an earlier round, since a lapsed board is settled by its own timer.
func matchBoardEnded(t *core.Tx, e storage.Event, b *core.Board) error {
	entrant, entered := t.Entrants(e.ID).Get(b.Owner)
	if !entered {
		return nil
	}
	if entrant.Run.Open == b.ID {
		entrant.Run.Open = 0
	}
	if len(b.Moves) > 0 {
		entrant.Guessed = max(entrant.Guessed, b.Match)
	}
	if untouched := b.Cut == storage.TimedOut && len(b.Moves) == 0; !untouched && b.Cut != storage.Displaced {
		entrant.Run.Results = append(entrant.Run.Results, b.Result())
	}
	saveEntrant(t, e, b.Owner, entrant)
	k := knockoutOf(t, e)
	m := k.matchOf(b.Owner, b.Match)
	if m == nil || m.Decided || b.Match != k.round() || !k.open() {
		return nil
	}
	k.judge(m, false)
	if k.store(); !k.roundDecided() {
		return nil
	}
	return k.goOn()
}

// knockoutWinners is the champion. If they are disqualified afterwards, it is whoever got furthest of the others.
func knockoutWinners(t *core.Tx, e storage.Event) []uint64 {
	k := knockoutOf(t, e)
	if k.champion() == 0 {
		return nil
	}
	champion := k.Players[k.champion()-1]
	if _, ranked := t.Ranking(storage.EventRanking.Of(e.ID)).Find(champion); ranked {
		return []uint64{champion}
	}
	return firstPlaces(t, e)
}

// knockoutPaidAs pays a knockout without a champion as if everyone had lost their last match, not as a tie for first.
// A champion is paid also if their opponents' absence left them no board to solve.
func knockoutPaidAs(t *core.Tx, e storage.Event, place storage.Place) storage.Place {
	switch k := knockoutOf(t, e); k.champion() {
	case 0:
		place.Rank = 1<<max(k.rounds()-place.Score-1, 0) + 1
	case k.seedOf(place.Player):
		place.Count = max(place.Count, 1)
	}
	return place
}

// seeding returns those who joined, best duel rating first. Equal ratings are in a random order.
func seeding(t *core.Tx, e storage.Event) []uint64 {
	places, _ := t.Ranking(storage.EventRanking.Of(e.ID)).Page(0, MaxKnockoutPlayers)
	var players []uint64
	ratings := map[uint64]float64{}
	for _, i := range rand.Perm(len(places)) {
		player := places[i].Player
		players, ratings[player] = append(players, player), rank.RatingOf(t, player).Value
	}
	slices.SortStableFunc(players, func(a, b uint64) int { return cmp.Compare(ratings[b], ratings[a]) })
	return players
}
