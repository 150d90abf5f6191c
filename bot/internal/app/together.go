package app

import "mastermind/storage"

// nextRound deals a together event's next shared board, or closes the event after its last.
func (t *txn) nextRound(e storage.Event) error {
	if e.Round == e.Plan.Boards {
		return t.closeEvent(e)
	}
	e.Round++
	b, err := t.dealShared(storage.Board{Kind: storage.TogetherBoard, Rules: e.Plan.Rules, Channel: e.Plan.Channel, Contest: e.ID, Round: e.Round})
	if err != nil {
		return err
	}
	e.Board = b.ID
	t.Events().Put(e.ID, e)
	t.postBoard(b)
	return nil
}

func (t *txn) roundEnded(b *Board) error {
	guesses := make([]int, len(b.Players))
	for _, move := range b.Moves {
		guesses[move.By]++
	}
	for i, p := range b.Players {
		t.addResult(b.Contest, p.ID, storage.Result{Board: b.ID, Round: b.Round, Guesses: guesses[i], Points: p.Points})
	}
	if e, _ := t.Events().Get(b.Contest); t.eventOpen(e) {
		return t.nextRound(e)
	}
	return nil
}

func (t *txn) mayGuessTogether(b *Board) error {
	e, _ := t.Events().Get(b.Contest)
	if _, err := t.enter(e); err != nil {
		return err
	}
	return t.keepsPace(b, storage.Conduct{Cooldown: e.Plan.Cooldown})
}

// postBoard tells a channel of a game that began or ended with nobody's command to answer.
func (t *txn) postBoard(b *Board) {
	kind := storage.RoundPost
	if b.Game.Over() {
		kind = storage.EndingPost
	}
	t.post(storage.Post{Kind: kind, Subject: b.ID, Channel: b.Channel})
}
