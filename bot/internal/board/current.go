package app

import (
	"cmp"
	"context"
	"slices"

	"mastermind/storage"
)

// playable returns a board that the caller may play on.
func (t *txn) playable(id uint64) (*board, error) {
	b, err := t.find(id)
	if err == nil && !b.kind.shared && b.Owner != t.caller.Player {
		return nil, NotYours
	}
	return b, err
}

// visible is playable, but also opens an entrant's board to a moderator.
func (t *txn) visible(id uint64) (*board, error) {
	b, err := t.find(id)
	if err != nil || b.kind.shared || b.Owner == t.caller.Player {
		return b, err
	}
	if moderates, err := t.moderates(); !moderates || !b.kind.inspectable || !t.mayInspect(b) {
		return nil, cmp.Or[error](err, NotYours)
	}
	return b, nil
}

// find takes Current for the unfinished private board that the caller last opened here, else the channel's game.
func (t *txn) find(id uint64) (*board, error) {
	if id == Current {
		own, usable := t.lastOpened()
		if usable {
			return own, nil
		}
		if b, running := t.channelGame(); running {
			return b, nil
		}
		if own != nil { // with nothing else to play, it explains why a guess does not count
			return own, nil
		}
		channel, _ := t.Channels().Get(t.caller.Channel)
		if id = channel.Board; id == 0 {
			return nil, NoGame
		}
	}
	if b, found := t.board(id); found {
		return b, nil
	}
	return nil, BoardLost
}

// lastOpened returns the board that the caller last opened here and can use, else one that they cannot.
// It returns nil where the channel's game is all that they can mean.
func (t *txn) lastOpened() (unusable *board, usable bool) {
	member, _ := t.Members().Get(t.caller.Player)
	for _, seat := range slices.Backward(member.OpenBoards) {
		if seat.Channel != t.caller.Channel {
			continue
		}
		switch b, found := t.soundBoard(seat.Board); {
		case !found:
		case !b.game.Over() && (b.kind.shared || t.mayGuess(b) == nil):
			return b, true
		case !b.kind.shared:
			unusable = cmp.Or(unusable, b)
		case t.now < b.Ended.Add(lateGuessWindow): // a guess that lost the race must not land on a private board
			return nil, false
		}
	}
	return unusable, false
}

func (t *txn) isShared(seat storage.OpenBoard) bool {
	k := t.app.kinds[seat.Kind]
	return k != nil && k.shared
}

func (t *txn) isTiedToChannel(seat storage.OpenBoard) bool {
	k := t.app.kinds[seat.Kind]
	return k != nil && k.oneChannel
}

func (t *txn) channelGame() (b *board, running bool) {
	channel, _ := t.Channels().Get(t.caller.Channel)
	b, found := t.soundBoard(channel.Board)
	return b, found && !b.game.Over()
}

// makeCurrent makes a board the one that the caller's commands act on in this channel.
func (t *txn) makeCurrent(b *board) {
	seat := t.seatAt(b)
	t.addMember(t.caller.person(), func(m *storage.Member) {
		m.OpenBoards = append(slices.DeleteFunc(m.OpenBoards, func(s storage.OpenBoard) bool { return s.Channel == seat.Channel && (s.Board == b.ID || t.isShared(s)) }), seat)
		if len(m.OpenBoards) > maxOpenedBoards {
			// A contest's board can be opened again by its command; a practice board cannot.
			oldest := max(0, slices.IndexFunc(m.OpenBoards, func(s storage.OpenBoard) bool { return !t.isTiedToChannel(s) }))
			m.OpenBoards = slices.Delete(m.OpenBoards, oldest, oldest+1)
		}
	})
}

// seatAt is the caller's seat at a board that they touch now. It notes how the channel's game stands, for checkMeant.
func (t *txn) seatAt(b *board) storage.OpenBoard {
	seat := storage.OpenBoard{Channel: t.caller.Channel, Board: b.ID, Kind: b.Kind}
	if other, _ := t.channelGame(); other != nil {
		seat.Beside, seat.Moves = other.ID, len(other.Moves)
	}
	return seat
}

func (t *txn) seatIndex(m storage.Member, b *board) int {
	return slices.IndexFunc(m.OpenBoards, func(s storage.OpenBoard) bool { return s.Channel == t.caller.Channel && s.Board == b.ID })
}

// checkMeant refuses a turn of a ranked private board if, since the caller last touched it, the channel has begun
// a game, or one that they have guessed in has moved.
func (t *txn) checkMeant(b *board) error {
	if !b.kind.ranked || b.kind.shared {
		return nil
	}
	other, running := t.channelGame()
	if other == nil {
		return nil
	}
	member, _ := t.Members().Get(t.caller.Player)
	seat := member.OpenBoards[t.seatIndex(member, b)] // it is their current board, so they have one
	if seat.Beside == other.ID && (seat.Moves == len(other.Moves) || other.playerIndex(t.caller.Player) < 0) {
		return nil
	}
	which := WhichBoard{Ranked: t.boardView(b)}
	if running {
		which.Channel = new(t.boardView(other))
	}
	return which
}

// touch notes a guess on a board that the caller named.
func (t *txn) touch(b *board) {
	if !b.kind.ranked || b.kind.shared {
		return
	}
	member, _ := t.Members().Get(t.caller.Player)
	if i, seat := t.seatIndex(member, b), t.seatAt(b); i >= 0 && member.OpenBoards[i] != seat {
		member.OpenBoards[i] = seat
		t.Members().Put(t.caller.Player, member)
	}
}

// OpenBoards is the board that a player's commands act on, and the others that they could turn to.
type OpenBoards struct {
	Current Board
	Others  []Board
}

// OpenBoards returns the caller's boards in this channel.
func (a *App) OpenBoards(ctx context.Context, c *Caller) (OpenBoards, error) {
	return view(ctx, a, c, (*txn).openBoards)
}

// Switch makes a board the caller's current one in this channel.
func (a *App) Switch(ctx context.Context, c *Caller, id uint64) (OpenBoards, error) {
	return update(ctx, a, c, func(t *txn) (OpenBoards, error) {
		b, err := t.playable(id)
		if err != nil {
			return OpenBoards{}, err
		}
		if b.game.Over() {
			return OpenBoards{Current: t.boardView(b)}, nil
		}
		t.makeCurrent(b)
		return t.openBoards()
	})
}

func (t *txn) openBoards() (OpenBoards, error) {
	var open []*board
	if b, running := t.channelGame(); running {
		open = append(open, b)
	}
	member, _ := t.Members().Get(t.caller.Player)
	for _, seat := range slices.Backward(member.OpenBoards) {
		// Contests go on in any channel; practice stays where it began.
		if t.isShared(seat) || t.isTiedToChannel(seat) && seat.Channel != t.caller.Channel ||
			slices.ContainsFunc(open, func(b *board) bool { return b.ID == seat.Board }) {
			continue
		}
		if b, found := t.soundBoard(seat.Board); found && !b.game.Over() {
			open = append(open, b)
		}
	}
	var boards OpenBoards
	var current *board
	var err error
	if !t.Try(func() { current, err = t.find(Current) }) {
		err = storage.ErrDamaged
	}
	if err == nil {
		boards.Current = t.boardView(current)
	}
	for _, b := range open {
		if b.ID != boards.Current.ID {
			boards.Others = append(boards.Others, t.boardView(b))
		}
	}
	if len(boards.Others) > 0 {
		return boards, nil
	}
	return boards, err
}
