package app

import (
	"cmp"
	"context"
	"slices"

	"mastermind/storage"
)

// playable returns a board that the caller may play on; 0 is the one that they are playing here.
func (t *txn) playable(id uint64) (*Board, error) {
	b, err := t.find(id)
	if err == nil && b.Private() && b.Owner != t.caller.Player {
		return nil, NotYours
	}
	return b, err
}

// visible is playable, but also opens an entrant's board to a moderator.
func (t *txn) visible(id uint64) (*Board, error) {
	b, err := t.find(id)
	if err != nil || !b.Private() || b.Owner == t.caller.Player || b.Kind == storage.EventBoard && t.caller.Look.Moderator {
		return b, err
	}
	return nil, NotYours
}

// find takes 0 for the unfinished private board that the caller last opened here, else the channel's game.
func (t *txn) find(id uint64) (*Board, error) {
	if id == 0 {
		seated, usable := t.seated()
		if usable {
			return seated, nil
		}
		if b, running := t.channelGame(); running {
			return b, nil
		}
		if seated != nil { // with nothing else to play, it explains why a guess does not count
			return seated, nil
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

// seated returns the board that the caller last opened here and can use, else one that they cannot.
// It returns nil where the channel's game is all that they can mean.
func (t *txn) seated() (unusable *Board, usable bool) {
	member, _ := t.Members().Get(t.caller.Player)
	for _, seat := range slices.Backward(member.Seats) {
		if seat.Channel != t.caller.Channel {
			continue
		}
		switch b, found := t.soundBoard(seat.Board); {
		case !found:
		case !b.Game.Over() && !t.barred(b):
			return b, true
		case b.Private():
			unusable = cmp.Or(unusable, b)
		case t.now < b.Ended.Add(straggle): // a guess that lost the race must not land on a private board
			return nil, false
		}
	}
	return unusable, false
}

func (t *txn) barred(b *Board) bool {
	if b.Kind != storage.EventBoard {
		return false
	}
	entrant, _ := t.Entrants(b.Contest).Get(b.Owner)
	return entrant.Disqualified
}

func (t *txn) channelGame() (b *Board, running bool) {
	channel, _ := t.Channels().Get(t.caller.Channel)
	b, found := t.soundBoard(channel.Board)
	return b, found && !b.Game.Over()
}

// sit makes a board the one that the caller's commands act on in this channel.
func (t *txn) sit(b *Board) {
	seat := storage.Seat{Channel: t.caller.Channel, Board: b.ID, Kind: b.Kind}
	t.enrol(t.caller.person(), func(m *storage.Member) {
		m.Seats = append(slices.DeleteFunc(m.Seats, func(s storage.Seat) bool { return s == seat || s.Channel == seat.Channel && shared(s.Kind) }), seat)
		if len(m.Seats) > maxSeats {
			// A contest's board can be opened again by its command; a practice board cannot.
			oldest := max(0, slices.IndexFunc(m.Seats, func(s storage.Seat) bool { return s.Kind != storage.PracticeBoard }))
			m.Seats = slices.Delete(m.Seats, oldest, oldest+1)
		}
	})
}

// Table is the board that a player's commands act on, and the others that they could turn to.
type Table struct {
	Current Board
	Others  []Board
}

// Table returns the caller's boards in this channel.
func (a *App) Table(ctx context.Context, c *Caller) (Table, error) {
	return view(ctx, a, c, (*txn).table)
}

// Switch makes a board the caller's current one in this channel.
func (a *App) Switch(ctx context.Context, c *Caller, id uint64) (Table, error) {
	return update(ctx, a, c, func(t *txn) (Table, error) {
		b, err := t.playable(id)
		if err != nil {
			return Table{}, err
		}
		if b.Game.Over() {
			return Table{Current: t.show(b)}, nil
		}
		t.sit(b)
		return t.table()
	})
}

func (t *txn) table() (Table, error) {
	var open []*Board
	if b, running := t.channelGame(); running {
		open = append(open, b)
	}
	member, _ := t.Members().Get(t.caller.Player)
	for _, seat := range slices.Backward(member.Seats) {
		// Contests go on in any channel; practice stays where it began.
		if shared(seat.Kind) || seat.Kind == storage.PracticeBoard && seat.Channel != t.caller.Channel ||
			slices.ContainsFunc(open, func(b *Board) bool { return b.ID == seat.Board }) {
			continue
		}
		if b, found := t.soundBoard(seat.Board); found && !b.Game.Over() {
			open = append(open, b)
		}
	}
	var table Table
	var current *Board
	var err error
	if !t.Try(func() { current, err = t.find(0) }) {
		err = storage.ErrDamaged
	}
	if err == nil {
		table.Current = t.show(current)
	}
	for _, b := range open {
		if b.ID != table.Current.ID {
			table.Others = append(table.Others, t.show(b))
		}
	}
	if len(table.Others) > 0 {
		return table, nil
	}
	return table, err
}
