package discord

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/gorilla/websocket"
)

const (
	promptRetries = 2 // a replayed interaction has only what is left of its three seconds
	maxBackoff    = 30 * time.Second
	steadyAfter   = time.Minute
)

// intentRefused is the close code for a privileged intent that the application lacks.
const intentRefused = 4014

// supervise keeps one shard connected. It resumes a session for as long as that can
// work, and then replaces it.
func (g *Gateway) supervise(ctx context.Context, id int, first permit) error {
	log := g.log.With("shard", id)
	s := newSession(g, id, first)
	for failures := 1; ; failures++ {
		began := time.Now()
		c := s.connect(ctx)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if s.content && closeCode(c.err) == intentRefused {
			log.Warn("Discord refuses the Message Content intent, so Guess by chat is off; mentions, replies and direct messages still work")
			g.contentRefused.Store(true)
		} else if err := fatal(c.err); err != nil {
			return err
		}
		if c.resumed && !c.invalidated || c.live && time.Since(began) > steadyAfter {
			failures = 1
		}
		established := s.established.Load()
		resume, wait := established && c.resumable(), g.backoff(failures)
		if established && c.invalidated && !resume {
			wait = 0 // Discord is up and has said what it wants, and the permit sets the pace
		}
		if c.live && resume {
			log.Info("the gateway connection ended; resuming", "cause", c.err)
		} else {
			log.Warn("the gateway connection failed", "cause", c.err, "resume", resume, "wait", wait)
		}
		if err := pause(ctx, wait); err != nil {
			return err
		}
		if !resume {
			p, err := g.permit(ctx, id)
			if err != nil {
				return err
			}
			s = newSession(g, id, p)
		}
	}
}

func (g *Gateway) backoff(failures int) time.Duration {
	if failures <= promptRetries {
		return 0
	}
	return jitter(min(g.timing.backoff<<min(failures-promptRetries-1, 20), maxBackoff))
}

// ending is how a connection went.
type ending struct {
	err         error
	live        bool // it got as far as READY or RESUMED
	resumed     bool
	invalidated bool // opcode 9 came
}

func (e ending) resumable() bool {
	const notAuthenticated, badSequence, timedOut = 4003, 4007, 4009
	switch code := closeCode(e.err); {
	case errors.Is(e.err, errDeadlock), code == notAuthenticated, code == badSequence, code == timedOut, code == intentRefused:
		return false
	case e.invalidated:
		// Opcode 9 says whether to resume, but discordgo keeps that to itself. So one
		// resume is tried, and if that draws opcode 9 too, the session is over.
		return e.live
	default:
		return true
	}
}

// fatal returns an error for the close codes that reconnecting cannot mend.
func fatal(err error) error {
	switch closeCode(err) {
	case 4004:
		return ErrToken
	case 4010, 4011:
		return fmt.Errorf("%w (%w)", ErrShards, err)
	case 4012, 4013, intentRefused:
		return fmt.Errorf("the gateway refuses this version of the bot, so update it: %w", err)
	}
	return nil
}

func closeCode(err error) int {
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
		return closed.Code
	}
	return 0
}
