package app

import (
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
)

// format is all that one format of event does differently. Each has a file, and nothing else switches on them.
type format struct {
	name          Format
	privateBoards bool // each entrant has boards of their own

	// matches reports whether a stored plan has this format.
	matches func(storage.Plan) bool
	// configure stores the format and its options in a plan, or refuses them.
	configure func(asked Plan, plan *storage.Plan) error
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
	// admit refuses the caller's entry to a running event.
	admit func(*txn, storage.Event) error
}

// formats lists the formats. The first is the default.
func formats() []*format { return []*format{soloFormat(), togetherFormat()} }

// Formats lists the formats of event.
func Formats() (names []Format) {
	for _, f := range formats() {
		names = append(names, f.name)
	}
	return names
}

// format panics for a plan that no format matches, which is a bug in one of them.
func (t *txn) format(e storage.Event) *format {
	return t.app.formats[slices.IndexFunc(t.app.formats, func(f *format) bool { return f.matches(e.Plan) })]
}

// standing is an entrant's line in an event's ranking.
func (t *txn) standing(e storage.Event, player uint64, run storage.Run) storage.Standing {
	standing := storage.Standing{Player: player}
	for _, result := range run.Results {
		if standing.Score += result.Points; result.Solved || result.Points > 0 {
			standing.Count++
		}
	}
	if measure := t.format(e).measure(e.Plan); measure != ByPoints {
		standing.Score = negated(total(run, e.Plan.Rules, e.Plan.Boards, measure == ByGuesses))
	}
	return standing
}

// show turns a standing's score into the measure's own unit.
func (m Measure) show(stored int) int {
	switch m {
	case ByPoints:
		return stored
	case ByGuesses:
		return negated(stored) / 100
	}
	return negated(stored)
}
