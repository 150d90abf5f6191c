package app

import (
	"fmt"
	"slices"

	"mastermind/storage"
)

// Format names a format of event. It also names the catalogue's messages about it.
type Format string

// Measure is what ranks an event.
type Measure string

// The measures.
const (
	ByScore   Measure = "adjusted" // the adjusted total, in hundredths; lowest first
	ByGuesses Measure = "raw"      // lowest first
	ByPoints  Measure = "points"   // highest first
	ByWins    Measure = "wins"     // the rounds of a knockout; highest first
)

// format is all that one format of event does differently. Each has a file, and nothing else switches on them.
type format struct {
	name          Format
	privateBoards bool // each entrant has boards of their own
	capacity      int  // how many can enter; 0 for as many as any event takes

	// matches reports whether a stored plan has this format.
	matches func(storage.Plan) bool
	// configure stores the format and its options in a plan, or refuses them.
	configure func(t *txn, asked Plan, plan *storage.Plan) error
	measure   func(storage.Plan) Measure
	// open announces an event that has just begun, and sets it going.
	open func(*txn, storage.Event) error
	// play returns the board that an entrant is to play.
	play func(*txn, storage.Event, storage.Entrant) (Opened, error)

	// The rest may be nil.

	// options is configure's reverse: it reads the format's options from a plan, so that an edit keeps them.
	options func(plan storage.Plan, asked *Plan)
	// boardsLeft reports whether an entrant is to get a long event's last call.
	boardsLeft func(storage.Event, storage.Entrant) bool
	// conflict refuses a plan that cannot stand beside a live event's.
	conflict func(plan, other storage.Plan) error
	// admit refuses the caller, each time that they come to play.
	admit func(*txn, storage.Event) error
	// enrol completes the caller's new entry, or refuses it.
	enrol func(*txn, storage.Event, *storage.Entrant) error
	// deadline tells when a private board ends by itself, and why. Without it, boards last as long as the event.
	deadline func(*txn, storage.Event, *board) (storage.Instant, storage.Cut)
	// boardEnded records a private board's result. Without it, the result is added to the entrant's run.
	boardEnded func(*txn, storage.Event, *board) error

	// These keep what a format stores of its own in step with the event.
	saving   func(t *txn, e storage.Event, player uint64, entrant storage.Entrant) // before an entry is stored
	refiled  func(*txn, storage.Event)                                             // after an entrant is banned or unbanned
	erased   func(t *txn, e storage.Event, player, former uint64)                  // former is 0 while the event is live
	endMoved func(t *txn, e storage.Event, before storage.Instant)
	closed   func(*txn, storage.Event) // before the prizes are given
	prune    func(t *txn, event uint64) (done bool)

	// unplaced reports whether an entrant gets no place in the standings.
	unplaced func(*txn, storage.Event, storage.Entrant) bool
	// winners lists who gets the winner's role. Without it, those in first place do.
	winners func(*txn, storage.Event) []uint64
	// paidAs is what a place is paid as on the events leaderboard. Without it, that is itself.
	paidAs func(*txn, storage.Event, storage.Place) storage.Place

	// expectEntry names what the others read of an entry, so that a list of entries is fetched at once.
	expectEntry func(*txn, storage.Entrant)

	// These add to the views.
	describe          func(*txn, storage.Event, *Event)
	describeBoard     func(*txn, storage.Event, *board, *Contest)
	describeEntry     func(*txn, storage.Event, storage.Entrant, *Entry)
	describeStandings func(*txn, storage.Event, *Standings)
}

// formats lists the formats. The first is the default.
func formats() []*format {
	return []*format{soloFormat(), togetherFormat(), knockoutFormat(), teamsFormat()}
}

// Formats lists the formats of event.
func Formats() (names []Format) {
	for _, f := range formats() {
		names = append(names, f.name)
	}
	return names
}

// format fails the transaction for a format that only a later version knows, so nothing comes of what it returns then.
func (t *txn) format(e storage.Event) *format {
	i := slices.IndexFunc(t.app.formats, func(f *format) bool { return f.matches(e.Plan) })
	if i < 0 {
		t.err = fmt.Errorf("events of format %q are unknown to this version", e.Plan.Format)
	}
	return t.app.formats[max(i, 0)]
}

// standing is an entrant's line in an event's ranking.
func (t *txn) standing(e storage.Event, player uint64, entrant storage.Entrant) storage.Standing {
	standing := storage.Standing{Player: player}
	for _, result := range entrant.Run.Results {
		if standing.Score += result.Points; result.Solved || result.Points > 0 {
			standing.Count++
		}
	}
	switch measure := t.format(e).measure(e.Plan); measure {
	case ByWins:
		standing.Score = entrant.Wins
	case ByScore, ByGuesses:
		standing.Score = negated(total(entrant.Run, e.Plan.Rules, e.Plan.Boards, measure == ByGuesses))
	}
	return standing
}

// show turns a standing's score into the measure's own unit.
func (m Measure) show(stored int) int {
	switch m {
	case ByPoints, ByWins:
		return stored
	case ByGuesses:
		return negated(stored) / 100
	}
	return negated(stored)
}
