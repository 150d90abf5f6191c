package bottest

import (
	"context"
	"log/slog"
	"sync"
)

// ErrorLog keeps what the bot logs as an error.
type ErrorLog struct {
	slog.Handler
	mu    sync.Mutex
	lines []string
}

// Enabled leaves out all but errors.
func (*ErrorLog) Enabled(_ context.Context, level slog.Level) bool { return level >= slog.LevelError }

// Handle keeps one line.
func (l *ErrorLog) Handle(_ context.Context, r slog.Record) error {
	line := r.Message
	r.Attrs(func(a slog.Attr) bool { line += " " + a.String(); return true })
	l.mu.Lock()
	defer l.mu.Unlock()
	l.lines = append(l.lines, line)
	return nil
}

// Take returns the errors logged so far, which then do not fail the test.
func (l *ErrorLog) Take() []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	taken := l.lines
	l.lines = nil
	return taken
}
