package event

import (
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// Part is what only an entrant's board shows.
type Part struct {
	Match *BoardMatch // in a knockout
	Team  uint64      // the role that its player plays for
	Raw   bool        // the event ranks by guesses, and not by score
}

// EntrantKind is one entrant's board, with a look.
func EntrantKind(look func(Part) ui.Look) *core.Kind {
	return &core.Kind{
		Name: "event", Leaderboard: storage.EventsRanking, Ranked: true, Scored: true, Inspectable: true,
		Deadline: boardDeadline, Hidden: isHidden, ToBeat: isToBeat,
		MayGuess: func(t *core.Tx, b *core.Board) error {
			if entrant, _ := t.Entrants(b.Contest).Get(b.Owner); entrant.Disqualified {
				return Disqualified
			}
			return nil
		},
		Ended: func(t *core.Tx, b *core.Board) error {
			if e, _ := t.Events().Get(b.Contest); formatOf(t, e).boardEnded != nil {
				return formatOf(t, e).boardEnded(t, e, b)
			}
			addResult(t, b.Contest, b.Owner, b.Result())
			return nil
		},
		Describe: func(t *core.Tx, b *core.Board, v *ui.Board) { v.Look = look(describeBoard(t, b, &v.Contest)) },
	}
}

func boardDeadline(t *core.Tx, b *core.Board) (storage.Instant, storage.Cut) {
	e, _ := t.Events().Get(b.Contest)
	switch deadline := formatOf(t, e).deadline; {
	case e.Stage != storage.Running && e.Stage != storage.Finished:
		return 0, storage.Displaced
	case deadline != nil:
		return deadline(t, e, b)
	case e.Stage == storage.Running:
		return e.Ends, storage.TimedOut
	}
	return 0, storage.TimedOut
}

func describeBoard(t *core.Tx, b *core.Board, v *ui.Contest) (p Part) {
	e, _ := t.Events().Get(b.Contest)
	p.Raw = e.Plan.Raw
	v.Until, v.Rounds, v.Name = core.TimeOf(e.Ends), e.Plan.Boards, e.Plan.Name
	v.HasNext = b.Round < e.Plan.Boards && b.Cut != storage.TimedOut && b.Cut != storage.Displaced
	if describe := formatOf(t, e).describeBoard; describe != nil {
		describe(t, e, b, v, &p)
	}
	return p
}
