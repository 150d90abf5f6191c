package board

import (
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/storage"
)

// StartShared begins a game in the caller's channel, if its house rules let them.
func StartShared(t *core.Tx, record storage.Board) (ui.Opened, error) {
	if err := MayStart(t, false); err != nil {
		return ui.Opened{}, err
	}
	b, err := DealShared(t, record)
	if err != nil {
		return ui.Opened{}, err
	}
	// A player who had turned to the channel's game stays with the channel.
	var turned bool
	core.AddMember(t, t.Caller.Person(), func(m *storage.Member) {
		for _, open := range m.OpenBoards {
			if open.Channel == b.Channel {
				turned = IsShared(t, open)
			}
		}
	})
	if turned {
		MakeCurrent(t, b)
	}
	return ui.Opened{Board: ViewOf(t, b), Elsewhere: Elsewhere(t)}, nil
}

// Elsewhere reports whether the caller's typed guesses go to a private board, and not to the channel's game.
func Elsewhere(t *core.Tx) bool {
	b, usable := LastOpened(t)
	return usable && !b.Kind.Shared && !b.Kind.Ranked // of a ranked one, they will be asked
}

// DealShared makes a new game its channel's.
func DealShared(t *core.Tx, record storage.Board) (*core.Board, error) {
	b, err := deal(t, record)
	if err != nil {
		return nil, err
	}
	channel, _ := t.Channels().Get(b.Channel)
	channel.Board = b.ID
	SaveChannel(t, b.Channel, channel)
	return b, nil
}

// NewRecord begins the record of a game that the caller starts here.
func NewRecord(t *core.Tx, kind storage.BoardKind, rules game.Rules) storage.Board {
	c := t.Caller
	return storage.Board{Kind: kind, Rules: storage.Rules(rules), Channel: c.Channel, Owner: c.Player, OwnerName: c.Name}
}

// OpenPrivate deals the caller a board, and makes it their current one.
func OpenPrivate(t *core.Tx, record storage.Board) (ui.Opened, error) {
	b, err := deal(t, record)
	if err != nil {
		return ui.Opened{}, err
	}
	MakeCurrent(t, b)
	return ui.Opened{Board: ViewOf(t, b)}, nil
}

// Resume returns a board that was there already. A running one becomes the caller's current one.
func Resume(t *core.Tx, b *core.Board) ui.Opened {
	if !b.Game.Over() {
		MakeCurrent(t, b)
	}
	return ui.Opened{Board: ViewOf(t, b), Resumed: true}
}

// ResumeInstead is Resume, for a request that may have been for a different game.
func ResumeInstead(t *core.Tx, b *core.Board, different bool) ui.Opened {
	opened := Resume(t, b)
	opened.Instead = different
	return opened
}

// GuessesOf leaves out the clues, as a record does.
func GuessesOf(turns []game.Turn) (guesses []game.Code) {
	for _, turn := range turns {
		guesses = append(guesses, turn.Guess)
	}
	return guesses
}
