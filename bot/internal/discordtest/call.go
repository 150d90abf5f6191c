package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"
)

// The types of interaction.
const (
	typeCommand      = 2
	typeButton       = 3
	typeAutocomplete = 4
	typeModal        = 5
)

// ErrNoResponse is what a person sees as "The application did not respond".
var ErrNoResponse = errors.New("the bot did not respond in time")

// Call is one interaction, and what the bot has made of it.
type Call struct {
	server                     *Server
	id, guild, channel, source uint64
	kind                       int
	ownInstall, hidden         bool
	followUps                  int // guarded by the server's lock
	token                      string
	event                      []byte
	sent                       time.Time

	// The server's lock guards the rest.
	response int    // the type of the first
	original uint64 // the message that the token calls @original
	pending  bool   // it is a placeholder
	created  []uint64
	shown    []Message
	err      error
	changed  chan struct{} // closed and replaced at each change
}

func (s *Server) failedCall(err error) *Call { return &Call{server: s, err: err} }

func (c *Call) start(event fields) {
	s := c.server
	c.sent = time.Now()
	if c.event, c.err = json.Marshal(event); c.err != nil {
		return
	}
	s.locked(func() {
		s.calls[c.token] = c
		if s.opts.Remember == 0 {
			return
		}
		if s.callOrder = append(s.callOrder, c); len(s.callOrder) > s.opts.Remember {
			oldest := s.callOrder[0]
			s.callOrder[0], s.callOrder = nil, s.callOrder[1:]
			delete(s.calls, oldest.token)
			for _, id := range oldest.created {
				delete(s.messages, id)
			}
		}
	})
	c.Repeat()
}

// Repeat delivers the interaction again, as a replay or a load balancer can.
func (c *Call) Repeat() {
	s := c.server
	s.mu.Lock()
	if len(s.endpoints) > 0 {
		defer s.mu.Unlock()
		s.deliver(c)
		return
	}
	sessions := s.sessionsFor(c.guild)
	s.mu.Unlock()
	for _, se := range sessions {
		se.dispatch("INTERACTION_CREATE", c.event)
	}
}

// Answer is Wait, but fails the test on an error. Only the test's goroutine may call it.
func (c *Call) Answer() Message {
	c.server.t.Helper()
	return c.Answers(1)[0]
}

// Answers is like Answer, but waits for n things to be shown: replies, edits and follow-ups.
func (c *Call) Answers(n int) []Message {
	c.server.t.Helper()
	shown, err := c.wait(n)
	if err != nil {
		c.server.t.Fatal(err)
	}
	return shown
}

// Wait returns the first thing that the user is shown, apart from a placeholder.
func (c *Call) Wait() (Message, error) {
	shown, err := c.wait(1)
	if err != nil {
		return Message{}, err
	}
	return shown[0], nil
}

func (c *Call) wait(n int) ([]Message, error) {
	for {
		c.server.mu.Lock()
		shown, responded, changed, err := slices.Clone(c.shown), c.response != 0, c.changed, c.err
		c.server.mu.Unlock()
		left := time.Until(c.sent.Add(patience))
		if !responded {
			left = time.Until(c.sent.Add(c.server.opts.Window))
		}
		switch {
		case len(shown) >= n:
			return shown, nil
		case err != nil:
			return nil, err
		case left <= 0 && !responded:
			return nil, ErrNoResponse
		case left <= 0:
			return nil, fmt.Errorf("the bot showed %d things, not %d", len(shown), n)
		}
		select {
		case <-changed:
		case <-time.After(left):
		}
	}
}

// Shown returns what the user has been shown so far.
func (c *Call) Shown() (shown []Message) {
	c.server.locked(func() { shown = slices.Clone(c.shown) })
	return shown
}

// Deferred reports whether the first response has come, and only asked for time.
func (c *Call) Deferred() (deferred bool) {
	c.server.locked(func() { deferred = c.response == 5 || c.response == 6 })
	return deferred
}

// Thinking reports whether a placeholder is waiting to be filled.
func (c *Call) Thinking() (pending bool) {
	c.server.locked(func() { pending = c.pending })
	return pending
}

func (c *Call) show(m Message) {
	c.shown = append(c.shown, m)
	c.wake()
}

func (c *Call) wake() {
	close(c.changed)
	c.changed = make(chan struct{})
}
