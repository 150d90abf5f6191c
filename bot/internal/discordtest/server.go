// Package discordtest is a Discord on loopback, for tests: a gateway, the REST API
// and people who use the bot.
//
//	discord := discordtest.New(t, discordtest.Options{})
//	// Run a bot with discordtest.Token and discord.APIURL(), then:
//	discord.AwaitBot()
//	ada := discord.NewUser("Ada")
//	board := ada.Slash("mastermind start", "mode", "classic").Answer()
//	keypad := ada.Beside("Bo").Press(board, "Keypad").Answer()
//
// A request that breaks one of Discord's documented rules is refused, and fails the
// test. The rules are written out here and not shared with the bot, so that one
// mistake cannot hide another.
package discordtest

import (
	"context"
	"crypto/ed25519"
	"crypto/x509"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// The bot's identity.
const (
	Token        = "a-token.for-tests.that-opens-nothing"
	AppID uint64 = 900000000000000001
	BotID uint64 = 900000000000000002
)

// patience is how long anything is waited for: a busy machine must not fail a test.
const patience = time.Minute

// Options shape a Server. The zero value is a healthy Discord that wants one shard.
type Options struct {
	Shards           int           // how many it recommends, and the fewest that it accepts
	Heartbeat        time.Duration // the interval that it asks for
	IdentifyInterval time.Duration // if set, identifies that come closer together fail the test
	Window           time.Duration // for a first response; 3 s unless set, which a test on a busy machine may want
	TLS              bool          // see Roots
	EntryPoint       bool          // Activities are on, so there is an Entry Point command that an overwrite must keep

	// Concurrency, above 1, is large-bot sharding: servers are listed in so many shards.
	Concurrency int

	// Application adds fields to the application, such as its install settings.
	Application map[string]any

	// Remember, if set, is how many of the latest interactions are kept, with their
	// messages. It lets a benchmark run in constant memory.
	Remember int
}

// Server is one Discord. Any number of bots may connect, from any process. All its
// methods are safe for concurrent use.
type Server struct {
	t      testing.TB
	opts   Options
	http   *httptest.Server
	client *http.Client // for deliveries to endpoints
	key    ed25519.PrivateKey
	lastID atomic.Uint64
	conns  atomic.Int64

	deliveries sync.WaitGroup

	mu         sync.Mutex
	violations []string
	revoked    bool
	embeds     bool                   // they are allowed
	spent      map[bucket][]time.Time // nil without limits
	limited    int
	faults     []*Fault
	requests   map[string]int
	commands   map[uint64][]Command // by server; 0 is global
	calls      map[string]*Call     // by token
	callOrder  []*Call
	messages   map[uint64]*Message
	nonces     map[string]uint64
	guilds     map[uint64]*guild
	channels   map[uint64]*channel
	endpoints  []string
	turn       int
	gateway    gateway
}

// New starts a Server that stops with the test.
func New(t testing.TB, opts Options) *Server {
	opts.Shards = max(opts.Shards, 1)
	if opts.Heartbeat == 0 {
		opts.Heartbeat = 40 * time.Second
	}
	if opts.Window == 0 {
		opts.Window = 3 * time.Second
	}
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		t.Fatal(err)
	}
	s := &Server{
		t: t, opts: opts, key: key,
		client:   &http.Client{Timeout: patience, Transport: &http.Transport{DialContext: Dial, MaxIdleConnsPerHost: 512}},
		requests: map[string]int{},
		commands: map[uint64][]Command{},
		calls:    map[string]*Call{},
		messages: map[uint64]*Message{},
		nonces:   map[string]uint64{},
		guilds:   map[uint64]*guild{},
		channels: map[uint64]*channel{},
		gateway:  gateway{budget: dailyIdentifies, peers: map[*peer]bool{}},
	}
	s.http = httptest.NewUnstartedServer(s.routes())
	s.http.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		if state == http.StateNew {
			s.conns.Add(1)
		}
	}
	if opts.TLS {
		s.http.StartTLS()
	} else {
		s.http.Start()
	}
	t.Cleanup(s.stop)
	return s
}

func (s *Server) stop() {
	s.Drop()
	s.deliveries.Wait()
	s.client.CloseIdleConnections()
	s.http.CloseClientConnections()
	s.http.Close()
	for _, v := range s.Violations() {
		s.t.Errorf("Discord would not allow this: %s", v)
	}
}

// Dial connects to loopback addresses, and refuses all others.
func Dial(ctx context.Context, network, address string) (net.Conn, error) {
	if to, err := netip.ParseAddrPort(address); err != nil || !to.Addr().IsLoopback() {
		return nil, fmt.Errorf("a test may not dial %s", address)
	}
	return new(net.Dialer).DialContext(ctx, network, address)
}

// APIURL is the value for DISCORD_API_URL.
func (s *Server) APIURL() string { return s.http.URL + "/api" }

// PublicKey is the value for DISCORD_PUBLIC_KEY.
func (s *Server) PublicKey() ed25519.PublicKey {
	return ed25519.PublicKey(s.key[ed25519.SeedSize:])
}

// Roots trusts the certificate of a Server with TLS.
func (s *Server) Roots() *x509.CertPool {
	pool := x509.NewCertPool()
	pool.AddCert(s.http.Certificate())
	return pool
}

// Connections counts the TCP connections accepted so far.
func (s *Server) Connections() int { return int(s.conns.Load()) }

// NewID returns a snowflake of the present moment, higher than all before it.
func (s *Server) NewID() uint64 {
	now := uint64(time.Since(time.Date(2015, 1, 1, 0, 0, 0, 0, time.UTC)).Milliseconds()) << 22
	for {
		last := s.lastID.Load()
		if id := max(now, last+1); s.lastID.CompareAndSwap(last, id) {
			return id
		}
	}
}

// Violations returns the rules broken since the last call, which then do not fail the test.
func (s *Server) Violations() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	found := s.violations
	s.violations = nil
	return found
}

// Await fails the test unless a condition comes true.
func (s *Server) Await(what string, holds func() bool) {
	s.t.Helper()
	// It asks ever more rarely, so that a costly question does not starve the work that it waits for.
	for began := time.Now(); !holds(); time.Sleep(2*time.Millisecond + time.Since(began)/20) {
		if time.Since(began) > patience {
			s.t.Fatalf("waited in vain until %s", what)
		}
	}
}

// AwaitBot waits until commands are registered and, unless DeliverTo is in use, every shard is served.
func (s *Server) AwaitBot() {
	s.t.Helper()
	s.Await("a bot is ready", func() bool {
		live := s.Gateway().Live
		s.mu.Lock()
		defer s.mu.Unlock()
		return len(s.commands) > 0 && (len(s.endpoints) > 0 || live >= s.opts.Shards)
	})
}

func (s *Server) locked(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	do()
}

// fields is a JSON object on its way out.
type fields = map[string]any

func text(id uint64) string { return strconv.FormatUint(id, 10) }

func number(s string) uint64 {
	n, _ := strconv.ParseUint(s, 10, 64) // 0 matches nothing
	return n
}
