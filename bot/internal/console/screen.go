package console

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

const maxLineBytes = 4096

var errLongLine = errors.New("the line is too long")

// screen is lines in and text out. On a terminal it adds a prompt, line editing
// and history, and keeps a half-typed line whole when a timer posts.
type screen struct {
	out   io.Writer // the editor, while there is one
	plain io.Writer
	lines *bufio.Reader
	color bool

	editor  *term.Terminal // nil unless both ends are a terminal
	display int            // the terminal's descriptor
	restore func()
}

func openScreen(in io.Reader, out io.Writer, complete func(line string) string) *screen {
	s := &screen{out: out, plain: out, lines: bufio.NewReaderSize(in, maxLineBytes), restore: func() {}}
	display, ok := terminalOf(out)
	if !ok || os.Getenv("TERM") == "dumb" || !enableEscapes(display) {
		return s
	}
	s.color = os.Getenv("NO_COLOR") == ""
	file, _ := in.(*os.File)
	keyboard, ok := terminalOf(file)
	if !ok {
		return s
	}
	before, err := term.MakeRaw(keyboard)
	if err != nil {
		return s // plain lines still work
	}
	s.editor = term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{in, out}, "> ")
	s.editor.AutoCompleteCallback = func(line string, position int, pressed rune) (string, int, bool) {
		if pressed != '\t' || line == "" || position != len(line) {
			return "", 0, false
		}
		line = complete(line)
		return line, len(line), true
	}
	s.out, s.display = s.editor, display
	s.restore = func() { _ = term.Restore(keyboard, before) }
	return s
}

func terminalOf(stream io.Writer) (descriptor int, ok bool) {
	file, ok := stream.(*os.File)
	if !ok || file == nil {
		return 0, false
	}
	return int(file.Fd()), term.IsTerminal(int(file.Fd()))
}

// width is where lines should wrap, or 0 if they should not.
func (s *screen) width() int {
	if s.editor == nil {
		return 0
	}
	width, height, err := term.GetSize(s.display)
	if err != nil || width < 20 {
		return 0
	}
	_ = s.editor.SetSize(width, height) // only repaints the prompt
	return width
}

// read returns the next line, or io.EOF at the end of input, on Ctrl-C and when ctx ends.
func (s *screen) read(ctx context.Context, hidden bool) (string, error) {
	type result struct {
		line string
		err  error
	}
	// A read cannot be interrupted, so it is left behind when ctx ends.
	done := make(chan result, 1)
	go func() {
		var r result
		switch {
		case s.editor == nil:
			r.line, r.err = s.readPlain()
		case hidden:
			r.line, r.err = s.editor.ReadPassword("> ")
		default:
			r.line, r.err = s.editor.ReadLine()
		}
		done <- r
	}()
	select {
	case r := <-done:
		return strings.TrimSpace(strings.ToValidUTF8(strings.TrimPrefix(r.line, "\uFEFF"), "\uFFFD")), r.err
	case <-ctx.Done():
		return "", io.EOF
	}
}

func (s *screen) readPlain() (string, error) {
	line, more, err := s.lines.ReadLine()
	if !more {
		return string(line), err
	}
	for more { // an error ends this too, and comes again with the next line
		_, more, _ = s.lines.ReadLine()
	}
	return "", errLongLine
}

// stopEditing wipes the prompt and gives the terminal back.
func (s *screen) stopEditing() {
	if s.editor != nil {
		s.restore()
		s.out = s.plain
		fmt.Fprint(s.out, "\r\x1b[K")
	}
}
