package event

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"time"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// Bracket is the view of a knockout's matches.
type Bracket struct {
	Event  Event
	Rounds [][]Match // up to the one in play
	Mine   int       // the caller's seed, or 0
}

// Match is two seats of a bracket.
type Match struct {
	Seats             [2]Seat
	Decided, Walkover bool
}

// Seat is one side of a match.
type Seat struct {
	Seed   int    // from 1; 0 for an empty seat
	Player uint64 // 0 if they were erased
	Name   string
	Won    bool
	Total  int // once the match is decided, in hundredths; 0 if they did not play
}

// GetBracket returns a knockout's matches.
func GetBracket(ctx context.Context, a *core.App, c *core.Caller, id uint64) (Bracket, error) {
	return core.View(ctx, a, c, func(t *core.Tx) (Bracket, error) {
		e, err := find(t, id)
		k := knockoutOf(t, e)
		if k.round() == 0 {
			return Bracket{}, cmp.Or[error](err, NoEvent)
		}
		bracket := k.view()
		bracket.Mine = k.seedOf(c.Player)
		return bracket, nil
	})
}

func (k *knockout) view() Bracket {
	for _, player := range k.Players {
		core.ExpectName(k.t, player)
		k.t.Ranking(storage.EventRanking.Of(k.event.ID)).ExpectHidden(player)
	}
	bracket, names := Bracket{Event: viewOf(k.t, k.event)}, map[uint64]string{}
	for _, matches := range k.Rounds {
		var round []Match
		for _, m := range matches {
			round = append(round, k.matchView(m, names))
		}
		bracket.Rounds = append(bracket.Rounds, round)
	}
	return bracket
}

// matchView keeps the names that it reads, since a player appears in every round that they reach.
func (k *knockout) matchView(m storage.Match, names map[uint64]string) Match {
	match := Match{Decided: m.Decided, Walkover: m.Walkover}
	for i, seed := range m.Seeds {
		if seed == 0 {
			continue
		}
		player := k.Players[seed-1]
		if _, read := names[player]; !read {
			names[player] = k.seatName(player)
		}
		match.Seats[i] = Seat{seed, core.ShownID(player), names[player], m.Winner == seed, m.Totals[i]}
	}
	return match
}

// seatName is empty for a player whom a ban keeps off the standings: a bracket is a table, and a troll's name may be the offence.
func (k *knockout) seatName(player uint64) string {
	if k.event.Live() && k.t.Banned(player) || k.t.Ranking(storage.EventRanking.Of(k.event.ID)).IsHidden(player) {
		return ""
	}
	return core.NameOf(k.t, player)
}

// Progress is how far a knockout has come. It is zero until the bracket is drawn.
type Progress struct {
	Round, Rounds int
	RoundEnds     time.Time
	TurnUp        time.Time // by when a match's players must have guessed; zero once that has passed
}

func describeKnockout(t *core.Tx, e storage.Event, v *Event) {
	t.Try(func() { // a list of events can do without
		k := knockoutOf(t, e)
		v.Progress = Progress{k.round(), k.rounds(), core.TimeOf(k.Ends), core.TimeOf(k.turnUp())}
	})
}

// BoardMatch is the match that a board is part of.
type BoardMatch struct {
	Round, Rounds int
	Own, Opponent Seat
	Decided       bool
	TieBreak      bool // the board breaks a tie
	Tied          bool // a tie has added a board after this one
}

func describeMatchBoard(t *core.Tx, e storage.Event, b *core.Board, v *ui.Contest, p *Part) {
	k := knockoutOf(t, e)
	m := k.matchOf(b.Owner, b.Match)
	if v.HasNext = false; m == nil {
		return
	}
	seats := k.matchView(*m, map[uint64]string{}).Seats
	if seats[0].Player != b.Owner {
		slices.Reverse(seats[:])
	}
	v.Until, v.Rounds = core.TimeOf(k.Ends), max(e.Plan.Boards, b.Round)
	if entrant, _ := t.Entrants(e.ID).Get(b.Owner); m.TurnUp != 0 && !m.Decided && len(b.Moves) == 0 && lastRoundPlayed(t, entrant, b.Match) < b.Match {
		v.Until = min(m.TurnUp, k.Ends).Time()
	}
	p.Match = &BoardMatch{
		Round: b.Match, Rounds: k.rounds(), Own: seats[0], Opponent: seats[1], Decided: m.Decided,
		TieBreak: b.Round > e.Plan.Boards, Tied: b.Round >= e.Plan.Boards && b.Round < k.boards(m),
	}
	current := k.matchOf(b.Owner, k.round())
	v.HasNext = k.open() && current != nil && !current.Decided && (b.Match < k.round() || b.Round < k.boards(m))
}

// describeKnockoutEntry gives every entrant the same boards: each round's, with as many tie-breaks as any of its matches had.
func describeKnockoutEntry(t *core.Tx, e storage.Event, entrant storage.Entrant, v *Entry) {
	v.Results = nil
	if b, found := board.LoadIfIntact(t, entrant.Run.Open); found && b.Cut == storage.TimedOut && len(b.Moves) > 0 { // its timer has yet to settle it
		b.Score = core.Unsolved(b.Rules) * league.Thousandths
		entrant.Run.Results = append(entrant.Run.Results, b.Result())
	}
	for i, matches := range knockoutOf(t, e).Rounds {
		most := slices.MaxFunc(matches, func(a, b storage.Match) int { return a.TieBreaks - b.TieBreaks })
		played := resultsIn(entrant.Run, i+1)
		for n := range e.Plan.Boards + most.TieBreaks {
			result := Result{Label: strconv.Itoa(i+1) + "." + strconv.Itoa(n+1)}
			if n < len(played) {
				result.Played, result.Guesses, result.Score = true, played[n].Guesses, played[n].Score
			}
			v.Results = append(v.Results, result)
		}
	}
}

// RoundNews is what a post tells of a knockout's round.
type RoundNews struct {
	Bracket Bracket
	Round   int
	Current bool    // the round is still being played
	Matches []Match // those that the post is about
	Pings   []uint64
}

// maxRoundPings is how many mentions fit a message beside its other words.
const maxRoundPings = 64

// ReadRound reads a post about a knockout's round. Pairings go out even if the round is over by then; calls to play do not.
func ReadRound(t *core.Tx, p storage.Post) (news RoundNews, owed bool) {
	e, _ := t.Events().Get(p.Subject)
	k := knockoutOf(t, e)
	if p.Round > k.round() {
		return news, false
	}
	news = RoundNews{Bracket: k.view(), Round: p.Round, Current: p.Round == k.round() && k.open()}
	for _, m := range news.Bracket.Rounds[p.Round-1] {
		if p.Seed != 0 && m.Seats[0].Seed != p.Seed {
			continue
		}
		news.Matches = append(news.Matches, m)
		for _, seat := range m.Seats {
			if news.Current && !m.Decided && seat.Player != 0 && len(news.Pings) < maxRoundPings {
				news.Pings = append(news.Pings, seat.Player)
			}
		}
	}
	owed = e.Stage != storage.Cancelled && (p.Kind == storage.PairingsPost || len(news.Pings) > 0)
	if p.Kind == storage.PairingsPost && p.Round == 1 { // the announcement has just pinged them
		news.Pings = nil
	}
	return news, owed
}
