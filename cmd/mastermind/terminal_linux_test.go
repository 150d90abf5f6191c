package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

// terminal is a real one. The program gets its device, and the test sits in front.
type terminal struct {
	t             *testing.T
	device, front *os.File
	shown         string
}

func openTerminal(t *testing.T) *terminal {
	front, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	if err != nil {
		t.Skip("there are no terminals:", err)
	}
	t.Cleanup(func() { front.Close() })
	number, numberErr := unix.IoctlGetInt(int(front.Fd()), unix.TIOCGPTN)
	unlockErr := unix.IoctlSetPointerInt(int(front.Fd()), unix.TIOCSPTLCK, 0)
	device, err := os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0)
	if err := errors.Join(numberErr, unlockErr, err); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { device.Close() })
	return &terminal{t: t, device: device, front: front}
}

// start runs the bot, and shows its exit code.
func (s *terminal) start(ctx context.Context) {
	s.shown = ""
	go func() { fmt.Fprintln(s.device, "exit", program{s.device, s.device, s.device}.main(ctx, nil), "<end>") }()
}

func (s *terminal) await(phrase string) {
	s.t.Helper()
	for buffer := make([]byte, 4096); !strings.Contains(s.shown, phrase); {
		n, err := s.front.Read(buffer)
		if s.shown += string(buffer[:n]); err != nil || strings.Contains(s.shown, "<end>") && !strings.Contains(s.shown, phrase) {
			s.t.Fatalf("%q is missing (%v) from:\n%s", phrase, err, s.shown)
		}
	}
}

func (s *terminal) echoes() bool {
	state, err := unix.IoctlGetTermios(int(s.device.Fd()), unix.TCGETS)
	return err == nil && state.Lflag&unix.ECHO != 0
}

func TestTheFirstStartAsksForTheTokenUnseen(t *testing.T) {
	inEmptyFolder(t)
	t.Setenv("INTERACTIONS_ADDR", "127.0.0.1:0")
	t.Setenv("DISCORD_PUBLIC_KEY", strings.Repeat("ab", 32))
	s := openTerminal(t)
	for _, keys := range []string{"wrong\r" + strings.Repeat(sampleToken+"\r", 20), ""} {
		ctx, stop := context.WithCancel(t.Context())
		serveApplication(t, stop)
		t.Setenv("DISCORD_TOKEN", "")
		if s.start(ctx); keys != "" {
			s.await("Paste the token")
			fmt.Fprint(s.front, keys)
		}
		s.await("exit 0")
		asked, linked := strings.Contains(s.shown, "Paste the token"), strings.Contains(s.shown, "client_id=1234")
		if asked != (keys != "") || !linked || strings.Contains(s.shown, sampleToken) || !s.echoes() {
			t.Errorf("echo is %v after:\n%s", s.echoes(), s.shown)
		}
		s.await("<end>")
		if left, err := unix.IoctlGetInt(int(s.device.Fd()), unix.TIOCINQ); left > 0 || err != nil {
			t.Errorf("%d bytes of the pastes are left for the shell: %v", left, err)
		}
	}
}

func TestASignalAtThePromptRestoresTheTerminal(t *testing.T) {
	inEmptyFolder(t)
	serveApplication(t, func() {})
	t.Setenv("DISCORD_TOKEN", "")
	ctx, signal := context.WithCancel(t.Context())
	s := openTerminal(t)
	s.start(ctx)
	s.await("Paste the token")
	during := s.echoes()
	signal()
	s.await("exit 1")
	if left, _ := os.ReadDir("."); during || !s.echoes() || len(left) > 0 {
		t.Errorf("echo was %v and is %v, with the files %v", during, s.echoes(), left)
	}
	fmt.Fprintln(s.front) // ends the read, as the program's exit would
}

func TestProgressOnATerminalRunsThroughSilentWorkAndIsWiped(t *testing.T) {
	s := openTerminal(t)
	p := newProgress(s.device, "Opening")
	s.await("\rOpening... (")
	p.step("Copying")(1, 4)
	s.await("\rCopying: 25% (")
	p.finish()
	fmt.Fprint(s.device, "Done")
	s.await("          \rDone")
}
