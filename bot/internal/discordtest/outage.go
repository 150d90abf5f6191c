package discordtest

import (
	"strconv"
	"time"
)

// Handshake is a way for a new gateway connection to go wrong.
type Handshake int

// The ways.
const (
	NoHello           Handshake = iota + 1 // nothing is ever sent
	NoReady                                // nothing follows Hello
	ReconnectForHello                      // opcode 7 comes first
	ReconnectForReady                      // opcode 7 answers the identify or resume
	AckForReady                            // opcode 11 does
	InvalidSession                         // opcode 9 does
)

// Spoil queues handshakes for the next connections.
func (s *Server) Spoil(next ...Handshake) {
	s.locked(func() { s.gateway.spoiled = append(s.gateway.spoiled, next...) })
}

// Drop cuts every gateway connection. The sessions can be resumed.
func (s *Server) Drop() { s.disturb(false, func(p *peer) { p.conn.Close() }) }

// Expire cuts every gateway connection, and ends the sessions.
func (s *Server) Expire() { s.disturb(true, func(p *peer) { p.conn.Close() }) }

// Mute leaves every gateway connection open, but sends nothing more on it.
func (s *Server) Mute() { s.disturb(false, func(p *peer) { p.muted.Store(true) }) }

// AskReconnect sends opcode 7.
func (s *Server) AskReconnect() { s.disturb(false, func(p *peer) { p.op(7, "null") }) }

// Invalidate sends opcode 9.
func (s *Server) Invalidate(resumable bool) {
	s.disturb(!resumable, func(p *peer) { p.op(9, strconv.FormatBool(resumable)) })
}

// CloseWith closes every gateway connection with a code. The sessions can be resumed.
func (s *Server) CloseWith(code int) { s.disturb(false, func(p *peer) { p.closeWith(code) }) }

// Refuse is CloseWith, for every later connection too, until a call with 0.
func (s *Server) Refuse(code int) {
	s.locked(func() { s.gateway.refuse = code })
	if code != 0 {
		s.CloseWith(code)
	}
}

// RefuseContent ends the sessions, and refuses the intent MessageContent whatever the application's flags say.
func (s *Server) RefuseContent() {
	s.locked(func() { s.gateway.noContent = true })
	s.disturb(true, func(p *peer) { p.closeWith(4014) })
}

// Revoke makes Token worthless.
func (s *Server) Revoke() {
	s.locked(func() { s.revoked = true })
	s.CloseWith(4004)
}

// LimitIdentifies leaves so many identifies, until the budget is reset.
func (s *Server) LimitIdentifies(remaining int, resetAfter time.Duration) {
	s.locked(func() { s.gateway.budget, s.gateway.budgetResets = remaining, time.Now().Add(resetAfter) })
}

func (s *Server) disturb(endSessions bool, do func(*peer)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, se := range s.gateway.sessions {
		se.peer.Store(nil)
	}
	if endSessions {
		s.gateway.sessions = nil
	}
	for p := range s.gateway.peers {
		do(p)
	}
}
