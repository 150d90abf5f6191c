package discord

import (
	"bytes"
	"context"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/discordtest"
)

// rig is the link between a test Discord and a handler.
type rig struct {
	*discordtest.Server
	t          testing.TB
	client     *Client
	dispatcher *Dispatcher
	gateway    *Gateway
	stop       context.CancelFunc
	ended      chan struct{}
	err        error // of the gateway, once it has ended

	mu       sync.Mutex
	logged   bytes.Buffer
	outcomes map[Outcome]int
}

func say(content string) chat.Reply { return chat.Reply{Message: chat.Message{Content: content}} }

func always(r chat.Reply) chat.Handler {
	return func(context.Context, chat.Request) chat.Reply { return r }
}

// prepare connects nothing yet. Whatever the test does, no token may reach the log.
func prepare(t testing.TB, opts discordtest.Options, handle chat.Handler) *rig {
	if opts.Window == 0 {
		opts.Window = 15 * time.Second
	}
	r := &rig{Server: discordtest.New(t, opts), t: t, outcomes: map[Outcome]int{}}
	log := slog.New(slog.NewTextHandler(r, &slog.HandlerOptions{Level: slog.LevelDebug}))
	r.client = NewClient(Options{Token: discordtest.Token, APIURL: r.APIURL(), Log: log, Dial: discordtest.Dial})
	if opts.TLS {
		r.client.transport.TLSClientConfig.RootCAs = r.Roots()
	}
	r.dispatcher = NewDispatcher(r.client, Bot{
		Handle:  handle,
		Notice:  func(req chat.Request, id string) chat.Reply { return say(id + " " + req.Locale) },
		Observe: r.observe,
	})
	r.dispatcher.deferAfter = 10 * time.Second
	r.gateway = NewGateway(r.dispatcher, 0, nil)
	r.gateway.timing = timing{identify: 50 * time.Millisecond, silence: 3 * time.Second, ack: 3 * time.Second, backoff: 20 * time.Millisecond, watch: 10 * time.Millisecond}
	t.Cleanup(func() {
		if r.stop != nil {
			r.stop()
			<-r.ended
		}
		r.dispatcher.Close()
		r.client.Close()
		if log := r.log(); strings.Contains(log, discordtest.Token) || strings.Contains(log, "tttttt") {
			t.Errorf("a token is in the log:\n%s", log)
		} else if t.Failed() {
			t.Logf("%.4000s", log)
		}
	})
	return r
}

// start is prepare, with a connected gateway.
func start(t testing.TB, handle chat.Handler) *rig {
	r := prepare(t, discordtest.Options{}, handle)
	r.connect()
	return r
}

func (r *rig) launch() {
	ctx, stop := context.WithCancel(context.Background())
	r.stop, r.ended = stop, make(chan struct{})
	go func() {
		defer close(r.ended)
		r.err = r.gateway.Run(ctx)
	}()
}

func (r *rig) connect() {
	r.t.Helper()
	r.launch()
	r.awaitLive()
}

func (r *rig) awaitLive() {
	r.t.Helper()
	r.Await("every shard is connected", func() bool {
		s := r.gateway.Status()
		return s.Shards > 0 && s.Live == s.Shards && r.Gateway().Live >= s.Shards
	})
}

func (r *rig) Write(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.logged.Write(p)
}

func (r *rig) log() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.logged.String()
}

func (r *rig) observe(o Outcome, _ time.Duration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.outcomes[o]++
}

func (r *rig) awaitOutcome(o Outcome, n int) {
	r.t.Helper()
	r.Await("interactions end as "+string(o), func() bool {
		r.mu.Lock()
		defer r.mu.Unlock()
		return r.outcomes[o] == n
	})
}

func expect(t testing.TB, m discordtest.Message, content string, private bool) {
	t.Helper()
	if m.Content != content || m.Private != private {
		t.Errorf("got %q, private %v; want %q, private %v", m.Content, m.Private, content, private)
	}
}

// script is a handler that takes its replies from the test, one at a time.
type script chan chat.Reply

func (s script) handle(ctx context.Context, _ chat.Request) chat.Reply {
	select {
	case r := <-s:
		return r
	case <-ctx.Done():
		return chat.Reply{Silent: true}
	}
}

// answer replies to a call, and waits until the link is done with it.
func (r *rig) answer(s script, call *discordtest.Call, reply chat.Reply) discordtest.Message {
	r.t.Helper()
	s <- reply
	m := call.Answer()
	r.Await("the answer is complete", func() bool { return r.dispatcher.InFlight() == 0 })
	return m
}
