package discord

import (
	"bytes"
	"errors"
	"net"
	"sync"
	"time"
)

const (
	interactionEvent        = "INTERACTION_CREATE"
	renamedInteractionEvent = "interaction_create"
)

var errWithheld = errors.New("the frame was withheld")

// socket lies between discordgo and one gateway connection, above TLS. discordgo
// tells nobody of its heartbeats or identifies, so this is where they are seen, and
// where the frames that would do harm are held back.
type socket struct {
	net.Conn
	closed chan struct{}
	close  func() error

	mu          sync.Mutex
	mayIdentify bool
	invalid     bool // discordgo tried an identify of its own, which it does on opcode 9
	leaving     bool
	heard       time.Time
	firstBeat   time.Time // of those since anything was heard
	lastBeat    time.Time
}

func newSocket(conn net.Conn, mayIdentify bool) *socket {
	s := &socket{Conn: conn, closed: make(chan struct{}), mayIdentify: mayIdentify, heard: time.Now()}
	s.close = sync.OnceValue(func() error {
		close(s.closed)
		// TLS says goodbye before it closes, which a dead peer would hold up.
		go conn.Close()
		return nil
	})
	return s
}

func (s *socket) Close() error { return s.close() }

func (s *socket) Read(p []byte) (int, error) {
	n, err := s.Conn.Read(p)
	if n > 0 {
		s.mu.Lock()
		s.heard, s.firstBeat = time.Now(), time.Time{}
		s.mu.Unlock()
		renameInteractions(p[:n])
	}
	return n, err
}

// renameInteractions gives interactions a name that discordgo does not know, so that
// it hands them on without decoding them, which takes longer than the bot's own reading.
// A name that is missed, as when two reads split it, costs only that time. What a
// player types cannot match, because its quotes are escaped.
func renameInteractions(data []byte) {
	const key = `"t":"`
	for {
		i := bytes.Index(data, []byte(key+interactionEvent+`"`))
		if i < 0 {
			return
		}
		data = data[i+len(key):]
		copy(data, renamedInteractionEvent)
	}
}

// Write relies on the websocket library to write each small frame in one piece.
func (s *socket) Write(p []byte) (int, error) {
	kind := classify(p)
	if !s.allows(kind) {
		s.Close()
		return 0, errWithheld
	}
	if kind == closeFrame {
		defer s.Close()
	}
	return s.Conn.Write(p)
}

func (s *socket) allows(kind frameKind) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch kind {
	case closeFrame:
		// discordgo says goodbye after any fault, and that ends a session that could resume.
		return s.leaving
	case identifyFrame:
		// It also identifies unpaced and without end, until Discord resets the token.
		s.invalid, s.mayIdentify = !s.mayIdentify, false
		return !s.invalid
	case heartbeatFrame:
		if s.lastBeat = time.Now(); s.firstBeat.IsZero() {
			s.firstBeat = s.lastBeat
		}
	}
	return true
}

// silence is how long nothing has been heard.
func (s *socket) silence() time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	return time.Since(s.heard)
}

// unanswered reports whether a heartbeat went without an answer, until the next or for too long.
func (s *socket) unanswered(patience time.Duration) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.firstBeat.IsZero() {
		return false
	}
	// After a pause of this process, two heartbeats can leave together.
	return s.lastBeat.Sub(s.firstBeat) > patience/10 || time.Since(s.firstBeat) > patience
}

func (s *socket) invalidated() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.invalid
}

// leave lets the next goodbye through.
func (s *socket) leave() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.leaving = true
}

type frameKind int

const (
	otherFrame frameKind = iota
	closeFrame
	heartbeatFrame
	identifyFrame
)

// classify reads the start of a client's websocket frame (RFC 6455, section 5.2).
func classify(frame []byte) frameKind {
	const (
		finalText, finalClose = 0x81, 0x88
		longLength            = 0x80 | 126 // masked, and the length takes two more bytes
	)
	if len(frame) > 0 && frame[0] == finalClose {
		return closeFrame
	}
	if len(frame) < 2 || frame[0] != finalText {
		return otherFrame
	}
	header := 2
	if frame[1] == longLength {
		header = 4
	}
	var start [len(`{"op":1,`)]byte
	if len(frame) < header+4+len(start) {
		return otherFrame
	}
	mask, payload := frame[header:header+4], frame[header+4:]
	for i := range start {
		start[i] = payload[i] ^ mask[i%4]
	}
	switch {
	case bytes.Equal(start[:], []byte(`{"op":1,`)):
		return heartbeatFrame
	case bytes.Equal(start[:], []byte(`{"op":2,`)):
		return identifyFrame
	}
	return otherFrame
}
