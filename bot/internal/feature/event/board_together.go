package app

import (
	"mastermind/bot/internal/league"
	"mastermind/game"
	"mastermind/game/solver"
	"mastermind/storage"
)

// TogetherKind is a channel's board in a together event.
const TogetherKind Kind = "together"

func togetherKind() *kind {
	return &kind{
		stored: storage.TogetherBoard, name: TogetherKind, shared: true, ranked: true,
		deadline: eventDeadline, mayGuess: (*txn).mayGuessTogether, checkAim: (*txn).refuseLateAnswer,
		stop: func(t *txn, _ *board) (storage.Cut, error) { return storage.GivenUp, t.needModerator() },
		points: func(_ *txn, b *board, s *solver.Solver) {
			for i, earned := range league.SharedPoints(s.Remaining(b.game.Turns()), b.guessers(), len(b.Players), b.won()) {
				b.Players[i].Points = earned
			}
		},
		ended: (*txn).roundEnded, describe: describeTogetherBoard,
	}
}

// describeTogetherBoard credits no points to those who are disqualified. They stay stored, for a reinstatement.
func describeTogetherBoard(t *txn, b *board, v *Board) {
	describeEventBoard(t, b, v)
	for i, p := range v.Players {
		if p.Points == 0 {
			continue
		}
		if entrant, _ := t.Entrants(b.Contest).Get(p.ID); entrant.Disqualified {
			v.Players[i].Points = 0
		}
	}
}

func (t *txn) roundEnded(b *board) error {
	e, _ := t.Events().Get(b.Contest)
	switch {
	case b.Cut == storage.GivenUp:
		t.log(storage.LogEntry{Action: "skip", Event: e.ID, Amount: b.Round})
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
func (t *txn) mayGuessTogether(b *board) error {
	e, _ := t.Events().Get(b.Contest)
	entrant, err := t.enter(e)
	if err != nil {
		return err
	}
	house := t.houseRules()
	house.Cooldown = max(house.Cooldown, e.Plan.Cooldown)
	// The cooldown carries over, or whoever ends a board would also get the next one's opening, which earns most.
	if results := entrant.Run.Results; len(results) > 0 && b.playerIndex(t.caller.Player) < 0 {
		if before, found := t.board(results[len(results)-1].Board); found {
			if err := t.checkPace(before, storage.HouseRules{Cooldown: house.Cooldown}); err != nil {
				return err
			}
		}
	}
	return t.checkPace(b, house)
}

// refuseLateAnswer spots a guess that lost the race for the board before, and would waste a turn of this one.
func (t *txn) refuseLateAnswer(b *board, code game.Code) error {
	if t.now >= b.Started.Add(lateGuessWindow) {
		return nil
	}
	e, _ := t.Events().Get(b.Contest)
	before, found := t.soundBoard(e.Previous)
	if rules := b.game.Rules(); found && !b.won() && rules.Wins(rules.Score(before.Secret, code)) {
		return RoundOver
	}
	return nil
}
