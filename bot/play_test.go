package bot_test

import (
	"bytes"
	"context"
	"io"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"

	"mastermind/bot"
	"mastermind/game"
	"mastermind/storage"
)

// sitting is one run of Play: what is typed, and what must be printed, in order.
type sitting struct {
	mode         game.Mode
	typed, shown []string
}

func TestPlayInTheTerminal(t *testing.T) {
	t.Setenv("LC_ALL", "C")
	for name, sittings := range map[string][]sitting{
		"the menu leads to a game, and its end to another": {{
			typed: []string{"Settings", "Level", "Low", "menu", "1", "abcde", "/stop", "Play again", "exit", "help"},
			shown: []string{"[1] Start", "Exit", "Animals, level low", "started a game", "Must enter 4 letters", "The solution is", "Play again", "started a game", "Goodbye"},
		}},
		"a game is resumed in the next run": {
			{mode: game.Numbers, shown: []string{"· Numbers"}},
			{typed: []string{"Resume", "0011"}, shown: []string{"[1] Resume", "· Numbers", "Repeated Digit"}},
		},
		"one player makes a code, and another breaks it on the keypad": {{
			typed: []string{"/mastermind challenge", "cdat", "/as rival", "rads", "Keypad", "c", "d", "a", "t", "Submit", "Review"},
			shown: []string{"2 correct, 0 in place", "4 correct, 4 in place", "Congratulations", "Saved as"},
		}},
		"a duel is accepted from the other seat": {{
			typed: []string{"/duel @rival classic", "/as rival", "Accept", "Play"},
			shown: []string{"@rival", "duel accepted", "Duel · Classic", "[R]"},
		}},
		"a host is offered the recap, and the answer keeps its numbers": {{
			typed: []string{"/as host", "/moderator on", "/mastermind menu", "1", "Post it here"},
			shown: []string{"[1] Start", "@host", "Shall I post a recap", "[1] Start", "host started a game", "the recap goes to #general"},
		}},
		"a member needs the organiser role": {{
			typed: []string{"/mastermind-setup", "Roles", "@hosts", "", "", "/as rival", "/event create Cup 2h", "/role hosts", "/event create Cup 2h"},
			shown: []string{"Manage Events", "@rival now has the role @hosts", "Event #1"},
		}},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			for _, s := range sittings {
				s.play(t, dir)
			}
		})
	}
}

func (s sitting) play(t *testing.T, dir string) {
	var out, logged strings.Builder
	log := slog.New(slog.NewTextHandler(&logged, &slog.HandlerOptions{Level: slog.LevelWarn}))
	store, err := storage.Open(t.Context(), filepath.Join(dir, "play.db"), log)
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	terminal := bot.Terminal{In: strings.NewReader(strings.Join(s.typed, "\n")), Out: &out, FileDir: dir, Mode: s.mode}
	if err := bot.Play(t.Context(), terminal, store, log); err != nil || logged.Len() > 0 {
		t.Fatalf("got %v, and the log %q", err, &logged)
	}
	rest := out.String()
	for _, phrase := range s.shown {
		var found bool
		if _, rest, found = strings.Cut(rest, phrase); !found {
			t.Fatalf("%q is missing, or out of order, in:\n%s", phrase, &out)
		}
	}
}

// onFullScreen presses keys in a terminal of 80 by 24, each once the screen has the phrase before it.
func onFullScreen(t *testing.T, dir string, script ...string) {
	store, err := storage.Open(t.Context(), filepath.Join(dir, "play.db"), slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	in, keyboard := io.Pipe()
	display, out := io.Pipe()
	defer keyboard.Close()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	go func() {
		out.CloseWithError(bot.Play(ctx, bot.Terminal{In: in, Out: out, FullScreen: true}, store, slog.New(slog.DiscardHandler)))
	}()
	screen := vt.NewEmulator(80, 24)
	go func() { _, _ = io.Copy(io.Discard, screen) }() // its answers to the program's questions
	defer screen.InputPipe().(io.Closer).Close()
	_, _ = screen.WriteString("\x1b[20h") // as a terminal's driver does, a line feed returns the carriage
	buffer := make([]byte, 4096)
	for step := range slices.Chunk(append([]string{"", "\x1b[8;24;80t"}, script...), 2) {
		for !strings.Contains(screen.String(), step[0]) {
			n, err := display.Read(buffer)
			if _, _ = screen.Write(buffer[:n]); err != nil {
				t.Fatalf("%q is missing (%v) from:\n%s", step[0], err, screen)
			}
		}
		go func() { _, _ = io.WriteString(keyboard, step[1]) }()
	}
	if rest, err := io.ReadAll(display); err != nil || !bytes.Contains(rest, []byte("Goodbye")) {
		t.Fatalf("it ended with %v after %q", err, rest)
	}
}

func TestBothModesPlayOneGameWhateverARehearsalHasSet(t *testing.T) {
	t.Setenv("LC_ALL", "C")
	dir := t.TempDir()
	sitting{
		typed: []string{"/start classic length:6", "rrrrrr", "/mastermind-setup", "This channel", "", "", "", "true", "", "", "", "gggggg"},
		shown: []string{"RRRRRR", "twice in a row here"},
	}.play(t, dir)
	onFullScreen(t, dir, "1 guess so far", "\r", "11 guesses left", "gggggg\r", "G  G  G  G  G  G  →", "\x03")
	sitting{typed: []string{"board"}, shown: []string{"RRRRRR", "GGGGGG"}}.play(t, dir)
}
