package event

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// Entry is one entrant's part in an event.
type Entry struct {
	Player       uint64 // 0 for a former player
	Name         string
	Disqualified bool
	Banned       bool       // a ban keeps them off the standings
	Unplaced     bool       // they have no place, for those reasons or because they did not play
	Rank         int        // 0 if they are Unplaced
	Total        int        // in the unit of the event's Measure
	Results      []Result   // one for each of the event's boards
	Boards       []ui.Board // only from Entry
	Team         int        // its number among the event's, from 1
}

// Result is what a board adds to an entrant's total.
type Result struct {
	Played  bool // false for a board that they have not finished, or took no part in
	Guesses int
	Score   int    // adjusted, in thousandths
	Points  int    // on a shared board
	Label   string // in a knockout, its round and its place in the match, such as "2.1"
}

// expectEntry names what entryView reads.
func expectEntry(t *core.Tx, e storage.Event, player uint64, entrant storage.Entrant) {
	core.ExpectName(t, player)
	t.Ranking(storage.EventRanking.Of(e.ID)).ExpectHidden(player)
	if expect := formatOf(t, e).expectEntry; expect != nil {
		expect(t, entrant)
	}
}

func entryView(t *core.Tx, e storage.Event, player uint64, entrant storage.Entrant) Entry {
	format, ranking := formatOf(t, e), t.Ranking(storage.EventRanking.Of(e.ID))
	if round := roundAgainst(t, e, player); round != 0 {
		entrant.Run = storage.Run{Results: slices.DeleteFunc(entrant.Run.Results, func(r storage.Result) bool { return r.Match == round })}
	}
	entry := Entry{
		Player: core.ShownID(player), Name: core.NameForModerators(t, player), Disqualified: entrant.Disqualified, Banned: ranking.IsHidden(player),
		Total: format.measure(e.Plan).show(standingOf(t, e, player, entrant).Score), Results: make([]Result, e.Plan.Boards),
	}
	entry.Unplaced = entry.Disqualified || entry.Banned || format.unplaced != nil && format.unplaced(t, e, entrant)
	for _, result := range entrant.Run.Results {
		if result.Match == 0 { // a knockout lays its boards out by round
			entry.Results[result.Round-1] = Result{Played: true, Guesses: result.Guesses, Score: result.Score, Points: result.Points}
		}
	}
	// A board that was open at the close has lapsed, though its timer may not have said so yet.
	if open := len(entrant.Run.Results); entrant.Run.Open != 0 && e.Stage == storage.Finished && open < len(entry.Results) {
		guesses := core.Unsolved(e.Plan.Rules)
		entry.Results[open] = Result{Played: true, Guesses: guesses, Score: guesses * league.Thousandths}
	}
	if format.describeEntry != nil {
		format.describeEntry(t, e, entrant, &entry)
	}
	return entry
}

// GetEntry returns an entrant's boards to a moderator.
func GetEntry(ctx context.Context, a *core.App, c *core.Caller, event, player uint64) (Entry, error) {
	return core.View(ctx, a, c, func(t *core.Tx) (Entry, error) {
		e, err := moderatedEvent(t, event)
		if err != nil {
			return Entry{}, err
		}
		entrant, entered := t.Entrants(event).Get(player)
		if !entered {
			return Entry{}, NotEntered
		}
		if roundAgainst(t, e, player) != 0 {
			return Entry{}, core.OwnOpponent
		}
		entry := entryView(t, e, player, entrant)
		place, _ := t.Ranking(storage.EventRanking.Of(event)).Find(player)
		entry.Rank, entry.Boards = place.Rank, board.ViewRun(t, entrant.Run)
		return entry, nil
	})
}

// EntrantBoard returns one of an Entry's boards to a moderator.
func EntrantBoard(ctx context.Context, a *core.App, c *core.Caller, id uint64) (ui.Board, error) {
	return board.ViewWith(ctx, a, c, id, func(t *core.Tx, id uint64) (*core.Board, error) {
		if err := t.NeedModerator(); err != nil {
			return nil, err
		}
		return board.Visible(t, id)
	})
}

// Entries returns all of an event's entrants to a moderator, by rank.
func Entries(ctx context.Context, a *core.App, c *core.Caller, e Event) ([]Entry, error) {
	entries, err := core.View(ctx, a, c, func(t *core.Tx) (entries []Entry, err error) {
		stored, err := moderatedEvent(t, e.ID)
		if err != nil {
			return nil, err
		}
		entrants := maps.Collect(t.Entrants(e.ID).All())
		for player, entrant := range entrants {
			expectEntry(t, stored, player, entrant)
		}
		for _, player := range slices.Sorted(maps.Keys(entrants)) {
			entries = append(entries, entryView(t, stored, player, entrants[player]))
		}
		return entries, nil
	})
	order := func(entry Entry) int {
		switch {
		case entry.Unplaced:
			return math.MaxInt
		case e.Measure == ByPoints, e.Measure == ByWins:
			return -entry.Total
		}
		return entry.Total
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(order(a), order(b)) })
	for i := range entries {
		switch {
		case entries[i].Unplaced:
		case i > 0 && entries[i].Total == entries[i-1].Total:
			entries[i].Rank = entries[i-1].Rank
		default:
			entries[i].Rank = i + 1
		}
	}
	return entries, err
}
