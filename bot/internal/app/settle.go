package app

import (
	"slices"

	"mastermind/game"
	"mastermind/storage"
)

// settle is the one place where a game ends, whatever the cause. It scores the
// game and updates everything that depends on it. On a game that is running, or
// already settled, it does nothing.
func (t *txn) settle(b *Board) error {
	if !b.lapsed() {
		return nil
	}
	// Where the coach does not know the rules, the score is the raw one, and earns no points.
	s, err := t.app.solver(b.Game.Rules())
	b.Ended, b.Score = t.now, b.result().Guesses*thousandths
	if err == nil {
		b.Score = int(s.Adjusted(b.Game.Turns()))
	}
	if b.Ranked() { // however wasteful, a win must not rank below giving up
		b.Score = min(b.Score, unsolved(b.Rules)*thousandths)
	}
	if err == nil {
		t.creditPoints(b, s)
	}
	if b.Cut == storage.Displaced {
		t.returnCountedGames(b)
	}
	t.save(b)
	t.recordOutcome(b)
	switch b.Kind {
	case storage.DailyBoard:
		t.dailyEnded(b)
	case storage.DuelBoard:
		return t.duelBoardEnded(b)
	case storage.EventBoard:
		t.eventBoardEnded(b)
	case storage.TogetherBoard:
		return t.roundEnded(b)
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

func (t *txn) recordOutcome(b *Board) {
	leave := func(m *storage.Member) {
		m.Seats = slices.DeleteFunc(m.Seats, func(s storage.Seat) bool { return s.Board == b.ID })
	}
	if len(b.Players) == 0 && b.Private() {
		t.amend(b.Owner, leave)
	}
	for _, p := range b.Players {
		t.amend(p.ID, func(m *storage.Member) {
			if b.Private() || p.ID == b.Players[b.Moves[len(b.Moves)-1].By].ID { // the others' guesses may be on their way
				leave(m)
			}
			m.LastBoard = b.ID
			tally(m, b)
		})
	}
}

// longGame is the last column of a Tally's wins.
const longGame = 15

func tally(m *storage.Member, b *Board) {
	if b.excused() {
		return
	}
	if m.Games++; b.won() {
		m.Wins++
	}
	if !b.Scored() {
		return
	}
	choice := storage.Choice{Mode: b.Rules.Mode, Level: b.Rules.Level}
	i := slices.IndexFunc(m.Tallies, func(t storage.Tally) bool { return t.Choice == choice })
	if i < 0 {
		i, m.Tallies = len(m.Tallies), append(m.Tallies, storage.Tally{Choice: choice})
	}
	sum := &m.Tallies[i]
	sum.Games++
	sum.Raw += b.result().Guesses
	sum.Adjusted += b.Score
	if b.won() {
		column := min(len(b.Moves), longGame)
		sum.Wins = append(sum.Wins, make([]int, max(0, column-len(sum.Wins)))...)
		sum.Wins[column-1]++
	}
}

func (b *Board) won() bool { return b.Game.Status() == game.Won }

// result sums up a settled board. One that is not solved counts as the ranked turn limit plus one.
func (b *Board) result() storage.Result {
	result := storage.Result{Board: b.ID, Round: b.Round, Guesses: len(b.Moves), Score: b.Score, Solved: b.won()}
	if !result.Solved {
		result.Guesses = unsolved(b.Rules)
	}
	return result
}

func unsolved(rules storage.Rules) int { return game.Rules(rules).Ranked().Turns + 1 }

// Total sums a run in hundredths of a guess, the precision that is shown and so
// the one that ranks. Boards that are not finished count as not solved.
func Total(run storage.Run, rules storage.Rules, boards int, raw bool) int {
	total := (boards - len(run.Results)) * unsolved(rules) * thousandths
	for _, result := range run.Results {
		if raw {
			total += result.Guesses * thousandths
		} else {
			total += result.Score
		}
	}
	return Hundredths(total)
}

const thousandths = 1000

// Hundredths rounds a score that is in thousandths.
func Hundredths(score int) int { return (score + 5) / 10 }
