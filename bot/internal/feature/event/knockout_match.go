package event

import (
	"cmp"
	"slices"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// MaxTieBreaks keeps two players who give every board up from going on for ever.
const MaxTieBreaks = 3

// seedOf is 0 for a player who is not in the bracket.
func (k *knockout) seedOf(player uint64) int {
	if player == 0 {
		return 0
	}
	return slices.Index(k.Players, player) + 1
}

// matchOf is nil for a player who did not reach the round.
func (k *knockout) matchOf(player uint64, round int) *storage.Match {
	seed := k.seedOf(player)
	if seed == 0 || round < 1 || round > k.round() {
		return nil
	}
	matches := k.Rounds[round-1]
	if i := slices.IndexFunc(matches, func(m storage.Match) bool { return slices.Contains(m.Seeds[:], seed) }); i >= 0 {
		return &matches[i]
	}
	return nil
}

func (k *knockout) boards(m *storage.Match) int { return k.event.Plan.Boards + m.TieBreaks }

func (k *knockout) deadline(b *core.Board) (storage.Instant, storage.Cut) {
	switch m := k.matchOf(b.Owner, b.Match); {
	case m != nil && m.Decided && !m.Walkover && len(b.Moves) == 0 && m.Winner != k.seedOf(b.Owner): // its player came too late
		return 0, storage.TimedOut
	case m != nil && m.Decided && slices.Contains(m.Totals[:], 0): // a side did not play
		return 0, storage.Displaced
	case b.Match == k.round() && k.event.Stage == storage.Running:
		return min(k.Ends, k.event.Ends), storage.TimedOut
	}
	return 0, storage.TimedOut
}

// resultsIn returns the boards that a player has finished in one round.
func resultsIn(run storage.Run, round int) []storage.Result {
	return slices.DeleteFunc(slices.Clone(run.Results), func(r storage.Result) bool { return r.Match != round })
}

// matchSide is how one seat stands in the round that is in play.
type matchSide struct {
	seed    int
	player  uint64 // 0 if the seat is empty, or its player was erased
	entrant storage.Entrant
	results []storage.Result
	present bool // the seat has a player, who is neither disqualified nor banned
}

func (k *knockout) side(seed int) matchSide {
	if seed == 0 {
		return matchSide{}
	}
	player := k.Players[seed-1]
	entrant, entered := k.t.Entrants(k.event.ID).Get(player)
	if !entered {
		return matchSide{seed: seed}
	}
	return matchSide{seed, player, entrant, resultsIn(entrant.Run, k.round()), !entrant.Disqualified && !k.t.Banned(player)}
}

// guessedOn reports whether a finished board had a guess. Giving one up untouched is not playing.
func guessedOn(t *core.Tx, result storage.Result) bool {
	if result.Solved {
		return true
	}
	record, found := t.Boards().Get(result.Board)
	return !found || len(record.Moves) > 0
}

// lastRoundPlayed returns the latest round, up to one, in which an entrant has made a guess, or 0.
func lastRoundPlayed(t *core.Tx, entrant storage.Entrant, upTo int) (round int) {
	note := func(played int) {
		if played <= upTo {
			round = max(round, played)
		}
	}
	note(entrant.Guessed) // a board that was called off leaves no result
	if open, _ := t.Boards().Get(entrant.Run.Open); len(open.Moves) > 0 {
		note(open.Match)
	}
	for _, result := range entrant.Run.Results {
		if result.Match > round && guessedOn(t, result) {
			note(result.Match)
		}
	}
	return round
}

func (k *knockout) turnedUp(s matchSide) bool {
	return lastRoundPlayed(k.t, s.entrant, k.round()) == k.round()
}

// played counts the boards that a side has guessed on. A lapsed one counts whether or not its timer has settled it.
func (k *knockout) played(s matchSide) (boards int) {
	for _, result := range s.results {
		if guessedOn(k.t, result) {
			boards++
		}
	}
	if open, _ := k.t.Boards().Get(s.entrant.Run.Open); open.Match == k.round() && len(open.Moves) > 0 {
		boards++
	}
	return boards
}

// judge works a match of the round in play out afresh from its players' entries. Until the round is over, a
// disqualification can therefore overturn it, and a reinstatement can reopen it.
func (k *knockout) judge(m *storage.Match, timeUp bool) {
	if m.Walkover { // should it reopen, its players have had no reason to come
		m.TurnUp = 0
	}
	open := !m.Decided
	*m = storage.Match{Seeds: m.Seeds, TieBreaks: m.TieBreaks, TurnUp: m.TurnUp}
	sides := [2]matchSide{k.side(m.Seeds[0]), k.side(m.Seeds[1])}
	present := slices.DeleteFunc(slices.Clone(sides[:]), func(s matchSide) bool { return !s.present })
	playing := slices.ContainsFunc(present, func(s matchSide) bool { return len(s.results) < k.boards(m) })
	switch {
	case len(present) == 0:
		m.Decided, m.Walkover = true, true
	case len(present) == 1 && !k.mustClaim(present[0]):
		m.Decided, m.Walkover, m.Winner = true, true, present[0].seed
	case timeUp || !playing || m.TurnUp != 0 && k.t.Now >= m.TurnUp && slices.ContainsFunc(present, func(s matchSide) bool { return !k.turnedUp(s) }):
		k.score(m, sides, timeUp)
	}
	for _, s := range sides {
		// Whoever ends the match reads its result on their board, and a final's is in the final standings.
		isCaller := k.t.Caller != nil && k.t.Caller.Player == s.player
		if open && m.Decided && s.present && !isCaller && k.roundsLeft() > 1 && isOpen(k.t, k.event) && k.turnedUp(s) {
			k.tellResult(s.player)
		}
		wins := k.round() - 1
		if s.seed == m.Winner {
			wins++
		}
		if s.player != 0 && s.entrant.Wins != wins {
			s.entrant.Wins = wins
			saveEntrant(k.t, k.event, s.player, s.entrant)
		}
	}
}

// mustClaim keeps a player from becoming champion without a guess: alone in the final, they still have its boards to play.
func (k *knockout) mustClaim(s matchSide) bool {
	return k.roundsLeft() == 1 && lastRoundPlayed(k.t, s.entrant, k.round()-1) == 0
}

// score decides a match by its boards, or adds one to break a tie. A side without a guess has no total, and cannot win.
func (k *knockout) score(m *storage.Match, sides [2]matchSide, timeUp bool) {
	var played, totals [2]int
	for i, s := range sides {
		if played[i] = k.played(s); s.present && k.turnedUp(s) {
			totals[i] = board.Total(storage.Run{Results: s.results}, k.event.Plan.Rules, max(k.boards(m), played[i]), false)
		}
	}
	if totals[0] == totals[1] && totals[0] != 0 && !timeUp && m.TieBreaks < MaxTieBreaks {
		m.TieBreaks++
		k.post(storage.TiePost, m.Seeds[0])
		return
	}
	m.Decided, m.Totals = true, totals
	a, b := sides[0], sides[1]
	switch order := cmp.Or(totals[0]-totals[1], played[1]-played[0], a.seed-b.seed); {
	case totals == [2]int{}:
	case totals[1] == 0, totals[0] != 0 && order < 0:
		m.Winner = a.seed
	default:
		m.Winner = b.seed
	}
}

// roundOfMatch returns the round in play if the caller's match in it is against a player and still open, or 0.
func roundOfMatch(t *core.Tx, e storage.Event, player uint64) int {
	k := knockoutOf(t, e)
	// A walkover can be undone, so it shows nothing either.
	if m := k.matchOf(player, k.round()); m != nil && m == k.matchOf(t.Caller.Player, k.round()) && (!m.Decided || m.Walkover) {
		return k.round()
	}
	return 0
}
