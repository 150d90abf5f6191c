package console

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

const maxLineBytes = 4096

var (
	errLongLine = errors.New("the line is too long")
	// An arrow key arrives as an escape and a letter, which would be taken for a symbol.
	errEditingKey = errors.New("the line holds an escape sequence")
	// unseen is what a paste or a file may put round a line.
	unseen = strings.NewReplacer("\x1b[200~", "", "\x1b[201~", "", "\uFEFF", "")
)

// input is the lines that are typed or piped in.
type input struct {
	lines    *bufio.Reader
	keyboard *os.File // nil unless they come from a terminal
}

func newInput(in io.Reader) input {
	lines := input{lines: bufio.NewReaderSize(in, maxLineBytes)}
	if file, ok := in.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		lines.keyboard = file
	}
	return lines
}

// read returns the next line, or io.EOF at the end of input and when ctx ends.
func (in input) read(ctx context.Context, hidden bool) (string, error) {
	next := in.readLine
	if hidden && in.keyboard != nil {
		keyboard := int(in.keyboard.Fd())
		before, err := term.GetState(keyboard)
		if err != nil {
			return "", err
		}
		defer func() { _ = term.Restore(keyboard, before) }() // a read that is left behind would leave the echo off
		next = func() ([]byte, error) { return term.ReadPassword(keyboard) }
	}
	type result struct {
		line []byte
		err  error
	}
	// A read cannot be interrupted, so it is left behind when ctx ends.
	done := make(chan result, 1)
	go func() {
		line, err := next()
		done <- result{line, err}
	}()
	select {
	case r := <-done:
		line := strings.TrimSpace(strings.ToValidUTF8(unseen.Replace(string(r.line)), "\uFFFD"))
		if strings.ContainsRune(line, '\x1b') {
			return "", errEditingKey
		}
		return line, r.err
	case <-ctx.Done():
		return "", io.EOF
	}
}

func (in input) readLine() ([]byte, error) {
	line, more, err := in.lines.ReadLine()
	if !more {
		return line, err
	}
	for more { // an error ends this too, and comes again with the next line
		_, more, _ = in.lines.ReadLine()
	}
	return nil, errLongLine
}
