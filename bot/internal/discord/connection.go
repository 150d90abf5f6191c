package discord

import (
	"cmp"
	"context"
	"errors"
	"time"
)

const (
	closeTimeout = 5 * time.Second // well over the second that discordgo sleeps when it closes
	secondClose  = 100 * time.Millisecond
)

var (
	errDeadlock    = errors.New("discordgo is stuck")
	errHandshake   = errors.New("the handshake stalled")
	errSilent      = errors.New("a heartbeat went unanswered")
	errInvalidated = errors.New("the session was invalidated by Discord")
	errClosed      = errors.New("the connection closed")
)

// connection is one websocket of a session, from the dial to its end.
type connection struct {
	*session
	ending
	sock    *socket
	opening chan error // nil once Open has returned
	openErr error
}

// connect runs one connection, and leaves the session ready for another unless it is stuck.
func (s *session) connect(ctx context.Context) ending {
	defer s.permit.done()
	poll(s.ready)
	poll(s.disconnected)
	// The socket outlasts ctx by the moment that it takes to say goodbye.
	lifetime, hangUp := context.WithCancel(context.WithoutCancel(ctx))
	defer hangUp()
	dialed, opening := make(chan *socket, 1), make(chan error, 1)
	go func() { opening <- s.open(lifetime, dialed) }()

	c := connection{session: s, opening: opening}
	select {
	case c.sock = <-dialed:
	case c.openErr = <-opening:
		c.opening = nil
		if c.sock, _ = poll(dialed); c.sock == nil {
			return ending{err: c.openErr}
		}
	case <-ctx.Done():
		return ending{err: ctx.Err()}
	}
	cause := c.watch(ctx)
	if ctx.Err() != nil {
		c.sayGoodbye()
		return ending{err: cause}
	}
	c.sock.Close()
	c.err = cmp.Or(c.awaitRelease(ctx), cause)
	c.invalidated = c.sock.invalidated.Load()
	if c.invalidated && closeCode(c.err) == 0 && !errors.Is(c.err, errDeadlock) {
		c.err = errInvalidated // discordgo saw only that its socket failed
	}
	return c.ending
}

// watch returns when the connection is dead, with the cause.
func (c *connection) watch(ctx context.Context) error {
	t, began := c.gateway.timing, time.Now()
	ticker := time.NewTicker(t.watch)
	defer ticker.Stop()
	defer func() {
		if c.live {
			c.gateway.live.Add(-1)
		}
	}()
	for {
		select {
		case c.openErr = <-c.opening:
			c.opening = nil
		case resumed := <-c.ready:
			c.markLive(resumed)
		case <-c.sock.closed:
			if resumed, ok := poll(c.ready); ok {
				c.markLive(resumed)
			}
			return errClosed
		case <-ticker.C:
			if !c.live && (c.sock.heartbeats.silence() > t.silence || time.Since(began) > 4*t.silence) {
				return errHandshake
			}
			if c.sock.heartbeats.unanswered(t.ack) {
				return errSilent
			}
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (c *connection) markLive(resumed bool) {
	if c.live {
		return
	}
	c.live, c.resumed = true, resumed
	c.permit.done()
	c.gateway.live.Add(1)
	if resumed {
		c.gateway.resumes.Add(1)
	} else {
		c.gateway.identifies.Add(1)
	}
	c.gateway.log.Info("connected to the gateway", "shard", c.shard, "resumed", resumed)
}

// awaitRelease waits for discordgo to let go of a closed socket. Open fails at once unless
// it is deadlocked; if it had succeeded, the read loop reports a disconnect.
func (c *connection) awaitRelease(ctx context.Context) error {
	if c.opening != nil {
		select {
		case c.openErr = <-c.opening:
		case <-time.After(c.gateway.timing.silence / 5):
			return errDeadlock
		}
	}
	if c.openErr != nil {
		return c.openErr
	}
	select {
	case <-c.disconnected:
	case <-time.After(closeTimeout):
		return errDeadlock
	case <-ctx.Done():
		return ctx.Err()
	}
	// A heartbeat that was under way closes the Session again, and would take the next connection with it.
	select {
	case <-c.disconnected:
	case <-time.After(secondClose):
	}
	return nil
}

// sayGoodbye ends the session, so that the bot shows as offline at once.
func (c *connection) sayGoodbye() {
	if !c.live {
		return
	}
	c.sock.maySayGoodbye.Store(true)
	go c.library.Close() // it sleeps for a second after the frame is out
	select {
	case <-c.sock.closed:
	case <-time.After(time.Second):
	}
}
