package board

import (
	"cmp"
	"slices"

	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// Playable returns a board that the caller may play on.
func Playable(t *core.Tx, id uint64) (*core.Board, error) {
	b, err := Find(t, id)
	if err == nil && !b.Kind.Shared && b.Owner != t.Caller.Player {
		return nil, NotYours
	}
	return b, err
}

// Visible is Playable, but also opens an entrant's board to a moderator.
func Visible(t *core.Tx, id uint64) (*core.Board, error) {
	b, err := Find(t, id)
	if err != nil || b.Kind.Shared || b.Owner == t.Caller.Player {
		return b, err
	}
	if moderates, err := t.Moderates(); !moderates || !b.Kind.Inspectable || !MayInspect(t, b) {
		return nil, cmp.Or[error](err, NotYours)
	}
	return b, nil
}

// Find loads a board. Current means the unfinished private board that the caller last opened here, else the channel's game.
func Find(t *core.Tx, id uint64) (*core.Board, error) {
	if id == Current {
		own, usable := LastOpened(t)
		if usable {
			return own, nil
		}
		if b, running := ChannelGame(t); running {
			return b, nil
		}
		if own != nil { // with nothing else to play, it explains why a guess does not count
			return own, nil
		}
		channel, _ := t.Channels().Get(t.Caller.Channel)
		if id = channel.Board; id == 0 {
			return nil, NoGame
		}
	}
	if b, found := Load(t, id); found {
		return b, nil
	}
	return nil, NotFound
}

// LastOpened returns the board that the caller last opened here and can use, else one that they cannot.
// It returns nil where the channel's game is all that they can mean.
func LastOpened(t *core.Tx) (unusable *core.Board, usable bool) {
	if t.Caller.ByChat && t.Caller.Server != 0 { // what is said in public never goes to a private board
		return nil, false
	}
	member, _ := t.Members().Get(t.Caller.Player)
	for _, open := range slices.Backward(member.OpenBoards) {
		if open.Channel != t.Caller.Channel {
			continue
		}
		switch b, found := LoadIfIntact(t, open.Board); {
		case !found:
		case !b.Game.Over() && (b.Kind.Shared || mayGuess(t, b) == nil):
			return b, true
		case !b.Kind.Shared:
			unusable = cmp.Or(unusable, b)
		case t.Now < b.Ended.Add(LateGuessWindow): // a guess that lost the race must not land on a private board
			return nil, false
		}
	}
	return unusable, false
}

// IsShared tells by an open board's kind, without loading it.
func IsShared(t *core.Tx, open storage.OpenBoard) bool {
	k := t.App.Tables.Boards[open.Kind]
	return k != nil && k.Shared
}

// IsTiedToChannel tells in the same way whether it can be played only where it began.
func IsTiedToChannel(t *core.Tx, open storage.OpenBoard) bool {
	k := t.App.Tables.Boards[open.Kind]
	return k != nil && k.OneChannel
}

// ChannelGame returns the latest shared game in the caller's channel, or nil.
func ChannelGame(t *core.Tx) (b *core.Board, running bool) {
	channel, _ := t.Channels().Get(t.Caller.Channel)
	b, found := LoadIfIntact(t, channel.Board)
	return b, found && !b.Game.Over()
}

// MakeCurrent makes a board the one that the caller's commands act on in this channel.
func MakeCurrent(t *core.Tx, b *core.Board) {
	open := openedNow(t, b)
	core.AddMember(t, t.Caller.Person(), func(m *storage.Member) {
		m.OpenBoards = append(slices.DeleteFunc(covered(m.OpenBoards, open.Channel), func(s storage.OpenBoard) bool {
			return s.Channel == open.Channel && (s.Board == b.ID || IsShared(t, s))
		}), open)
		if len(m.OpenBoards) > maxOpenedBoards {
			// A contest's board can be opened again by its command; a practice board cannot.
			oldest := max(0, slices.IndexFunc(m.OpenBoards, func(s storage.OpenBoard) bool { return !IsTiedToChannel(t, s) }))
			m.OpenBoards = slices.Delete(m.OpenBoards, oldest, oldest+1)
		}
	})
}

// covered returns a copy of a member's open boards, for when they turn to another in a channel.
func covered(boards []storage.OpenBoard, channel uint64) []storage.OpenBoard {
	boards = slices.Clone(boards)
	for i, open := range boards {
		boards[i].Covered = open.Covered || open.Channel == channel
	}
	return boards
}

// openedNow is the caller's entry for a board that they touch now. A ranked one's notes how the channel's game stands, for checkMeant.
func openedNow(t *core.Tx, b *core.Board) storage.OpenBoard {
	open := storage.OpenBoard{Channel: t.Caller.Channel, Board: b.ID, Kind: b.Board.Kind}
	if !b.Kind.Ranked {
		return open
	}
	if other, _ := ChannelGame(t); other != nil {
		open.Beside, open.Moves = other.ID, len(other.Moves)
	}
	return open
}

func openIndex(t *core.Tx, m storage.Member, b *core.Board) int {
	return slices.IndexFunc(m.OpenBoards, func(s storage.OpenBoard) bool { return s.Channel == t.Caller.Channel && s.Board == b.ID })
}

// checkMeant refuses a turn of a ranked private board if, since the caller last touched it, they have turned to
// another, the channel has begun a game, or one that they have guessed in has moved.
func checkMeant(t *core.Tx, b *core.Board, in Input) error {
	if !b.Kind.Ranked || b.Kind.Shared {
		return nil
	}
	other, running := ChannelGame(t)
	member, _ := t.Members().Get(t.Caller.Player)
	open := member.OpenBoards[openIndex(t, member, b)] // it is their current board, so they have one
	quiet := other == nil || open.Beside == other.ID && (open.Moves == len(other.Moves) || other.PlayerIndex(t.Caller.Player) < 0)
	if quiet && !open.Covered {
		return nil
	}
	reading := func(b *core.Board) Reading {
		code, err := in.Read(t, b.Game.Rules())
		if err != nil {
			code = ""
		}
		return Reading{new(ViewOf(t, b)), code}
	}
	var boards WhichBoard
	if running {
		boards = append(boards, reading(other))
	}
	if open.Covered {
		for _, latest := range uncovered(t, member) {
			boards = append(boards, reading(latest))
		}
	}
	return append(boards, reading(b))
}

// uncovered returns the running private boards that the caller has not turned away from in this channel.
func uncovered(t *core.Tx, member storage.Member) (boards []*core.Board) {
	for _, open := range member.OpenBoards {
		if open.Channel != t.Caller.Channel || open.Covered || IsShared(t, open) {
			continue
		}
		if b, found := LoadIfIntact(t, open.Board); found && !b.Game.Over() {
			boards = append(boards, b)
		}
	}
	return boards
}

// touch notes a guess on a private board.
func touch(t *core.Tx, b *core.Board) {
	if b.Kind.Shared {
		return
	}
	member := core.MemberIfIntact(t, t.Caller.Player)
	i := openIndex(t, member, b)
	if i < 0 {
		return
	}
	boards := covered(member.OpenBoards, t.Caller.Channel)
	if boards[i] = openedNow(t, b); !slices.Equal(boards, member.OpenBoards) {
		member.OpenBoards = boards
		t.Members().Put(t.Caller.Player, member)
	}
}

// Current stands for the board that the caller's commands act on in their channel.
const Current = 0

// OpenOfKind returns the caller's unfinished board of a kind that they have one of at most.
func OpenOfKind(t *core.Tx, kind storage.BoardKind) (*core.Board, bool) {
	member, _ := t.Members().Get(t.Caller.Player)
	for _, open := range member.OpenBoards {
		if open.Kind != kind {
			continue
		}
		if b, found := LoadIfIntact(t, open.Board); found && !b.Game.Over() {
			return b, true
		}
	}
	return nil, false
}
