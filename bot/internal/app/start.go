package app

import (
	"context"
	"slices"

	"mastermind/game"
	"mastermind/storage"
)

// Opening is a board that was asked for.
type Opening struct {
	Board
	Resumed   bool // it was there already
	Elsewhere bool // it is shared, but the caller's commands go to a private board
}

// Start begins a game in the caller's channel, or returns the one that is running. A choice
// that was made earlier, at a time other than 0, gives way to what the channel has chosen since.
func (a *App) Start(ctx context.Context, c *Caller, choice storage.Choice, chosen storage.Instant, private bool) (Opening, error) {
	return update(ctx, a, c, func(t *txn) (Opening, error) {
		if channel, _ := t.Channels().Get(c.Channel); chosen != 0 && channel.Chosen > chosen {
			choice = Merge(channel.Choice, choice)
		}
		rules, err := t.rules(choice)
		if err != nil {
			return Opening{}, err
		}
		if private {
			return t.startPractice(rules)
		}
		if b, running := t.channelGame(); running {
			return Opening{Board: t.show(b), Resumed: true, Elsewhere: t.elsewhere()}, nil
		}
		return t.startShared(storage.ChannelBoard, rules, "")
	})
}

// Reader turns what a player typed into a code of the given rules.
type Reader func(game.Rules) (game.Code, error)

// MayChallenge returns the rules of the challenge that the caller could set here now.
func (a *App) MayChallenge(ctx context.Context, c *Caller, choice storage.Choice) (game.Rules, error) {
	return view(ctx, a, c, func(t *txn) (game.Rules, error) { return t.mayChallenge(choice) })
}

func (t *txn) mayChallenge(choice storage.Choice) (game.Rules, error) {
	if err := t.needServer(); err != nil {
		return game.Rules{}, err
	}
	if err := t.mayStart(false); err != nil {
		return game.Rules{}, err
	}
	if _, running := t.channelGame(); running {
		return game.Rules{}, GameRunning
	}
	return t.rules(choice)
}

// Challenge begins a shared game with the caller's own code.
func (a *App) Challenge(ctx context.Context, c *Caller, choice storage.Choice, read Reader) (Opening, error) {
	return update(ctx, a, c, func(t *txn) (Opening, error) {
		rules, err := t.mayChallenge(choice)
		if err != nil {
			return Opening{}, err
		}
		secret, err := read(rules)
		if err != nil {
			return Opening{}, BadGuess{storage.ChallengeBoard, rules, err}
		}
		return t.startShared(storage.ChallengeBoard, rules, secret)
	})
}

func (t *txn) startShared(kind storage.BoardKind, rules game.Rules, secret game.Code) (Opening, error) {
	if err := t.mayStart(false); err != nil {
		return Opening{}, err
	}
	record := t.ownBoard(kind, rules)
	record.Secret = secret
	b, err := t.dealShared(record)
	if err != nil {
		return Opening{}, err
	}
	// A player who had turned to the channel's game stays with the channel.
	var turned bool
	t.enrol(t.caller.person(), func(m *storage.Member) {
		for _, seat := range m.Seats {
			if seat.Channel == b.Channel {
				turned = shared(seat.Kind)
			}
		}
	})
	if turned {
		t.sit(b)
	}
	return Opening{Board: t.show(b), Elsewhere: t.elsewhere()}, nil
}

func (t *txn) elsewhere() bool {
	b, usable := t.seated()
	return usable && b.Private()
}

// dealShared makes a new game its channel's.
func (t *txn) dealShared(record storage.Board) (*Board, error) {
	b, err := t.deal(record)
	if err != nil {
		return nil, err
	}
	channel, _ := t.Channels().Get(b.Channel)
	channel.Board = b.ID
	t.saveChannel(b.Channel, channel)
	return b, nil
}

func (t *txn) startPractice(rules game.Rules) (Opening, error) {
	member, _ := t.Members().Get(t.caller.Player)
	open := 0
	for _, seat := range slices.Backward(member.Seats) {
		if seat.Kind != storage.PracticeBoard {
			continue
		}
		if b, found := t.soundBoard(seat.Board); found && !b.Game.Over() {
			if open++; seat.Channel == t.caller.Channel {
				return t.resume(b), nil
			}
			if open == maxPracticeBoards {
				return Opening{}, Refusal{Reason: TooManyBoards, Limit: maxPracticeBoards, Subject: seat.Channel}
			}
		}
	}
	if err := t.mayStart(true); err != nil {
		return Opening{}, err
	}
	return t.openPrivate(t.ownBoard(storage.PracticeBoard, rules))
}

// ownBoard begins the record of a game that the caller starts here.
func (t *txn) ownBoard(kind storage.BoardKind, rules game.Rules) storage.Board {
	c := t.caller
	return storage.Board{Kind: kind, Rules: storage.Rules(rules), Channel: c.Channel, Owner: c.Player, OwnerName: c.Name}
}

func (t *txn) openPrivate(record storage.Board) (Opening, error) {
	b, err := t.deal(record)
	if err != nil {
		return Opening{}, err
	}
	t.sit(b)
	return Opening{Board: t.show(b)}, nil
}

func (t *txn) resume(b *Board) Opening {
	if !b.Game.Over() {
		t.sit(b)
	}
	return Opening{Board: t.show(b), Resumed: true}
}

// continueRun opens the caller's board in a duel or an event: the one in play, else the next.
func (t *txn) continueRun(run *storage.Run, kind storage.BoardKind, contest uint64, rules storage.Rules) (Opening, error) {
	if b, found := t.board(run.Open); found {
		return t.resume(b), nil
	}
	record := t.ownBoard(kind, game.Rules(rules))
	record.Contest, record.Round = contest, len(run.Results)+1
	opening, err := t.openPrivate(record)
	run.Open = opening.ID
	return opening, err
}
