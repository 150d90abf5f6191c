package storage

import (
	"context"

	"mastermind/storage/internal/kv"
)

// progressStep is the number of records between two calls of a progress function.
const progressStep = 1000

// Steps is told as each step of a long operation begins, and returns the progress function for it. It may be nil.
type Steps func(name string) (progress func(done, total int64))

func (s Steps) begin(name string) func(done, total int64) {
	if s == nil {
		return func(_, _ int64) {}
	}
	return s(name)
}

// walk makes a step of an engine's next Walk.
func (s Steps) walk(name string, engine kv.Engine) kv.Engine {
	return countedEngine{engine, s.begin(name)}
}

type countedEngine struct {
	kv.Engine
	progress func(done, total int64)
}

func (e countedEngine) Walk(ctx context.Context, visit func(kv.Record, int64) error) error {
	var done int64
	return e.Engine.Walk(ctx, func(r kv.Record, total int64) error {
		if done++; done%progressStep == 0 || done == total {
			e.progress(done, total)
		}
		return visit(r, total)
	})
}
