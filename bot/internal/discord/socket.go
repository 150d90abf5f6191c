package discord

import (
	"errors"
	"net"
	"sync"
	"sync/atomic"
)

var errWithheld = errors.New("the frame was withheld")

// socket lies between discordgo and one gateway connection, above TLS. It notes the
// heartbeats, and hangs up in place of sending either of two frames that do harm:
//
//   - A goodbye, which discordgo sends after any fault, ends a session that could resume.
//   - A second identify is discordgo's answer to opcode 9, "invalid session". It would
//     send those unpaced and without end, until Discord resets the token.
type socket struct {
	net.Conn
	heartbeats heartbeats
	closing    sync.Once
	closed     chan struct{}

	maySayGoodbye atomic.Bool // the bot is stopping
	mayIdentify   atomic.Bool // once, and only for a new session
	invalidated   atomic.Bool // an identify was withheld, so opcode 9 has come
}

func newSocket(conn net.Conn, mayIdentify bool) *socket {
	s := &socket{Conn: conn, closed: make(chan struct{})}
	s.mayIdentify.Store(mayIdentify)
	s.heartbeats.hear()
	return s
}

func (s *socket) Read(p []byte) (int, error) {
	n, err := s.Conn.Read(p)
	if n > 0 {
		s.heartbeats.hear()
		renameEvents(p[:n])
	}
	return n, err
}

// Write relies on the websocket library to write each small frame in one piece.
func (s *socket) Write(frame []byte) (int, error) {
	switch classify(frame) {
	case heartbeatFrame:
		s.heartbeats.beat()
	case identifyFrame:
		if !s.mayIdentify.Swap(false) {
			s.invalidated.Store(true)
			s.Close()
			return 0, errWithheld
		}
	case closeFrame:
		defer s.Close()
		if !s.maySayGoodbye.Load() {
			return 0, errWithheld
		}
	}
	return s.Conn.Write(frame)
}

// Close does not wait: TLS says goodbye before it closes, which a dead peer would hold up.
func (s *socket) Close() error {
	s.closing.Do(func() {
		close(s.closed)
		go s.Conn.Close()
	})
	return nil
}
