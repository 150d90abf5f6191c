package app

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"mastermind/game"
	"mastermind/storage"
)

// Knockout is an event in which those who joined meet in pairs, and each match's winner goes on to the next round.
const Knockout Format = "knockout"

const (
	maxKnockoutPlayers = 256
	// A knockout without a start would have no players, so it waits for this share of its duration, up to a day.
	joiningShare   = 4
	longestJoining = day
)

// The refusals of a knockout.
const (
	RankingIsKnockout Reason = "ranking_is_knockout"
	BracketDrawn      Reason = "bracket_drawn"
	KnockedOut        Reason = "knocked_out"
	MatchPlayed       Reason = "match_played"
	MatchWon          Reason = "match_won"
	RoundClosed       Reason = "round_closed"
)

func knockoutFormat() *format {
	return &format{
		name: Knockout, privateBoards: true, capacity: maxKnockoutPlayers,
		matches: func(plan storage.Plan) bool { return Format(plan.Format) == Knockout },
		configure: func(t *txn, asked Plan, plan *storage.Plan) error {
			if asked.Measure == ByGuesses {
				return RankingIsKnockout
			}
			plan.Format = string(Knockout)
			if asked.Start.IsZero() {
				plan.First = t.now.Add(min(plan.Length/joiningShare, longestJoining))
			}
			return refuseCooldown(asked)
		},
		measure: func(storage.Plan) Measure { return ByWins },
		open:    (*txn).openKnockout,
		play:    (*txn).playMatch,
		enrol: func(_ *txn, e storage.Event, _ *storage.Entrant) error {
			if e.Stage != storage.Pending {
				return BracketDrawn
			}
			return nil
		},
		deadline: func(t *txn, e storage.Event, b *board) (storage.Instant, storage.Cut) {
			return t.knockout(e).deadline(b)
		},
		boardEnded: (*txn).matchBoardEnded,
		saving: func(t *txn, e storage.Event, player uint64, entrant storage.Entrant) {
			if before, _ := t.Entrants(e.ID).Get(player); before.Disqualified != entrant.Disqualified {
				t.rejudge(e)
			}
		},
		refiled: (*txn).rejudge,
		erased: func(t *txn, e storage.Event, player, former uint64) {
			if k := t.knockout(e); k.seedOf(player) != 0 {
				k.Players[k.seedOf(player)-1] = former
				k.store()
				t.rejudge(e)
			}
		},
		endMoved: func(t *txn, e storage.Event, before storage.Instant) { t.knockout(e).shareChange(before) },
		closed:   func(t *txn, e storage.Event) { t.knockout(e).close() },
		unplaced: func(t *txn, e storage.Event, entrant storage.Entrant) bool {
			return e.Stage == storage.Finished && t.lastRoundPlayed(entrant, math.MaxInt) == 0 && t.knockout(e).round() > 0
		},
		winners: (*txn).knockoutWinners,
		paidAs:  (*txn).knockoutPaidAs,
		prune:   func(t *txn, id uint64) bool { t.Brackets().Delete(id); return true },

		expectEntry: func(t *txn, entrant storage.Entrant) { // its boards tell who turned up
			t.Boards().Expect(entrant.Run.Open)
			t.expectResults(entrant.Run)
		},
		describe:      describeKnockout,
		describeBoard: describeMatchBoard,
		describeEntry: describeKnockoutEntry,
	}
}

// playMatch opens the caller's board in the round that is being played.
func (t *txn) playMatch(e storage.Event, entrant storage.Entrant) (Opened, error) {
	if err := t.settleByID(entrant.Run.Open); err != nil { // it may have lapsed with an earlier round
		return Opened{}, err
	}
	player, k := t.caller.Player, t.knockout(e)
	entrant, _ = t.Entrants(e.ID).Get(player)
	m, played := k.matchOf(player, k.round()), len(resultsIn(entrant.Run, k.round()))
	switch {
	case k.seedOf(player) == 0:
		return Opened{}, BracketDrawn
	case m == nil, m.Decided && m.Winner != k.seedOf(player):
		return Opened{}, KnockedOut
	case t.now >= k.Ends:
		return Opened{}, RoundClosed
	case m.Decided:
		return Opened{}, Refusal{Reason: MatchWon, Until: k.Ends.Time()}
	case played >= k.boards(m):
		return Opened{}, Refusal{Reason: MatchPlayed, Until: k.Ends.Time()}
	}
	if b, found := t.board(entrant.Run.Open); found {
		return t.resume(b), nil
	}
	record := t.ownBoard(storage.EventBoard, game.Rules(e.Plan.Rules))
	record.Contest, record.Match, record.Round = e.ID, k.round(), played+1
	opened, err := t.openPrivate(record)
	entrant.Run.Open = opened.ID
	t.Entrants(e.ID).Put(player, entrant)
	return opened, err
}

// matchBoardEnded may get a board of an earlier round, since a lapsed board is settled by its own timer.
func (t *txn) matchBoardEnded(e storage.Event, b *board) error {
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
		entrant.Run.Results = append(entrant.Run.Results, b.result())
	}
	t.saveEntrant(e, b.Owner, entrant)
	k := t.knockout(e)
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
func (t *txn) knockoutWinners(e storage.Event) []uint64 {
	k := t.knockout(e)
	if k.champion() == 0 {
		return nil
	}
	champion := k.Players[k.champion()-1]
	if _, ranked := t.Ranking(storage.EventRanking.Of(e.ID)).Find(champion); ranked {
		return []uint64{champion}
	}
	return t.firstPlaces(e)
}

// knockoutPaidAs pays a knockout without a champion as if everyone had lost their last match, not as a tie for first.
// A champion is paid also if their opponents' absence left them no board to solve.
func (t *txn) knockoutPaidAs(e storage.Event, place storage.Place) storage.Place {
	switch k := t.knockout(e); k.champion() {
	case 0:
		place.Rank = 1<<max(k.rounds()-place.Score-1, 0) + 1
	case k.seedOf(place.Player):
		place.Count = max(place.Count, 1)
	}
	return place
}

// seeding returns those who joined, best duel rating first. Equal ratings are in a random order.
func (t *txn) seeding(e storage.Event) []uint64 {
	places, _ := t.Ranking(storage.EventRanking.Of(e.ID)).Page(0, maxKnockoutPlayers)
	var players []uint64
	ratings := map[uint64]float64{}
	for _, i := range rand.Perm(len(places)) {
		player := places[i].Player
		players, ratings[player] = append(players, player), t.rating(player).Value
	}
	slices.SortStableFunc(players, func(a, b uint64) int { return cmp.Compare(ratings[b], ratings[a]) })
	return players
}
