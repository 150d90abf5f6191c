package app

import (
	"context"
	"time"

	"mastermind/game"
	"mastermind/storage"
)

// Opened is a board that was asked for.
type Opened struct {
	Board
	Resumed   bool // it was there already
	Instead   bool // it was there already, and is not what was asked for
	Elsewhere bool // it is shared, but the caller's commands go to a private board
}

// Start begins a game in the caller's channel, or returns the one that is running. A choice
// that was made earlier, at a time other than the zero one, gives way to what has been chosen since.
func (a *App) Start(ctx context.Context, c *Caller, choice Choice, chosen time.Time, private bool) (Opened, error) {
	return update(ctx, a, c, func(t *txn) (Opened, error) {
		own := private || c.Server == 0
		if !chosen.IsZero() {
			choice = merge(t.chosenSince(storage.At(chosen), own), choice)
		}
		rules, err := t.rules(choice, own)
		switch {
		case err != nil:
			return Opened{}, err
		case private:
			return t.startPractice(rules)
		}
		return t.startChannelGame(rules)
	})
}

// CodeReader turns what a player typed into a code of the given rules.
type CodeReader func(game.Rules) (game.Code, error)

func (t *txn) startShared(record storage.Board) (Opened, error) {
	if err := t.mayStart(false); err != nil {
		return Opened{}, err
	}
	b, err := t.dealShared(record)
	if err != nil {
		return Opened{}, err
	}
	// A player who had turned to the channel's game stays with the channel.
	var turned bool
	t.addMember(t.caller.person(), func(m *storage.Member) {
		for _, seat := range m.OpenBoards {
			if seat.Channel == b.Channel {
				turned = t.isShared(seat)
			}
		}
	})
	if turned {
		t.makeCurrent(b)
	}
	return Opened{Board: t.boardView(b), Elsewhere: t.elsewhere()}, nil
}

func (t *txn) elsewhere() bool {
	b, usable := t.lastOpened()
	return usable && !b.kind.shared && !b.kind.ranked // of a ranked one, they will be asked
}

// dealShared makes a new game its channel's.
func (t *txn) dealShared(record storage.Board) (*board, error) {
	b, err := t.deal(record)
	if err != nil {
		return nil, err
	}
	channel, _ := t.Channels().Get(b.Channel)
	channel.Board = b.ID
	t.saveChannel(b.Channel, channel)
	return b, nil
}

// ownBoard begins the record of a game that the caller starts here.
func (t *txn) ownBoard(kind storage.BoardKind, rules game.Rules) storage.Board {
	c := t.caller
	return storage.Board{Kind: kind, Rules: storage.Rules(rules), Channel: c.Channel, Owner: c.Player, OwnerName: c.Name}
}

func (t *txn) openPrivate(record storage.Board) (Opened, error) {
	b, err := t.deal(record)
	if err != nil {
		return Opened{}, err
	}
	t.makeCurrent(b)
	return Opened{Board: t.boardView(b)}, nil
}

func (t *txn) resume(b *board) Opened {
	if !b.game.Over() {
		t.makeCurrent(b)
	}
	return Opened{Board: t.boardView(b), Resumed: true}
}

// resumeInstead is resume, for a request that may have been for a different game.
func (t *txn) resumeInstead(b *board, different bool) Opened {
	opened := t.resume(b)
	opened.Instead = different
	return opened
}

// continueRun opens the caller's board in a duel or an event: the one in play, else the next.
func (t *txn) continueRun(run *storage.Run, kind storage.BoardKind, contest uint64, rules storage.Rules) (Opened, error) {
	if b, found := t.board(run.Open); found {
		return t.resume(b), nil
	}
	record := t.ownBoard(kind, game.Rules(rules))
	record.Contest, record.Round = contest, len(run.Results)+1
	opened, err := t.openPrivate(record)
	run.Open = opened.ID
	return opened, err
}

// boardsOf shows a run's boards, the open one last.
func (t *txn) boardsOf(run storage.Run) (boards []Board) {
	ids := []uint64{}
	for _, result := range run.Results {
		ids = append(ids, result.Board)
	}
	for _, id := range append(ids, run.Open) {
		if b, found := t.soundBoard(id); found {
			boards = append(boards, t.boardView(b))
		}
	}
	return boards
}
