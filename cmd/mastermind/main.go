// Mastermind runs the code-breaking game as a Discord bot, or in a terminal.
// Run it with --help for its commands and settings.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"syscall"
)

// The exit codes, beside 0.
const (
	exitFailure = 1
	exitUsage   = 2
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the program at once
	os.Exit(program{os.Stdin, os.Stdout, os.Stderr}.main(ctx, os.Args[1:]))
}

// program is one run of the binary. Results go to stdout; logs, progress and errors to stderr.
type program struct {
	stdin          io.Reader
	stdout, stderr io.Writer
}

// main carries out a command line and returns the exit code.
func (p program) main(ctx context.Context, args []string) int {
	command, err := p.dispatch(ctx, args)
	if err == nil {
		return 0
	}
	if ctx.Err() != nil && errors.Is(err, context.Canceled) {
		err = errors.New("interrupted")
	}
	fmt.Fprintln(p.stderr, "mastermind:", err)
	if _, ok := errors.AsType[usageError](err); ok {
		fmt.Fprintf(p.stderr, "See: %s --help\n", command)
		return exitUsage
	}
	return exitFailure
}

func (p program) logger(level slog.Level) *slog.Logger {
	return slog.New(slog.NewTextHandler(p.stderr, &slog.HandlerOptions{Level: level}))
}
