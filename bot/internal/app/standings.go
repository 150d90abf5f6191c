package app

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"mastermind/game"
	"mastermind/game/solver"
	"mastermind/storage"
)

// Standings is a page of an event's table.
type Standings struct {
	Page
	Event        storage.Event
	Sequel       storage.Instant  // in a post, when the next repetition starts
	Disqualified bool             // the caller is
	Flags        map[uint64]Flags // by player, for moderators only
}

// Flags is what a moderator may want to look at. It proves nothing.
type Flags struct{ Lucky, SolverLike bool }

const (
	// A board's luck has a deviation of about one guess. Three deviations happen to about one honest player in 700.
	luckyDeviations = 3
	// Fewer real choices than this can match the solver by chance.
	solverLikeMoves = 6
)

// Standings returns a page of an event's table; 0 is the event that the caller must mean.
func (a *App) Standings(ctx context.Context, c *Caller, id uint64, page int) (Standings, error) {
	played := map[uint64][]Board{}
	standings, err := view(ctx, a, c, func(t *txn) (Standings, error) {
		if err := t.needServer(); err != nil {
			return Standings{}, err
		}
		e, err := t.event(id, WantPlayed)
		if err != nil {
			return Standings{}, err
		}
		standings := Standings{Page: t.page(storage.EventRanking.Of(e.ID), page), Event: e}
		own, _ := t.Entrants(e.ID).Get(c.Player)
		standings.Disqualified = own.Disqualified
		if c.Look.Moderator && !e.Plan.Together {
			for _, line := range standings.Lines {
				entrant, _ := t.Entrants(e.ID).Get(line.Player)
				played[line.Player] = t.boardsOf(entrant.Run)
			}
		}
		return standings, nil
	})
	if err != nil || len(played) == 0 {
		return standings, err
	}
	standings.Flags = map[uint64]Flags{}
	for player, boards := range played {
		err := a.think(ctx, game.Rules(standings.Event.Plan.Rules), func(s *solver.Solver) error {
			standings.Flags[player] = Flags{lucky(boards), solverLike(s, boards)}
			return nil
		})
		if err != nil && !errors.Is(err, NoCoach) {
			return standings, err
		}
	}
	return standings, nil
}

func (t *txn) boardsOf(run storage.Run) (boards []Board) {
	ids := []uint64{}
	for _, result := range run.Results {
		ids = append(ids, result.Board)
	}
	for _, id := range append(ids, run.Open) {
		if b, found := t.soundBoard(id); found {
			boards = append(boards, t.show(b))
		}
	}
	return boards
}

func lucky(boards []Board) bool {
	luck, solved := 0, 0
	for _, b := range boards {
		if b.won() {
			luck += b.Score - len(b.Moves)*thousandths
			solved++
		}
	}
	return float64(luck) > luckyDeviations*thousandths*math.Sqrt(float64(solved))
}

// solverLike stops at the first move of the player's own, so it costs most players one search.
func solverLike(s *solver.Solver, boards []Board) bool {
	matched := 0
	for _, b := range boards {
		turns := b.Game.Turns()
		left := s.Remaining(turns)
		// Any opening is as good as its twins, and with two codes left there is no skill in choosing.
		for i := 1; i < len(turns) && left[i] > 2; i++ {
			if rules := b.Game.Rules(); !rules.Wins(rules.Score(s.Suggest(turns[:i]), turns[i].Guess)) {
				return false
			}
			matched++
		}
	}
	return matched >= solverLikeMoves
}

// Entry is one entrant's part in an event.
type Entry struct {
	storage.Entrant
	Player uint64
	Name   string
	Rank   int // 0 if disqualified
	Score  int // as in a Standing
	Boards []Board
}

// Entry returns an entrant's boards to a moderator.
func (a *App) Entry(ctx context.Context, c *Caller, e storage.Event, player uint64) (Entry, error) {
	return view(ctx, a, c, func(t *txn) (Entry, error) {
		if err := t.needModerator(); err != nil {
			return Entry{}, err
		}
		entrant, entered := t.Entrants(e.ID).Get(player)
		if !entered {
			return Entry{}, NotEntered
		}
		place, _ := t.Ranking(storage.EventRanking.Of(e.ID)).Find(player)
		return Entry{entrant, player, t.nameOf(player), place.Rank, standingOf(e, player, entrant).Score, t.boardsOf(entrant.Run)}, nil
	})
}

// Entries returns all of an event's entrants to a moderator, by rank, without their boards.
func (a *App) Entries(ctx context.Context, c *Caller, e storage.Event) ([]Entry, error) {
	entries, err := view(ctx, a, c, func(t *txn) (entries []Entry, err error) {
		if err := t.needModerator(); err != nil {
			return nil, err
		}
		for player, entrant := range t.Entrants(e.ID).All() {
			entries = append(entries, Entry{Entrant: entrant, Player: player, Name: t.nameOf(player), Score: standingOf(e, player, entrant).Score})
		}
		return entries, nil
	})
	order := func(e Entry) int {
		if e.Disqualified {
			return math.MaxInt
		}
		return -e.Score
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(order(a), order(b)) })
	for i := range entries {
		switch {
		case entries[i].Disqualified:
		case i > 0 && entries[i].Score == entries[i-1].Score:
			entries[i].Rank = entries[i-1].Rank
		default:
			entries[i].Rank = i + 1
		}
	}
	return entries, err
}
