package app

import (
	"context"
	"math/rand/v2"
	"slices"

	"mastermind/bot/internal/league"
	"mastermind/game"
	"mastermind/storage"
)

// Board is a stored game, replayed. Its Secret is blank by the time that it leaves this package.
type Board struct {
	storage.Board
	Game game.Game

	// These are filled in on the way out.
	Par       int             // thousandths, once a scored game is over
	Event     string          // its event's name
	Rounds    int             // the boards in its contest
	Until     storage.Instant // its contest's deadline
	NextDaily storage.Instant // when the one after this opens
	InCharge  bool            // the caller may stop it, or take a hint
	Server    bool            // it is played in one, and not in direct messages
	Streak    int             // its player's, after a daily

	SettingsDamaged bool // so it earns no points
}

// Private reports whether the board is one player's.
func (b *Board) Private() bool { return !shared(b.Kind) }

func shared(kind storage.BoardKind) bool {
	return kind == storage.ChannelBoard || kind == storage.ChallengeBoard || kind == storage.TogetherBoard
}

// Ordinary reports whether the board is of a kind that feeds the season.
func (b *Board) Ordinary() bool {
	return b.Kind == storage.ChannelBoard || b.Kind == storage.PracticeBoard
}

// Ranked reports whether the board is part of a contest.
func (b *Board) Ranked() bool { return !b.Ordinary() && b.Kind != storage.ChallengeBoard }

// Scored reports whether the adjusted score says something about one player's skill.
func (b *Board) Scored() bool {
	return len(b.Players) == 1 && !b.Hinted && !b.excused() &&
		b.Kind != storage.ChallengeBoard && b.Kind != storage.TogetherBoard
}

// excused reports whether something other than its players ended the game, which so stays out of their record.
func (b *Board) excused() bool { return b.Cut == storage.Displaced || b.Cut == storage.Interrupted }

// Guessers returns who made each guess, as indexes of Players.
func (b *Board) Guessers() []int {
	guessers := make([]int, len(b.Moves))
	for i, move := range b.Moves {
		guessers[i] = move.By
	}
	return guessers
}

func (b *Board) lastActive() storage.Instant {
	if len(b.Moves) == 0 {
		return b.Started
	}
	return b.Moves[len(b.Moves)-1].At
}

func (b *Board) playerIndex(player uint64) int {
	return slices.IndexFunc(b.Players, func(p storage.Player) bool { return p.ID == player })
}

// lapsed reports that the board's time ran out, and that its ending is not stored yet.
func (b *Board) lapsed() bool { return b.Game.Over() && b.Ended == 0 }

func (b *Board) cut(cause storage.Cut) { b.Cut, b.Game = cause, b.Game.Stop() }

// soundBoard passes over a damaged game, for a caller that only chooses among several, or shows them.
func (t *txn) soundBoard(id uint64) (b *Board, found bool) {
	if !t.Try(func() { b, found = t.board(id) }) {
		return nil, false
	}
	return b, found
}

// board loads a game. One whose time is up comes back stopped, however late its timer is.
func (t *txn) board(id uint64) (*Board, bool) {
	if id == 0 {
		return nil, false
	}
	record, found := t.Boards().Get(id)
	if !found {
		return nil, false
	}
	guesses := make([]game.Code, len(record.Moves))
	for i, move := range record.Moves {
		guesses[i] = move.Guess
	}
	g, err := game.New(game.Rules(record.Rules), record.Secret, guesses...)
	if err != nil {
		return nil, false // a later version may know its rules
	}
	b := &Board{Board: record, Game: g}
	if b.Cut != 0 {
		b.cut(b.Cut)
	} else if !g.Over() {
		if deadline, cause := t.deadline(b); t.now >= deadline {
			b.cut(cause)
		}
	}
	return b, true
}

// deadline tells when an unfinished board ends by itself, and why.
func (t *txn) deadline(b *Board) (storage.Instant, storage.Cut) {
	switch b.Kind {
	case storage.DailyBoard:
		return b.Deadline, storage.TimedOut
	case storage.DuelBoard:
		if duel, _ := t.Duels().Get(b.Contest); duel.Stage == storage.Running {
			return duel.Deadline, storage.TimedOut
		}
	case storage.EventBoard, storage.TogetherBoard:
		if event, _ := t.Events().Get(b.Contest); event.Stage == storage.Running {
			return event.Ends, storage.TimedOut
		} else if event.Stage == storage.Finished {
			return 0, storage.TimedOut
		}
	default:
		return b.lastActive().Add(idleExpiry), storage.TimedOut
	}
	return 0, storage.Displaced
}

// deal stores a new game. It draws the secret unless the record has one.
func (t *txn) deal(record storage.Board) (*Board, error) {
	rules := game.Rules(record.Rules)
	if record.Secret == "" {
		var err error
		if record.Secret, err = rules.Draw(t.app.secrets); err != nil {
			return nil, err
		}
	}
	g, err := game.New(rules, record.Secret)
	if err != nil {
		return nil, err
	}
	record.ID, record.Started = newID(), t.now
	b := &Board{Board: record, Game: g}
	deadline, _ := t.deadline(b)
	t.reschedule(&b.Timer, deadline, storage.TendBoard, b.ID)
	t.save(b)
	if b.Owner != 0 {
		t.Plays(b.Owner).Put(b.ID, struct{}{})
	}
	return b, nil
}

// newID is random, so that a button of a pruned game can never meet another game.
func newID() uint64 { return rand.Uint64() | 1 }

func (t *txn) save(b *Board) { t.Boards().Put(b.ID, b.Board) }

func (t *txn) inCharge(b *Board) bool { return b.Owner == t.caller.Player || t.caller.Look.Moderator }

// show readies a board for a view.
func (t *txn) show(b *Board) Board {
	shown := *b
	shown.Secret, shown.Server = "", t.caller == nil || t.caller.Server != 0
	shown.SettingsDamaged = t.damaged
	shown.InCharge = t.caller != nil && t.inCharge(b)
	switch b.Kind {
	case storage.DailyBoard:
		member, _ := t.Members().Get(b.Owner)
		shown.Until, shown.Streak = b.Deadline, t.streak(member)
		if shown.NextDaily = t.endOf(league.Day(b.Contest)); t.now < shown.NextDaily {
			shown.Until = shown.NextDaily // the hour of grace is for those who need it
		}
	case storage.DuelBoard:
		duel, _ := t.Duels().Get(b.Contest)
		shown.Until, shown.Rounds = duel.Deadline, duel.Boards
	case storage.EventBoard, storage.TogetherBoard:
		event, _ := t.Events().Get(b.Contest)
		shown.Until, shown.Rounds, shown.Event = event.Ends, event.Plan.Boards, event.Plan.Name
	}
	if b.Game.Status() == game.Won {
		if s, err := t.app.solver(b.Game.Rules()); err == nil {
			shown.Par = int(s.Par())
		}
	}
	return shown
}

// Board returns a board that the caller may see; 0 is the one that they are playing here.
func (a *App) Board(ctx context.Context, c *Caller, id uint64) (Board, error) {
	return view(ctx, a, c, func(t *txn) (Board, error) {
		b, err := t.visible(id)
		if err != nil {
			return Board{}, err
		}
		return t.show(b), nil
	})
}

// tendBoard expires a board, and later prunes it.
func (t *txn) tendBoard(id uint64) error {
	b, found := t.board(id)
	if !found {
		t.tendUnplayable(id)
		return nil
	}
	if err := t.settle(b); err != nil {
		return err
	}
	due := b.Ended.Add(BoardRetention)
	if !b.Game.Over() {
		due, _ = t.deadline(b)
	}
	if due <= t.now {
		t.dropBoard(b.Board)
		return nil
	}
	t.reschedule(&b.Timer, due, storage.TendBoard, id)
	t.save(b)
	return nil
}

// tendUnplayable keeps a game that cannot be replayed for as long as any other could last.
func (t *txn) tendUnplayable(id uint64) {
	record, found := t.Boards().Get(id)
	if due := max(record.Started, record.Ended).Add(idleExpiry + BoardRetention); found && t.now < due {
		t.schedule(due, storage.TendBoard, id)
	} else if found {
		t.dropBoard(record)
	}
}

func (t *txn) dropBoard(b storage.Board) {
	t.Boards().Delete(b.ID)
	t.unschedule(b.Timer, storage.TendBoard, b.ID)
	t.Plays(b.Owner).Delete(b.ID)
	for _, p := range b.Players {
		t.Plays(p.ID).Delete(b.ID)
	}
	if channel, _ := t.Channels().Get(b.Channel); channel.Board == b.ID {
		channel.Board = 0
		t.saveChannel(b.Channel, channel)
	}
}
