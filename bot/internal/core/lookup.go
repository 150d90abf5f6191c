package core

import (
	"context"
	"errors"
	"sync"
	"time"

	"mastermind/bot/internal/rights"
)

const (
	lookupTimeout = 4 * time.Second
	// answersShared is how long a crowd shares one answer from Discord.
	answersShared = 5 * time.Second
)

// NoAnswer refuses a request that depends on something which Discord did not tell in time.
const NoAnswer Reason = "no_answer"

// question is something that a transaction needs to know from Discord.
type question struct {
	about topic
	id    uint64
}

type topic uint8

const (
	aboutGuild topic = iota
	aboutChannel
	aboutOverwrites
)

type answer struct {
	guild      rights.Guild
	channel    rights.Channel
	overwrites []rights.Overwrite
	err        error
}

// unasked undoes a transaction that had questions, since none may wait for the network.
type unasked []question

func (unasked) Error() string { return "Discord must be asked first" }

// Guild asks Discord for the server's roles.
func (t *Tx) Guild() (rights.Guild, error) {
	a := t.ask(question{aboutGuild, t.Scope})
	return a.guild, a.err
}

// Channel asks Discord about a channel.
func (t *Tx) Channel(id uint64) (rights.Channel, error) {
	a := t.ask(question{aboutChannel, id})
	return a.channel, a.err
}

// Overwrites asks Discord for those of all the server's channels.
func (t *Tx) Overwrites() ([]rights.Overwrite, error) {
	a := t.ask(question{aboutOverwrites, t.Scope})
	return a.overwrites, a.err
}

// ask notes a question that has not been asked yet. Whatever the transaction then concludes is undone, and it runs again.
func (t *Tx) ask(q question) answer {
	if t.Caller.NoBot {
		return answer{channel: rights.Channel{Unknown: true}}
	}
	a, asked := t.Caller.answers[q]
	if !asked {
		t.unasked, a.err = append(t.unasked, q), NoAnswer
	}
	return a
}

// asking repeats a caller's transaction until it has the answers that it needs.
func (a *App) asking(ctx context.Context, c *Caller, transaction func() error) error {
	for {
		err := transaction()
		questions, open := errors.AsType[unasked](err)
		if !open {
			return err
		}
		lookups := map[question]func() answer{}
		for _, q := range questions {
			if lookups[q] == nil {
				lookups[q] = a.lookUp(ctx, q, c.Fresh)
			}
		}
		if c.answers == nil {
			c.answers = map[question]answer{}
		}
		for q, wait := range lookups {
			c.answers[q] = wait()
		}
	}
}

// lookups is the questions of the last few seconds, each with a function that waits for its answer.
type lookups struct {
	mu     sync.Mutex
	since  time.Time
	recent map[question]func() answer
}

// lookUp starts to ask Discord, unless a recent answer will do.
func (a *App) lookUp(ctx context.Context, q question, fresh bool) (wait func() answer) {
	l := &a.lookups
	l.mu.Lock()
	defer l.mu.Unlock()
	if since := a.Now().Truncate(answersShared); !since.Equal(l.since) {
		l.since, l.recent = since, map[question]func() answer{}
	}
	if wait = l.recent[q]; wait != nil && !fresh {
		return wait
	}
	// Others may come to wait for it, so it outlasts the request that began it.
	wait = sync.OnceValue(func() answer { return a.fetch(context.WithoutCancel(ctx), q) })
	l.recent[q] = wait
	go wait()
	return wait
}

func (a *App) fetch(ctx context.Context, q question) (found answer) {
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	var err error
	switch q.about {
	case aboutGuild:
		found.guild, err = a.Platform.Guild(ctx, q.id)
	case aboutChannel:
		found.channel, err = a.Platform.Channel(ctx, q.id)
	case aboutOverwrites:
		found.overwrites, err = a.Platform.Overwrites(ctx, q.id)
	}
	if err != nil {
		return answer{err: errors.Join(NoAnswer, err)}
	}
	return found
}
