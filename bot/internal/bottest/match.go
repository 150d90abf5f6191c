package bottest

import (
	"slices"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/discordtest"
	"mastermind/game"
	"mastermind/game/solver"
	"mastermind/storage"
)

// Match is a board that a test plays, knowing its secret.
type Match struct {
	w      *World
	User   discordtest.User
	ID     uint64
	Rules  game.Rules
	Secret game.Code
	Tried  []game.Code
	Last   discordtest.Message
	listed []game.Code // by codes
}

// Start types /mastermind start.
func (w *World) Start(u discordtest.User, options ...any) *Match {
	w.T.Helper()
	return w.Follow(u, u.Slash("mastermind start", options...).Answer())
}

// Follow takes up the running board that a message shows.
func (w *World) Follow(u discordtest.User, shown discordtest.Message) *Match {
	w.T.Helper()
	for _, button := range shown.Buttons() {
		if id := action.Parse(button.CustomID); id.Action == action.Keypad || id.Action == action.Submit {
			m := &Match{w: w, User: u, ID: id.ID(0), Last: shown}
			record := m.Record()
			m.Rules, m.Secret = game.Rules(record.Rules), record.Secret
			for _, move := range record.Moves {
				m.Tried = append(m.Tried, move.Guess)
			}
			return m
		}
	}
	w.T.Fatalf("no running board in:\n%s", Plain(shown))
	return nil
}

// Record reads what is stored of it.
func (m *Match) Record() (b storage.Board) {
	m.w.View(m.User.Scope(), func(tx *storage.Tx) { b, _ = tx.Boards().Get(m.ID) })
	return b
}

// Rig swaps the secret of a board that has no guess yet, for a test that needs the same game each time.
func (m *Match) Rig(secret game.Code) *Match {
	record := m.Record()
	record.Secret, m.Secret = secret, secret
	m.w.Check(m.w.Store.Update(m.w.T.Context(), m.User.Scope(), func(tx *storage.Tx) error {
		tx.Boards().Put(m.ID, record)
		return nil
	}))
	return m
}

// By hands the board to another player.
func (m *Match) By(u discordtest.User) *Match {
	m.User = u
	return m
}

// Guess types a guess that must count.
func (m *Match) Guess(code game.Code) discordtest.Message {
	m.w.T.Helper()
	m.Last, m.Tried = m.User.Slash("guess", "code", string(code)).Answer(), append(m.Tried, code)
	if buttons := m.Last.Buttons(); len(buttons) > 0 && buttons[0].CustomID == action.Guess.ID(action.IDArg(m.ID), string(code)) {
		// In this player's language the letters could be initials too.
		m.Last = m.User.PressID(m.Last, buttons[0].CustomID).Answer()
	}
	if got := len(m.Record().Moves); got != len(m.Tried) {
		m.w.T.Fatalf("%s did not count:\n%s", code, Plain(m.Last))
	}
	return m.Last
}

// codes lists the possible secrets once, since there can be tens of thousands.
func (m *Match) codes() []game.Code {
	if m.listed == nil {
		m.listed = m.Rules.Codes()
	}
	return m.listed
}

// Wrong returns an untried guess that does not win.
func (m *Match) Wrong() game.Code {
	codes := m.codes()
	return codes[slices.IndexFunc(codes, func(code game.Code) bool {
		return !m.Rules.Wins(m.Rules.Score(m.Secret, code)) && !slices.Contains(m.Tried, code)
	})]
}

// fitting returns the first guess that fits every clue so far.
func (m *Match) fitting() game.Code {
	codes := m.codes()
	return codes[slices.IndexFunc(codes, func(code game.Code) bool {
		return !slices.ContainsFunc(m.Tried, func(tried game.Code) bool { return m.Rules.Score(code, tried) != m.Rules.Score(m.Secret, tried) })
	})]
}

// Miss makes so many wrong guesses.
func (m *Match) Miss(times int) *Match {
	m.w.T.Helper()
	for range times {
		m.Guess(m.Wrong())
	}
	return m
}

// Win types the secret.
func (m *Match) Win() discordtest.Message {
	m.w.T.Helper()
	return m.Guess(m.Secret)
}

// Solve plays carefully to the end.
func (m *Match) Solve() discordtest.Message {
	m.w.T.Helper()
	for m.Record().Ended == 0 {
		m.Guess(m.fitting())
	}
	return m.Last
}

// Tap enters a draft on a keypad.
func Tap(u discordtest.User, keypad discordtest.Message, draft game.Code) discordtest.Message {
	for _, letter := range draft {
		keypad = u.Press(keypad, string(letter)).Answer()
	}
	return keypad
}

// Tool presses one of the buttons that lie under a keypad's More.
func Tool(u discordtest.User, keypad discordtest.Message, label string) *discordtest.Call {
	return u.Press(u.Press(keypad, "More").Answer(), label)
}

// GiveUp stops a ranked board, which asks first.
func GiveUp(u discordtest.User) *discordtest.Call {
	return u.Press(u.Slash("mastermind stop").Answer(), "Yes, give up")
}

// CopyCoach plays a classic board with the coach's moves, at a person's pace.
func (w *World) CopyCoach(m *Match, secret game.Code) {
	w.T.Helper()
	rules, err := game.Preset(game.Classic, game.High)
	w.Check(err)
	coach, err := solver.New(rules)
	w.Check(err)
	var turns []game.Turn
	for m.Rig(secret); !slices.Contains(m.Tried, secret); {
		guess := coach.Suggest(turns)
		w.SetClock(w.Now().Add(20 * time.Second))
		m.Guess(guess)
		turns = append(turns, game.Turn{Guess: guess, Clue: rules.Score(secret, guess)})
	}
}
