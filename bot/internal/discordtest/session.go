package discordtest

import (
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

// peer is one websocket.
type peer struct {
	conn  *websocket.Conn
	muted atomic.Bool
	mu    sync.Mutex
}

func (p *peer) send(frame []byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.muted.Load() {
		_ = p.conn.WriteMessage(websocket.TextMessage, frame) // the read loop sees a dead socket
	}
}

func (p *peer) op(code int, data string) { p.send(fmt.Appendf(nil, `{"op":%d,"d":%s}`, code, data)) }

func (p *peer) closeWith(code int) {
	_ = p.conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(time.Second))
}

// session outlives its peers, and keeps its latest events for a resume.
type session struct {
	id           string
	shard, count int
	intents      int
	peer         atomic.Pointer[peer] // nil while events are only kept
	last         *peer                // whose goodbye would end it; under the server's lock

	mu     sync.Mutex
	seq    int
	replay [][]byte
}

func (se *session) dispatch(event string, data []byte) {
	se.mu.Lock()
	defer se.mu.Unlock()
	se.seq++
	frame := fmt.Appendf(nil, `{"op":0,"t":%q,"s":%d,"d":%s}`, event, se.seq, data)
	se.replay = append(se.replay[max(len(se.replay)-replayLength, 0):], frame)
	if p := se.peer.Load(); p != nil {
		p.send(frame)
	}
}

// attach sends a peer what came after seq, unless that is forgotten.
func (se *session) attach(p *peer, seq int) bool {
	se.mu.Lock()
	defer se.mu.Unlock()
	missed := se.seq - seq
	if missed < 0 || missed > len(se.replay) {
		return false
	}
	se.peer.Store(p)
	for _, frame := range se.replay[len(se.replay)-missed:] {
		p.send(frame)
	}
	return true
}
