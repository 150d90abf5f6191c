package pgtest

import (
	"bytes"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"
)

// Fault is what the network does to a commit.
type Fault int32

// The faults. Each ends the client's connection.
const (
	none Fault = iota
	// LoseCommit never delivers the commit, and ends the server's connection too.
	LoseCommit
	// StrandCommit never delivers the commit, and leaves the server waiting for it.
	StrandCommit
	// LoseAnswer delivers the commit and loses the answer.
	LoseAnswer
	// LoseAnswerAndServer does the same, and then refuses connections until SetDown(false).
	LoseAnswerAndServer
)

// Proxy stands on loopback between an engine and the server.
type Proxy struct {
	// URL reaches the server through the proxy.
	URL string

	network, server string
	fault           atomic.Int32
	sent            atomic.Int64

	mu    sync.Mutex
	down  bool
	conns []net.Conn
}

// NewProxy starts a proxy that ends with the test.
func NewProxy(t testing.TB, location string) *Proxy {
	t.Helper()
	config, err := pgconn.ParseConfig(location)
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	u := parse(t, location)
	options := u.Query()
	// To be seen, a commit must travel in the clear, and with its text each time.
	options.Set("sslmode", "disable")
	options.Set("default_query_exec_mode", "cache_describe")
	options.Del("host")
	options.Del("port")
	u.Host, u.RawQuery = listener.Addr().String(), options.Encode()
	p := &Proxy{URL: u.String()}
	p.network, p.server = pgconn.NetworkAddress(config.Host, config.Port)
	t.Cleanup(func() {
		listener.Close()
		p.SetDown(true)
	})
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go p.relay(client)
		}
	}()
	return p
}

// SetDown cuts every connection, and says whether to refuse new ones.
func (p *Proxy) SetDown(down bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, conn := range p.conns {
		conn.Close()
	}
	p.down, p.conns = down, nil
}

// Spoil arranges a fault for the next commit.
func (p *Proxy) Spoil(fault Fault) { p.fault.Store(int32(fault)) }

// Struck says whether the fault has happened.
func (p *Proxy) Struck() bool { return Fault(p.fault.Load()) == none }

// RoundTrips counts the times that clients have sent something.
func (p *Proxy) RoundTrips() int64 { return p.sent.Load() }

func (p *Proxy) admit(client, server net.Conn) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.conns = append(p.conns, client, server)
	return !p.down
}

func (p *Proxy) relay(client net.Conn) {
	defer client.Close()
	server, err := net.Dial(p.network, p.server)
	if err != nil {
		return
	}
	if !p.admit(client, server) {
		server.Close()
		return
	}
	var muted atomic.Bool
	answered := make(chan struct{})
	go func() {
		defer close(answered)
		buffer := make([]byte, 64<<10)
		for {
			n, err := server.Read(buffer)
			switch {
			case muted.Load() && (err != nil || bytes.Contains(buffer[:n], []byte("COMMIT"))):
				return
			case err != nil:
				client.Close()
				return
			case !muted.Load():
				_, _ = client.Write(buffer[:n]) // the reading side notices a lost client
			}
		}
	}()
	fault := p.forward(client, server, &muted)
	if fault == LoseAnswer || fault == LoseAnswerAndServer {
		<-answered
	}
	if fault == LoseAnswerAndServer {
		p.SetDown(true)
	}
	if fault != StrandCommit {
		server.Close()
	}
}

// forward copies requests to the server until the client leaves or a fault strikes.
func (p *Proxy) forward(client io.Reader, server io.Writer, muted *atomic.Bool) Fault {
	buffer := make([]byte, 64<<10)
	for {
		n, err := client.Read(buffer)
		if err != nil {
			return none
		}
		p.sent.Add(1)
		fault := none
		if isCommit(buffer[:n]) {
			fault = Fault(p.fault.Swap(int32(none)))
		}
		if fault == LoseCommit || fault == StrandCommit {
			return fault
		}
		muted.Store(fault != none)
		if _, err := server.Write(buffer[:n]); err != nil || fault != none {
			return fault
		}
	}
}

// isCommit looks for the statement and, behind it, the message that executes one.
func isCommit(request []byte) bool {
	_, rest, found := bytes.Cut(request, []byte("COMMIT\x00"))
	return found && bytes.Contains(rest, []byte("E\x00\x00\x00\x09"))
}
