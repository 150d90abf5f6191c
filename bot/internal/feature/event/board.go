package app

import "mastermind/storage"

// EventKind is one entrant's board in an event.
const EventKind Kind = "event"

func eventKind() *kind {
	return &kind{
		stored: storage.EventBoard, name: EventKind, ranked: true, scored: true, inspectable: true,
		deadline: eventDeadline,
		mayGuess: func(t *txn, b *board) error {
			if entrant, _ := t.Entrants(b.Contest).Get(b.Owner); entrant.Disqualified {
				return Disqualified
			}
			return nil
		},
		ended: func(t *txn, b *board) error {
			if e, _ := t.Events().Get(b.Contest); t.format(e).boardEnded != nil {
				return t.format(e).boardEnded(t, e, b)
			}
			t.addResult(b.Contest, b.Owner, b.result())
			return nil
		},
		describe: describeEventBoard,
	}
}

func eventDeadline(t *txn, b *board) (storage.Instant, storage.Cut) {
	e, _ := t.Events().Get(b.Contest)
	switch deadline := t.format(e).deadline; {
	case e.Stage != storage.Running && e.Stage != storage.Finished:
		return 0, storage.Displaced
	case deadline != nil:
		return deadline(t, e, b)
	case e.Stage == storage.Running:
		return e.Ends, storage.TimedOut
	}
	return 0, storage.TimedOut
}

func describeEventBoard(t *txn, b *board, v *Board) {
	e, _ := t.Events().Get(b.Contest)
	v.Contest.Until, v.Contest.Rounds, v.Contest.Name = timeOf(e.Ends), e.Plan.Boards, e.Plan.Name
	v.Contest.HasNext = b.Round < e.Plan.Boards && b.Cut != storage.TimedOut && b.Cut != storage.Displaced
	if describe := t.format(e).describeBoard; describe != nil {
		describe(t, e, b, &v.Contest)
	}
}
