package main

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"golang.org/x/term"
)

// progress shows how far a long operation has come: in place on a terminal, and
// as a line every few seconds in a log. A quick operation shows nothing.
type progress struct {
	out      io.Writer
	label    string
	inPlace  bool
	interval time.Duration

	mu    sync.Mutex
	next  time.Time
	width int // of the line that stands on the terminal
}

func newProgress(out io.Writer, label string) *progress {
	p := &progress{out: out, label: label, interval: 5 * time.Second, next: time.Now().Add(time.Second)}
	if isTerminal(out) {
		p.inPlace, p.interval = true, 100*time.Millisecond
	}
	return p
}

func isTerminal(out io.Writer) bool {
	file, ok := out.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// update takes a total of 0 to mean that it is not known.
func (p *progress) update(done, total int64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	now := time.Now()
	if now.Before(p.next) {
		return
	}
	p.next = now.Add(p.interval)
	line := fmt.Sprintf("%s: %d", p.label, done)
	if total > 0 {
		line = fmt.Sprintf("%s: %d%%", p.label, min(100, 100*done/total))
	}
	if !p.inPlace {
		fmt.Fprintln(p.out, line)
		return
	}
	p.width = max(p.width, len(line))
	fmt.Fprintf(p.out, "\r%-*s", p.width, line)
}

// finish wipes the line from a terminal.
func (p *progress) finish() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.width > 0 {
		fmt.Fprintf(p.out, "\r%*s\r", p.width, "")
	}
}
