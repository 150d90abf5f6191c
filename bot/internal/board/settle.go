package app

import (
	"slices"

	"mastermind/game"
	"mastermind/storage"
)

// settle is the one place where a game ends, whatever the cause. It scores the
// game and updates everything that depends on it. On a game that is running, or
// already settled, it does nothing.
func (t *txn) settle(b *board) error {
	if !b.unsettled() {
		return nil
	}
	// Where the coach does not know the rules, the score is the raw one, and earns no points.
	s, err := t.app.solver(b.game.Rules())
	b.Ended, b.Score = t.now, b.result().Guesses*thousandths
	if err == nil {
		b.Score = int(s.Adjusted(b.game.Turns()))
	}
	if b.won() {
		b.Score = min(b.Score, worstWin(b.Rules)*thousandths)
	}
	t.dropNotes(&b.Board)
	if err == nil && b.kind.points != nil {
		b.kind.points(t, b, s)
	}
	t.recordOutcome(b)
	t.save(b)
	if b.kind.ended != nil {
		return b.kind.ended(t, b)
	}
	return nil
}

// settleByID settles a board if its time is up.
func (t *txn) settleByID(id uint64) error {
	if b, found := t.soundBoard(id); found { // a damaged one is settled by its own timer, once it is mended
		return t.settle(b)
	}
	return nil
}

func (t *txn) recordOutcome(b *board) {
	leave := func(m *storage.Member) {
		m.OpenBoards = slices.DeleteFunc(m.OpenBoards, func(s storage.OpenBoard) bool { return s.Board == b.ID })
	}
	if len(b.Players) == 0 && !b.kind.shared {
		t.changeMember(b.Owner, leave)
	}
	for _, p := range b.Players {
		t.changeMember(p.ID, func(m *storage.Member) {
			if !b.kind.shared || p.ID == b.Players[b.Moves[len(b.Moves)-1].By].ID { // the others' guesses may be on their way
				leave(m)
			}
			if !b.kind.exercise {
				rememberFinished(m, b.ID)
				addToStats(m, b)
			}
		})
	}
}

// result sums up a settled board.
func (b *board) result() storage.Result {
	result := storage.Result{Board: b.ID, Match: b.Match, Round: b.Round, Guesses: min(len(b.Moves), worstWin(b.Rules)), Score: b.Score, Solved: b.won()}
	if !result.Solved {
		result.Guesses = unsolved(b.Rules)
	}
	return result
}

// worstWin is the most guesses that a solved board counts as, so that finishing always beats giving up.
func worstWin(rules storage.Rules) int { return game.Rules(rules).Ranked().Turns }

// unsolved is the guesses that a board counts as if it is not solved: the ranked turn limit plus one.
func unsolved(rules storage.Rules) int { return worstWin(rules) + 1 }

// total sums a run in hundredths of a guess, the precision that is shown and so
// the one that ranks. Boards that are not finished count as not solved.
func total(run storage.Run, rules storage.Rules, boards int, raw bool) int {
	sum := (boards - len(run.Results)) * unsolved(rules) * thousandths
	for _, result := range run.Results {
		if raw {
			sum += result.Guesses * thousandths
		} else {
			sum += result.Score
		}
	}
	return Hundredths(sum)
}

const thousandths = 1000

// Hundredths rounds a score that is in thousandths.
func Hundredths(score int) int { return (score + 5) / 10 }
