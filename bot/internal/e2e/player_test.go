package e2e

import (
	"slices"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/discordtest"
	"mastermind/game"
	"mastermind/storage"
)

// match is a board that a test plays, knowing its secret.
type match struct {
	w      *world
	user   user
	id     uint64
	rules  game.Rules
	secret game.Code
	tried  []game.Code
	last   message
	listed []game.Code // by codes
}

// start types /mastermind start.
func (w *world) start(u user, options ...any) *match {
	w.t.Helper()
	return w.follow(u, u.Slash("mastermind start", options...).Answer())
}

// follow takes up the running board that a message shows.
func (w *world) follow(u user, shown message) *match {
	w.t.Helper()
	for _, button := range shown.Buttons() {
		if id := action.Parse(button.CustomID); id.Action == action.Keypad || id.Action == action.Submit {
			m := &match{w: w, user: u, id: id.ID(0), last: shown}
			record := m.record()
			m.rules, m.secret = game.Rules(record.Rules), record.Secret
			for _, move := range record.Moves {
				m.tried = append(m.tried, move.Guess)
			}
			return m
		}
	}
	w.t.Fatalf("no running board in:\n%s", plain(shown))
	return nil
}

func (m *match) record() (b storage.Board) {
	m.w.view(m.user.Scope(), func(tx *storage.Tx) { b, _ = tx.Boards().Get(m.id) })
	return b
}

// rig swaps the secret of a board that has no guess yet, for a test that needs the same game each time.
func (m *match) rig(secret game.Code) *match {
	record := m.record()
	record.Secret, m.secret = secret, secret
	m.w.check(m.w.store.Update(m.w.t.Context(), m.user.Scope(), func(tx *storage.Tx) error {
		tx.Boards().Put(m.id, record)
		return nil
	}))
	return m
}

// by hands the board to another player.
func (m *match) by(u user) *match {
	m.user = u
	return m
}

// guess types a guess that must count.
func (m *match) guess(code game.Code) message {
	m.w.t.Helper()
	m.last, m.tried = m.user.Slash("guess", "code", string(code)).Answer(), append(m.tried, code)
	if buttons := m.last.Buttons(); len(buttons) > 0 && buttons[0].CustomID == action.Guess.ID(action.IDArg(m.id), string(code)) {
		// In this player's language the letters could be initials too.
		answer := m.user.PressID(m.last, buttons[0].CustomID)
		m.last = answer.Answer()
		if len(m.last.Embeds) == 0 {
			m.last = answer.Answers(2)[1]
		}
	}
	if got := len(m.record().Moves); got != len(m.tried) {
		m.w.t.Fatalf("%s did not count:\n%s", code, plain(m.last))
	}
	return m.last
}

// codes lists the possible secrets once, since there can be tens of thousands.
func (m *match) codes() []game.Code {
	if m.listed == nil {
		m.listed = m.rules.Codes()
	}
	return m.listed
}

// wrong returns an untried guess that does not win.
func (m *match) wrong() game.Code {
	codes := m.codes()
	return codes[slices.IndexFunc(codes, func(code game.Code) bool {
		return !m.rules.Wins(m.rules.Score(m.secret, code)) && !slices.Contains(m.tried, code)
	})]
}

// fitting returns the first guess that fits every clue so far.
func (m *match) fitting() game.Code {
	codes := m.codes()
	return codes[slices.IndexFunc(codes, func(code game.Code) bool {
		return !slices.ContainsFunc(m.tried, func(tried game.Code) bool { return m.rules.Score(code, tried) != m.rules.Score(m.secret, tried) })
	})]
}

// miss makes so many wrong guesses.
func (m *match) miss(times int) *match {
	m.w.t.Helper()
	for range times {
		m.guess(m.wrong())
	}
	return m
}

// win types the secret.
func (m *match) win() message {
	m.w.t.Helper()
	return m.guess(m.secret)
}

// solve plays carefully to the end.
func (m *match) solve() message {
	m.w.t.Helper()
	for m.record().Ended == 0 {
		m.guess(m.fitting())
	}
	return m.last
}

// tap enters a draft on a keypad.
func tap(u user, keypad message, draft game.Code) message {
	for _, letter := range draft {
		keypad = u.Press(keypad, string(letter)).Answer()
	}
	return keypad
}

// giveUp stops a ranked board, which asks first.
func giveUp(u user) *discordtest.Call {
	return u.Press(u.Slash("mastermind stop").Answer(), "Yes, give up")
}
