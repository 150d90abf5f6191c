package play

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/storage"
)

// A player taps faster than their keypad is redrawn, so a key's ID may hold a draft that is several taps old. The
// taps are therefore stored, and put in the order of their interactions' IDs, whichever process took them. The
// buttons still carry the draft that they were drawn with, so the stored taps are needed only for a moment.
const (
	tapsLifetime = 15 * time.Minute
	maxTaps      = 32 // of one keypad. Older ones are folded into a draft
	// overtakenWait is how long Submit waits for the last key of a short draft, which another process may be storing.
	overtakenWait = 300 * time.Millisecond
)

// Press is a button of a keypad.
type Press struct {
	Board, Message uint64
	Draft          game.Code // as the keypad showed it
	Drawn          uint64    // the interaction that drew it so
	Key            string    // a symbol's letter or ui.UndoKey, if it is one
}

// Keypad is a board with the start of a guess.
type Keypad struct {
	ui.Board
	Draft game.Code
	// Played is the guess that was submitted from it, if it has not been redrawn or tapped since.
	Played game.Code
}

// Tap adds a key to a draft. Without a key, it empties it.
func Tap(ctx context.Context, a *core.App, c *core.Caller, p Press) (Keypad, error) {
	return core.Update(ctx, a, c, func(t *core.Tx) (Keypad, error) {
		b, err := board.Playable(t, p.Board)
		if err != nil {
			return Keypad{}, err
		}
		pad := Keypad{Board: board.ViewOf(t, b)}
		if !pad.Over() {
			pad.Draft = draftAfter(pad.Rules, storeTap(t, pad.Rules, p, storage.Tap{Interaction: c.Interaction, Key: p.Key}))
		}
		return pad, nil
	})
}

// ReadKeypad returns a keypad as it stood when a button that is no key was pressed.
func ReadKeypad(ctx context.Context, a *core.App, c *core.Caller, p Press) (Keypad, error) {
	return core.View(ctx, a, c, func(t *core.Tx) (Keypad, error) {
		b, err := board.Visible(t, p.Board)
		if err != nil {
			return Keypad{}, err
		}
		stored, _ := t.Taps().Get(p.Message)
		taps := slices.DeleteFunc(withDrawn(stored.List, p), func(tap storage.Tap) bool { return tap.Interaction > max(c.Interaction, p.Drawn) })
		pad := Keypad{Board: board.ViewOf(t, b), Draft: draftAfter(b.Game.Rules(), taps)}
		if last := taps[len(taps)-1]; last.Interaction > p.Drawn {
			pad.Played = last.Played
		}
		return pad, nil
	})
}

// Submit plays a keypad's draft, and returns the code that it tried. A double tap tries the same code again.
func Submit(ctx context.Context, a *core.App, c *core.Caller, p Press) (board.Move, game.Code, error) {
	pad, err := ReadKeypad(ctx, a, c, p)
	if err == nil && pad.Played == "" && !pad.Over() && len(pad.Draft) < pad.Rules.Length {
		time.Sleep(overtakenWait)
		pad, err = ReadKeypad(ctx, a, c, p)
	}
	if err != nil {
		return board.Move{}, "", err
	}
	code := cmp.Or(pad.Played, pad.Draft)
	move, err := board.Change(ctx, a, c, p.Board, func(t *core.Tx, b *core.Board) error {
		storeTap(t, pad.Rules, p, storage.Tap{Interaction: c.Interaction, Played: code})
		return board.Play(t, b, board.Exactly(code))
	})
	if fault, _ := errors.AsType[*game.GuessError](err); fault != nil && fault.Fault == game.AlreadyGuessed {
		p.Key = ""
		if _, err := Tap(ctx, a, c, p); err != nil { // the next taps begin anew, as they would after a guess
			return move, code, err
		}
	}
	return move, code, err
}

// withDrawn adds the draft that a keypad showed, unless a stored tap drew it: then the taps know better.
func withDrawn(taps []storage.Tap, p Press) []storage.Tap {
	return inserted(taps, storage.Tap{Interaction: p.Drawn, Draft: p.Draft})
}

func inserted(taps []storage.Tap, tap storage.Tap) []storage.Tap {
	i, found := slices.BinarySearchFunc(taps, tap, func(a, b storage.Tap) int { return cmp.Compare(a.Interaction, b.Interaction) })
	if found {
		return taps
	}
	return slices.Insert(taps, i, tap)
}

func draftAfter(rules game.Rules, taps []storage.Tap) (draft game.Code) {
	for _, tap := range taps {
		switch tap.Key {
		case "":
			draft = ui.DraftOf(rules, string(tap.Draft))
		case ui.UndoKey:
			draft = draft[:max(0, len(draft)-1)]
		default:
			draft = ui.DraftOf(rules, string(draft)+tap.Key)
		}
	}
	return draft
}

func storeTap(t *core.Tx, rules game.Rules, p Press, tap storage.Tap) []storage.Tap {
	stored, found := t.Taps().Get(p.Message)
	if !found {
		t.Schedule(t.Now.Add(tapsLifetime), storage.DropTaps, p.Message)
	}
	taps := withDrawn(inserted(stored.List, tap), p)
	if old := len(taps) - maxTaps; old > 0 {
		taps[old] = storage.Tap{Interaction: taps[old].Interaction, Draft: draftAfter(rules, taps[:old+1])}
		taps = taps[old:]
	}
	t.Taps().Put(p.Message, storage.Taps{List: taps, Last: t.Now})
	return taps
}

// dropTaps is the work of a timer that forgets a keypad's taps once it has been left alone.
func dropTaps(t *core.Tx, message uint64) error {
	if stored, _ := t.Taps().Get(message); core.Within(t, tapsLifetime, stored.Last) {
		t.Schedule(stored.Last.Add(tapsLifetime), storage.DropTaps, message)
	} else {
		t.Taps().Delete(message)
	}
	return nil
}
