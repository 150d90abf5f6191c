package event

import (
	"cmp"
	"fmt"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/ui"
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

	// configure stores the format and its options in a plan, or refuses them.
	configure func(t *core.Tx, asked Plan, plan *storage.Plan) error
	measure   func(storage.Plan) Measure
	// open announces an event that has just begun, and sets it going.
	open func(*core.Tx, storage.Event) error
	// play returns the board that an entrant is to play.
	play func(*core.Tx, storage.Event, storage.Entrant) (ui.Opened, error)

	// The rest may be nil.

	// options is configure's reverse: it reads the format's options from a plan, so that an edit keeps them.
	options func(plan storage.Plan, asked *Plan)
	// boardsLeft reports whether an entrant is to get a long event's last call.
	boardsLeft func(storage.Event, storage.Entrant) bool
	// conflict refuses a plan that cannot stand beside a live event's.
	conflict func(plan, other storage.Plan) error
	// admit refuses the caller, each time that they come to play.
	admit func(*core.Tx, storage.Event) error
	// enrol completes the caller's new entry, or refuses it.
	enrol func(*core.Tx, storage.Event, *storage.Entrant) error
	// deadline tells when a private board ends by itself, and why. Without it, boards last as long as the event.
	deadline func(*core.Tx, storage.Event, *core.Board) (storage.Instant, storage.Cut)
	// boardEnded records a private board's result. Without it, the result is added to the entrant's run.
	boardEnded func(*core.Tx, storage.Event, *core.Board) error

	// These keep what a format stores of its own in step with the event.
	saving   func(t *core.Tx, e storage.Event, player uint64, entrant storage.Entrant) // before an entry is stored
	refiled  func(*core.Tx, storage.Event)                                             // after an entrant is banned or unbanned
	erased   func(t *core.Tx, e storage.Event, player, former uint64)                  // former is 0 while the event is live
	endMoved func(t *core.Tx, e storage.Event, before storage.Instant)
	closed   func(*core.Tx, storage.Event) // before the prizes are given
	prune    func(t *core.Tx, event uint64) (done bool)

	// playingAgainst returns the round in which the caller is playing against a player now, or 0.
	playingAgainst func(t *core.Tx, e storage.Event, player uint64) int
	// unplaced reports whether an entrant gets no place in the standings.
	unplaced func(*core.Tx, storage.Event, storage.Entrant) bool
	// winners lists who gets the winner's role. Without it, those in first place do.
	winners func(*core.Tx, storage.Event) []uint64
	// paidAs is what a place is paid as on the events leaderboard. Without it, that is itself.
	paidAs func(*core.Tx, storage.Event, storage.Place) storage.Place

	// expectEntry names what the others read of an entry, so that a list of entries is fetched at once.
	expectEntry func(*core.Tx, storage.Entrant)

	// These add to the views.
	describe          func(*core.Tx, storage.Event, *Event)
	describeBoard     func(*core.Tx, storage.Event, *core.Board, *ui.Contest, *Part)
	describeEntry     func(*core.Tx, storage.Event, storage.Entrant, *Entry)
	describeStandings func(*core.Tx, storage.Event, *Standings)
}

// Formats lists the formats of event. The first is the default.
func Formats() []Format { return []Format{Solo, Together, Knockout, Teams} }

func formatNamed(name Format) (_ format, known bool) {
	switch name {
	case Solo:
		return soloFormat(), true
	case Together:
		return togetherFormat(), true
	case Knockout:
		return knockoutFormat(), true
	case Teams:
		return teamsFormat(), true
	}
	return soloFormat(), false
}

// formatOf fails the transaction for a format that only a later version knows, so nothing comes of what it returns then.
func formatOf(t *core.Tx, e storage.Event) format {
	name := cmp.Or(Format(e.Plan.Format), Solo)
	if name == Solo && e.Plan.Together { // the first two formats store no name
		name = Together
	}
	f, known := formatNamed(name)
	if !known {
		t.Fail(fmt.Errorf("events of format %q are unknown to this version", name))
	}
	return f
}

// standingOf is an entrant's line in an event's ranking.
func standingOf(t *core.Tx, e storage.Event, player uint64, entrant storage.Entrant) storage.Standing {
	standing := storage.Standing{Player: player}
	for _, result := range entrant.Run.Results {
		if standing.Score += result.Points; result.Solved || result.Points > 0 {
			standing.Count++
		}
	}
	switch measure := formatOf(t, e).measure(e.Plan); measure {
	case ByWins:
		standing.Score = entrant.Wins
	case ByScore, ByGuesses:
		standing.Score = rank.Negated(board.Total(entrant.Run, e.Plan.Rules, e.Plan.Boards, measure == ByGuesses))
	}
	return standing
}

// show turns a standing's score into the measure's own unit.
func (m Measure) show(stored int) int {
	switch m {
	case ByPoints, ByWins:
		return stored
	case ByGuesses:
		return rank.Negated(stored) / 100
	}
	return rank.Negated(stored)
}
