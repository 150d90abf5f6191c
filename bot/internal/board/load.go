package app

import (
	"math/rand/v2"
	"slices"

	"mastermind/game"
	"mastermind/storage"
)

// board is a stored game, replayed. It holds the secret, so only its view leaves this package.
type board struct {
	storage.Board
	game game.Game
	kind *kind
}

func (b *board) won() bool { return b.game.Status() == game.Won }

// scored reports whether the adjusted score says something about one player's skill.
func (b *board) scored() bool {
	return b.kind.scored && !b.custom() && len(b.Players) == 1 && !b.Hinted && !b.endedByOthers()
}

// custom reports whether the board is resized or hard, so that it compares with no other.
func (b *board) custom() bool { return !b.kind.exercise && isCustom(game.Rules(b.Rules)) }

// endedByOthers reports whether something other than its players ended the game, which so stays out of their record.
func (b *board) endedByOthers() bool {
	return b.Cut == storage.Displaced || b.Cut == storage.Interrupted
}

// guessers returns who made each guess, as indexes of Players.
func (b *board) guessers() []int {
	guessers := make([]int, len(b.Moves))
	for i, move := range b.Moves {
		guessers[i] = move.By
	}
	return guessers
}

func (b *board) lastActive() storage.Instant {
	if len(b.Moves) == 0 {
		return b.Started
	}
	return b.Moves[len(b.Moves)-1].At
}

func (b *board) playerIndex(player uint64) int {
	return slices.IndexFunc(b.Players, func(p storage.Player) bool { return p.ID == player })
}

// unsettled reports that the game is over, and that its ending is not stored yet.
func (b *board) unsettled() bool { return b.game.Over() && b.Ended == 0 }

// cut ends a game before its guesses have.
func (b *board) cut(cause storage.Cut) { b.Cut, b.game = cause, b.game.Stop() }

func replay(record storage.Board) (game.Game, error) {
	guesses := append(make([]game.Code, 0, len(record.Puzzle.Given)+len(record.Moves)), record.Puzzle.Given...)
	for _, move := range record.Moves {
		guesses = append(guesses, move.Guess)
	}
	return game.New(game.Rules(record.Rules), record.Secret, guesses...)
}

// soundBoard passes over a game that is damaged or of an unknown kind, for a caller that only chooses among several, or shows them.
func (t *txn) soundBoard(id uint64) (b *board, found bool) {
	before := t.err
	sound := t.Try(func() { b, found = t.board(id) })
	t.err = before
	return b, found && sound
}

// board loads a game. One whose time is up comes back stopped, however late its timer is.
func (t *txn) board(id uint64) (*board, bool) {
	if id == 0 {
		return nil, false
	}
	record, found := t.Boards().Get(id)
	if !found {
		return nil, false
	}
	g, err := replay(record)
	if err != nil {
		return nil, false // a later version may know its rules
	}
	kind, known := t.kind(record.Kind)
	if !known {
		return nil, false
	}
	b := &board{record, g, kind}
	if b.Cut != 0 {
		b.cut(b.Cut)
	} else if !g.Over() {
		if deadline, cause := b.kind.deadline(t, b); t.now >= deadline {
			b.cut(cause)
		}
	}
	return b, true
}

// deal stores a new game. It draws the secret unless the record has one.
func (t *txn) deal(record storage.Board) (*board, error) {
	rules := game.Rules(record.Rules)
	if record.Secret == "" {
		var err error
		if record.Secret, err = rules.Draw(t.app.secrets); err != nil {
			return nil, err
		}
	}
	g, err := replay(record)
	if err != nil {
		return nil, err
	}
	kind, known := t.kind(record.Kind)
	if !known {
		return nil, t.err
	}
	record.ID, record.Started = newID(), t.now
	b := &board{record, g, kind}
	deadline, _ := b.kind.deadline(t, b)
	t.reschedule(&b.Timer, deadline, storage.ExpireBoard, b.ID)
	t.save(b)
	if b.Owner != 0 {
		t.Plays(b.Owner).Put(b.ID, struct{}{})
	}
	return b, nil
}

// newID is random, so that a button of a pruned game can never meet another game.
func newID() uint64 { return rand.Uint64() | 1 }

func (t *txn) save(b *board) { t.Boards().Put(b.ID, b.Board) }

// controls reports whether the caller may stop a game at any time, or take a hint on it.
func (t *txn) controls(b *board) bool {
	return t.caller != nil && (b.Owner == t.caller.Player || t.caller.Profile.Moderator)
}

// onBoardTimer expires a board, and later prunes it.
func (t *txn) onBoardTimer(id uint64) error {
	b, found := t.board(id)
	if !found {
		t.expireUnplayable(id)
		return nil
	}
	if err := t.settle(b); err != nil {
		return err
	}
	due := b.Ended.Add(BoardRetention)
	if !b.game.Over() {
		due, _ = b.kind.deadline(t, b)
	}
	if due <= t.now {
		t.dropBoard(b.Board)
		return nil
	}
	t.reschedule(&b.Timer, due, storage.ExpireBoard, id)
	t.save(b)
	return nil
}

// expireUnplayable keeps a game that cannot be replayed for as long as any other could last.
func (t *txn) expireUnplayable(id uint64) {
	record, found := t.Boards().Get(id)
	if due := max(record.Started, record.Ended).Add(idleExpiry + BoardRetention); found && t.now < due {
		t.schedule(due, storage.ExpireBoard, id)
	} else if found {
		t.dropBoard(record)
	}
}

func (t *txn) dropBoard(b storage.Board) {
	t.dropNotes(&b)
	t.Boards().Delete(b.ID)
	t.unschedule(b.Timer, storage.ExpireBoard, b.ID)
	t.Plays(b.Owner).Delete(b.ID)
	for _, p := range b.Players {
		t.Plays(p.ID).Delete(b.ID)
	}
	if channel, _ := t.Channels().Get(b.Channel); channel.Board == b.ID {
		channel.Board = 0
		t.saveChannel(b.Channel, channel)
	}
}
