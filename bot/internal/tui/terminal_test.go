package tui_test

import (
	"context"
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/exp/teatest/v2"
	"github.com/charmbracelet/x/vt"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/tui"
	"mastermind/game"
)

func TestAGameInAnEmulatedTerminal(t *testing.T) {
	t.Parallel()
	program := teatest.NewTestModel(t, tui.New(newBot(t, "en"), start(game.Classic)), teatest.WithInitialTermSize(80, 24))
	terminal := vt.NewEmulator(80, 24)
	go func() { _, _ = io.Copy(io.Discard, terminal) }() // its answers to the program's questions
	defer terminal.InputPipe().(io.Closer).Close()
	_, _ = terminal.WriteString("\x1b[20h") // as a terminal's driver does, a line feed returns the carriage
	p := player{t, program.Send, terminal.String}
	await := func(pattern string) {
		t.Helper()
		teatest.WaitFor(t, io.TeeReader(program.Output(), terminal), func([]byte) bool { return regexp.MustCompile(pattern).MatchString(p.screen()) },
			teatest.WithDuration(time.Minute), teatest.WithCheckInterval(5*time.Millisecond))
	}
	await("12 guesses left")
	if !terminal.IsAltScreen() {
		t.Error("the game is not on the alternate screen")
	}
	p.solve(game.Presets()[3], func(guess game.Code) { await(strings.Join(strings.Split(string(guess), ""), "  ") + "  →") })

	terminal.Resize(40, 24)
	program.Send(tea.WindowSizeMsg{Width: 40, Height: 24})
	await(`(?m)^─{40}$[\s\S]*Congratulations[\s\S]*Play again`)

	p.keys("ctrl+c")
	_, _ = io.Copy(terminal, program.FinalOutput(t, teatest.WithFinalTimeout(time.Minute)))
	if terminal.IsAltScreen() || terminal.CursorHidden() {
		t.Error("the terminal is not as it was")
	}
}

// run types bytes as a terminal of 80 by 24 sends them. They end the program once it has drawn its menu.
func run(ctx context.Context, b tui.Bot, last func(keyboard io.Writer)) (string, error) {
	in, keyboard := io.Pipe()
	display, out := io.Pipe()
	defer keyboard.Close()
	ended := make(chan error, 1)
	go func() {
		ended <- tui.Run(ctx, tui.New(b, ""), in, out)
		out.Close()
	}()
	go func() { // again and again, since Bubble Tea's own size for a pipe, which is none, can come later
		for err := error(nil); err == nil; time.Sleep(100 * time.Millisecond) {
			_, err = io.WriteString(keyboard, "\x1b[8;24;80t")
		}
	}()
	var written strings.Builder
	for !strings.Contains(written.String(), "Stats") {
		if _, err := io.CopyN(&written, display, 1); err != nil {
			return written.String(), errors.Join(err, <-ended)
		}
	}
	go last(keyboard)
	_, _ = io.Copy(&written, display)
	return written.String(), <-ended
}

func typing(bytes string) func(io.Writer) {
	return func(keyboard io.Writer) { _, _ = io.WriteString(keyboard, bytes) }
}

func TestEveryEndRestoresTheTerminal(t *testing.T) {
	b := newBot(t, "en")
	broken := b
	broken.Press = func(button string) chat.Reply {
		if action.Parse(button).Action == action.Start {
			panic("on purpose")
		}
		return b.Press(button)
	}
	signalled, signal := context.WithCancel(t.Context())
	defer signal()
	for name, c := range map[string]struct {
		ctx  context.Context
		bot  tui.Bot
		last func(io.Writer)
		want error
	}{
		"Ctrl-C":   {t.Context(), b, typing("\x03"), nil},
		"a signal": {signalled, b, func(io.Writer) { signal() }, nil},
		"a panic":  {t.Context(), broken, typing("\r"), tea.ErrProgramPanic},
	} {
		written, err := run(c.ctx, c.bot, c.last)
		if !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
		for set, reset := range map[string]string{
			ansi.SetModeAltScreenSaveCursor: ansi.ResetModeAltScreenSaveCursor, ansi.HideCursor: ansi.ShowCursor,
			ansi.SetModeMouseButtonEvent: ansi.ResetModeMouseButtonEvent, ansi.SetModeBracketedPaste: ansi.ResetModeBracketedPaste,
		} {
			if at := strings.LastIndex(written, set); at < 0 || !strings.Contains(written[at:], reset) {
				t.Errorf("%s: %q was not sent and then undone", name, set)
			}
		}
	}
}

func TestAnyNoColorTakesTheColoursAway(t *testing.T) {
	t.Setenv("TERM", "xterm")
	colour := regexp.MustCompile(`\x1b\[[\d;]*[34]8;[25];`)
	for value, want := range map[string]bool{"": true, "1": false, "yes": false} {
		t.Setenv("NO_COLOR", value)
		if written, err := run(t.Context(), newBot(t, "en"), typing("q")); err != nil || colour.MatchString(written) != want {
			t.Errorf("NO_COLOR=%s: got %v after %q", value, err, written)
		}
	}
}
