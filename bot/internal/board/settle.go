package board

import (
	"slices"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// Settle is the one place where a game ends, whatever the cause. It scores the
// game and updates everything that depends on it. On a game that is running, or
// already settled, it does nothing.
func Settle(t *core.Tx, b *core.Board) error {
	if !b.Unsettled() {
		return nil
	}
	// Where the coach does not know the rules, the score is the raw one, and earns no points.
	s, err := t.App.Solver(b.Game.Rules())
	b.Ended, b.Score = t.Now, b.Result().Guesses*league.Thousandths
	if err == nil {
		b.Score = int(s.Adjusted(b.Game.Turns()))
	}
	if b.Won() {
		b.Score = core.CapWin(b.Rules, b.Score)
	}
	DropNotes(t, &b.Board)
	if err == nil && b.Kind.Points != nil {
		b.Kind.Points(t, b, s)
	}
	recordOutcome(t, b)
	Save(t, b)
	if b.Kind.Ended != nil {
		return b.Kind.Ended(t, b)
	}
	return nil
}

// SettleByID settles a board if its time is up.
func SettleByID(t *core.Tx, id uint64) error {
	if b, found := LoadIfIntact(t, id); found { // a damaged one is settled by its own timer, once it is mended
		return Settle(t, b)
	}
	return nil
}

func recordOutcome(t *core.Tx, b *core.Board) {
	leave := func(m *storage.Member) {
		m.OpenBoards = slices.DeleteFunc(m.OpenBoards, func(s storage.OpenBoard) bool { return s.Board == b.ID })
	}
	if len(b.Players) == 0 && !b.Kind.Shared {
		core.ChangeMember(t, b.Owner, leave)
	}
	for _, p := range b.Players {
		core.ChangeMember(t, p.ID, func(m *storage.Member) {
			if !b.Kind.Shared || p.ID == b.Players[b.Moves[len(b.Moves)-1].By].ID { // the others' guesses may be on their way
				leave(m)
			}
			if !b.Kind.Exercise {
				rememberFinished(m, b.ID)
				addToStats(m, b)
			}
		})
	}
}
