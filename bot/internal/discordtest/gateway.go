package discordtest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

const (
	dailyIdentifies = 1000
	replayLength    = 1024
)

// GatewayStats counts what bots have done on the gateway.
type GatewayStats struct {
	Dials, Identifies, Resumes int
	ResumeDials                int // the dials that went to resume_gateway_url
	Goodbyes                   int // sessions that a bot ended with a normal closure
	Live                       int // sessions that are connected now
	Intents                    int // of the latest identify
}

type gateway struct {
	stats        GatewayStats
	peers        map[*peer]bool
	sessions     []*session
	spoiled      []Handshake
	refuse       int
	noContent    bool
	budget       int
	budgetResets time.Time
	identified   time.Time
}

// Gateway returns the counts so far.
func (s *Server) Gateway() GatewayStats {
	s.mu.Lock()
	defer s.mu.Unlock()
	stats := s.gateway.stats
	for _, se := range s.gateway.sessions {
		if se.peer.Load() != nil {
			stats.Live++
		}
	}
	return stats
}

// sessionsFor needs the lock. Every session of a shard gets its events.
func (s *Server) sessionsFor(guild uint64) []*session {
	return slices.DeleteFunc(slices.Clone(s.gateway.sessions), func(se *session) bool {
		return int(guild>>22)%se.count != se.shard
	})
}

func (s *Server) socketURL(purpose string) string {
	return "ws" + strings.TrimPrefix(s.http.URL, "http") + "/socket/" + purpose
}

func (g *gateway) remaining() int {
	if !g.budgetResets.After(time.Now()) {
		g.budget, g.budgetResets = dailyIdentifies, time.Now().Add(24*time.Hour)
	}
	return g.budget
}

func (s *Server) gatewayInfo(request) (any, *refusal) {
	remaining := s.gateway.remaining()
	return fields{"url": s.socketURL("identify"), "shards": s.opts.Shards, "session_start_limit": fields{
		"total": dailyIdentifies, "remaining": remaining, "reset_after": time.Until(s.gateway.budgetResets).Milliseconds(), "max_concurrency": max(s.opts.Concurrency, 1),
	}}, nil
}

type greeting struct {
	Token   string
	Intents int
	Shard   [2]int
	Session string `json:"session_id"`
	Seq     int
}

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer conn.Close()
	p := &peer{conn: conn}
	spoiled := s.welcome(p, r)
	switch spoiled {
	case NoHello:
		p.muted.Store(true)
	case ReconnectForHello:
		p.op(7, "null")
	}
	p.op(10, fmt.Sprintf(`{"heartbeat_interval":%d}`, s.opts.Heartbeat.Milliseconds()))
	for {
		var frame struct {
			Op int
			D  json.RawMessage
		}
		if err := conn.ReadJSON(&frame); err != nil {
			s.part(p, websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway))
			return
		}
		hello := greeting{Shard: [2]int{0, 1}}
		_ = json.Unmarshal(frame.D, &hello) // a heartbeat's data is a number
		switch {
		case frame.Op == 1:
			p.op(11, "null")
		case spoiled == ReconnectForReady:
			p.op(7, "null")
		case spoiled == AckForReady:
			p.op(11, "null")
		case spoiled == 0 && (frame.Op == 2 || frame.Op == 6), spoiled == InvalidSession:
			s.greet(p, frame.Op == 2, hello, spoiled == InvalidSession)
		}
	}
}

func (s *Server) welcome(p *peer, r *http.Request) (spoiled Handshake) {
	s.mu.Lock()
	defer s.mu.Unlock()
	g := &s.gateway
	g.peers[p] = true
	g.stats.Dials++
	if r.PathValue("purpose") == "resume" {
		g.stats.ResumeDials++
	}
	if r.URL.RawQuery != "v=10&encoding=json" {
		s.violations = append(s.violations, "the gateway was dialled with "+r.URL.RawQuery)
	}
	if len(g.spoiled) > 0 {
		spoiled, g.spoiled = g.spoiled[0], g.spoiled[1:]
	}
	return spoiled
}

func (s *Server) part(p *peer, goodbye bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	g := &s.gateway
	delete(g.peers, p)
	g.sessions = slices.DeleteFunc(g.sessions, func(se *session) bool {
		se.peer.CompareAndSwap(p, nil)
		return goodbye && se.last == p
	})
	if goodbye {
		g.stats.Goodbyes++
	}
}

func (s *Server) greet(p *peer, identify bool, hello greeting, invalid bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	g := &s.gateway
	if identify {
		s.spendIdentify(hello)
	} else {
		g.stats.Resumes++
	}
	known := slices.IndexFunc(g.sessions, func(se *session) bool { return se.id == hello.Session })
	switch {
	case g.refuse != 0:
		p.closeWith(g.refuse)
	case s.revoked || strings.TrimPrefix(hello.Token, "Bot ") != Token:
		p.closeWith(4004)
	case invalid:
		p.op(9, "false")
	case identify && hello.Shard[1] < s.opts.Shards:
		p.closeWith(4011)
	case identify && hello.Intents&MessageContent != 0 && (s.gateway.noContent || s.opts.Application["flags"] != ContentFlag):
		p.closeWith(4014)
	case identify:
		s.begin(p, hello)
	case known >= 0 && g.sessions[known].attach(p, hello.Seq):
		g.sessions[known].last = p
		g.sessions[known].dispatch("RESUMED", []byte("{}"))
	default:
		p.op(9, "false")
	}
}

func (s *Server) spendIdentify(hello greeting) {
	g := &s.gateway
	if g.remaining() <= 0 {
		s.violations = append(s.violations, "an identify went over the daily limit")
	}
	if gap := time.Since(g.identified); gap < s.opts.IdentifyInterval {
		s.violations = append(s.violations, fmt.Sprintf("two identifies came within %v", gap))
	}
	g.budget--
	g.stats.Identifies++
	g.stats.Intents, g.identified = hello.Intents, time.Now()
}

func (s *Server) begin(p *peer, hello greeting) {
	se := &session{id: text(s.NewID()), shard: hello.Shard[0], count: hello.Shard[1], intents: hello.Intents, last: p}
	se.peer.Store(p)
	s.gateway.sessions = append(slices.DeleteFunc(s.gateway.sessions, func(old *session) bool {
		return old.shard == se.shard && old.peer.Load() == nil
	}), se)
	ready, _ := json.Marshal(fields{"v": 10, "session_id": se.id, "resume_gateway_url": s.socketURL("resume"), "user": botUser(), "guilds": []fields{}})
	se.dispatch("READY", ready)
}
