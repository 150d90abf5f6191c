package tui_test

import (
	"context"
	"io"
	"log/slog"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"mastermind/bot"
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/console"
	"mastermind/bot/internal/text"
	"mastermind/bot/internal/tui"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/storage"
)

// failing is a log in which nothing may be written.
type failing struct{ t *testing.T }

func (f failing) Write(line []byte) (int, error) {
	f.t.Errorf("logged: %s", line)
	return len(line), nil
}

// newBot is the real bot, on a file of its own.
func newBot(t *testing.T, locale string) tui.Bot {
	log := slog.New(slog.NewTextHandler(failing{t}, &slog.HandlerOptions{Level: slog.LevelWarn}))
	store, err := storage.Open(t.Context(), filepath.Join(t.TempDir(), "play.db"), log)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { store.Close() })
	server := console.New(nil, io.Discard, "")
	router := bot.NewParts(store, server, time.Now, log).Router
	clock := time.Now()
	now := func() time.Time { clock = clock.Add(time.Second); return clock } // the player is never hasty
	return tui.Bot{Now: now, Mention: console.Mention, Language: text.Load().For(locale), Press: func(button string) chat.Reply {
		r := server.FullScreenPress(button)
		r.Locale, r.GuildLocale, r.User.Name = locale, locale, "ada"
		return router.Handle(context.Background(), r)
	}}
}

// player knows only what is on the screen.
type player struct {
	t      *testing.T
	send   func(tea.Msg)
	screen func() string
}

func sitDown(t *testing.T, b tui.Bot, opening string) player {
	m := tui.New(b, opening)
	m.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	return player{t, func(msg tea.Msg) { m.Update(msg) }, func() string { return ansi.Strip(m.View().Content) }}
}

// longGame opens a game that a few guesses will not win by chance.
func longGame(t *testing.T) player {
	return sitDown(t, newBot(t, "en"), action.StartSized.ID("animals", "high", "6", "12", "1", "0", "0"))
}

func start(mode game.Mode) string { return action.Start.ID(string(mode), string(game.High)) }

var namedKeys = map[string]tea.KeyPressMsg{
	"enter": {Code: tea.KeyEnter}, "backspace": {Code: tea.KeyBackspace}, "delete": {Code: tea.KeyDelete}, "esc": {Code: tea.KeyEscape},
	"tab": {Code: tea.KeyTab}, "space": {Code: tea.KeySpace, Text: " "}, "home": {Code: tea.KeyHome}, "end": {Code: tea.KeyEnd},
	"left": {Code: tea.KeyLeft}, "right": {Code: tea.KeyRight}, "up": {Code: tea.KeyUp}, "down": {Code: tea.KeyDown},
	"pgup": {Code: tea.KeyPgUp}, "pgdown": {Code: tea.KeyPgDown},
	"ctrl+x": {Code: 'x', Mod: tea.ModCtrl}, "ctrl+u": {Code: 'u', Mod: tea.ModCtrl}, "ctrl+c": {Code: 'c', Mod: tea.ModCtrl},
}

// keys presses each word that names a key, and types the others.
func (p player) keys(words string) player {
	for word := range strings.FieldsSeq(words) {
		if key, named := namedKeys[word]; named {
			p.send(key)
			continue
		}
		for _, r := range word {
			p.send(tea.KeyPressMsg{Code: r, Text: string(r)})
		}
	}
	return p
}

// click presses a button of the mouse on the last place that shows a text.
func (p player) click(button tea.MouseButton, text string) player {
	p.t.Helper()
	for y, line := range slices.Backward(strings.Split(p.screen(), "\n")) {
		if before, _, found := strings.Cut(line, text); found {
			p.send(tea.MouseClickMsg{X: utf8.RuneCountInString(before), Y: y, Button: button})
			return p
		}
	}
	p.t.Fatalf("%q is not on the screen:\n%s", text, p.screen())
	return p
}

func (p player) choose(labels ...string) player {
	p.t.Helper()
	for _, label := range labels {
		p.click(tea.MouseLeft, " "+label+" ")
	}
	return p
}

func (p player) sees(phrases ...string) player {
	p.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(p.screen(), phrase) {
			p.t.Fatalf("%q is not on the screen:\n%s", phrase, p.screen())
		}
	}
	return p
}

func (p player) seesNo(phrases ...string) player {
	p.t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(p.screen(), phrase) {
			p.t.Fatalf("%q is on the screen:\n%s", phrase, p.screen())
		}
	}
	return p
}

var box = regexp.MustCompile(`([│┃║]) (.) [│┃║]`)

// entry has a dot for a gap, and a small letter for a held peg that the cursor is not on.
func (p player) entry() (entry string) {
	for _, m := range box.FindAllStringSubmatch(p.screen(), -1) {
		if m[1] == "║" {
			m[2] = strings.ToLower(m[2])
		}
		entry += strings.Replace(m[2], " ", ".", 1)
	}
	return entry
}

func (p player) hasEntered(want string) player {
	p.t.Helper()
	if got := p.entry(); got != want {
		p.t.Fatalf("the entry is %q, want %q:\n%s", got, want, p.screen())
	}
	return p
}

var verdict = regexp.MustCompile(`Score is \d|\d correct, \d in place|\d bulls?, \d cows?|\d black, \d white|(?:(?:black|white|empty), ){3,4}(?:black|white|empty)`)

// solve guesses codes that fit the first verdict on the screen. It calls settle after each, with the guess.
func (p player) solve(rules game.Rules, settle func(game.Code)) player {
	p.t.Helper()
	r, possible := ui.Renderer{Language: text.Load().For("en")}, rules.Codes()
	for !strings.Contains(p.screen(), "The solution is") {
		guess := possible[len(possible)/3]
		p.keys(strings.ToLower(string(guess)) + " enter")
		settle(guess)
		said := verdict.FindString(p.screen())
		if possible = slices.DeleteFunc(possible, func(secret game.Code) bool { return r.Verdict(rules, rules.Score(secret, guess)) != said }); len(possible) == 0 {
			p.t.Fatalf("no code fits %q:\n%s", said, p.screen())
		}
	}
	return p.sees("Congratulations")
}
