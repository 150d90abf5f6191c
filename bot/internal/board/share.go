package board

import (
	"mastermind/bot/internal/core"
)

// AlreadyPosted refuses to show a channel the same thing twice.
const AlreadyPosted core.Reason = "already_posted"

// PostOnce sets the flag that says that something about a finished board has been posted, and refuses if it was set.
func PostOnce(t *core.Tx, id uint64, flag func(*core.Board) (posted *bool, applies bool)) (*core.Board, error) {
	b, err := Playable(t, id)
	if err != nil {
		return nil, err
	}
	posted, applies := flag(b)
	switch {
	case !applies || !b.Game.Over():
		return nil, NotFinished
	case *posted:
		return nil, AlreadyPosted
	}
	if err := Settle(t, b); err != nil {
		return nil, err
	}
	*posted = true
	Save(t, b)
	return b, nil
}
