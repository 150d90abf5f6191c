package main

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"golang.org/x/term"
)

const (
	terminalDelay, terminalInterval = 300 * time.Millisecond, 100 * time.Millisecond
	logDelay, logInterval           = time.Second, 5 * time.Second
)

// progress shows how far a long operation has come: in place on a terminal, and
// as a line every few seconds in a log. A quick operation shows nothing.
type progress struct {
	out   io.Writer
	began time.Time

	mu          sync.Mutex
	label       string
	done, total int64
	nextLine    time.Time   // in a log
	redraw      *time.Timer // on a terminal, where the clock runs on through work that cannot be counted
	width       int         // of the line that stands there
}

// newProgress begins the first step. The caller must call finish.
func newProgress(out io.Writer, label string) *progress {
	p := &progress{out: out, began: time.Now(), nextLine: time.Now().Add(logDelay)}
	p.step(label)
	return p
}

func isTerminal(out io.Writer) bool {
	file, ok := out.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// step begins another, also after finish. It is a storage.Steps.
func (p *progress) step(label string) func(done, total int64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.label, p.done, p.total = label, 0, 0
	if p.redraw == nil && isTerminal(p.out) {
		p.redraw = time.AfterFunc(time.Until(p.began.Add(terminalDelay)), p.draw)
	}
	return p.update
}

// update takes a total of 0 to mean that it is not known.
func (p *progress) update(done, total int64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.done, p.total = done, total
	if now := time.Now(); p.redraw == nil && !now.Before(p.nextLine) {
		p.nextLine = now.Add(logInterval)
		fmt.Fprintln(p.out, p.line())
	}
}

func (p *progress) line() string {
	switch {
	case p.total == 0:
		return p.label + "..."
	case p.done >= p.total: // the disk may still have much to do
		return p.label + ": finishing"
	}
	return fmt.Sprintf("%s: %d%%", p.label, 100*p.done/p.total)
}

func (p *progress) draw() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.redraw == nil {
		return
	}
	line := fmt.Sprintf("%s (%v)", p.line(), time.Since(p.began).Truncate(time.Second))
	p.width = max(p.width, len(line))
	fmt.Fprintf(p.out, "\r%-*s", p.width, line)
	p.redraw.Reset(terminalInterval)
}

// finish wipes the line from a terminal.
func (p *progress) finish() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.width > 0 {
		fmt.Fprintf(p.out, "\r%*s\r", p.width, "")
	}
	p.redraw, p.width = nil, 0
}
