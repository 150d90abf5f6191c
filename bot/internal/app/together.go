package app

import (
	"mastermind/game"
	"mastermind/storage"
)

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
	e.Previous, e.Board = e.Board, b.ID
	t.Events().Put(e.ID, e)
	t.postBoard(b)
	return nil
}

func (t *txn) roundEnded(b *Board) error {
	e, _ := t.Events().Get(b.Contest)
	switch {
	case b.Cut == storage.GivenUp && e.Plan.WinnerRole != 0:
		// Whoever leads could stop the remaining boards, and so give themselves the role.
		return RoundDecides
	case b.Cut == storage.GivenUp:
		t.log(storage.Deed{Action: "skip", Event: e.ID, Amount: b.Round})
	case b.Cut != 0:
		t.postBoard(b)
	}
	guesses := make([]int, len(b.Players))
	for _, move := range b.Moves {
		guesses[move.By]++
	}
	for i, p := range b.Players {
		t.addResult(b.Contest, p.ID, storage.Result{Board: b.ID, Round: b.Round, Guesses: guesses[i], Points: p.Points})
	}
	if e, _ = t.Events().Get(b.Contest); t.eventOpen(e) {
		return t.nextRound(e)
	}
	return nil
}

// mayGuessTogether applies the event's cooldown, and the channel's house rules where they are stricter.
func (t *txn) mayGuessTogether(b *Board) error {
	e, _ := t.Events().Get(b.Contest)
	entrant, err := t.enter(e)
	if err != nil {
		return err
	}
	conduct := t.conduct()
	conduct.Cooldown = max(conduct.Cooldown, e.Plan.Cooldown)
	// The cooldown carries over, or whoever ends a board would also get the next one's opening, which earns most.
	if results := entrant.Run.Results; len(results) > 0 && b.playerIndex(t.caller.Player) < 0 {
		if before, found := t.board(results[len(results)-1].Board); found {
			if err := t.keepsPace(before, storage.Conduct{Cooldown: conduct.Cooldown}); err != nil {
				return err
			}
		}
	}
	return t.keepsPace(b, conduct)
}

// answersLastRound spots a guess that lost the race for the board before, and would waste a turn of this one.
func (t *txn) answersLastRound(b *Board, code game.Code) bool {
	if b.Kind != storage.TogetherBoard || t.now >= b.Started.Add(straggle) {
		return false
	}
	e, _ := t.Events().Get(b.Contest)
	before, found := t.board(e.Previous)
	rules := b.Game.Rules()
	return found && !b.won() && rules.Wins(rules.Score(before.Secret, code))
}

// postBoard tells a channel of a game that began or ended with nobody's command to answer.
func (t *txn) postBoard(b *Board) {
	kind := storage.RoundPost
	if b.Game.Over() {
		kind = storage.EndingPost
	}
	t.post(storage.Post{Kind: kind, Subject: b.ID, Channel: b.Channel})
}
