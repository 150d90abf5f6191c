package discord

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"sync/atomic"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// readBuffer takes dozens of a crowd's events in one read.
const readBuffer = 64 << 10

var errMoved = errors.New("the gateway's address has changed")

// session is one discordgo Session: one identify, and the resumes that follow it.
type session struct {
	gateway *Gateway
	shard   int
	library *discordgo.Session
	permit  permit
	content bool // it asks for the Message Content intent

	established  atomic.Bool // READY has come, so there is something to resume
	resumeURL    atomic.Pointer[string]
	ready        chan bool // whether it was a resume
	disconnected chan struct{}

	// Only Open touches these, and Open is never called twice at once.
	wantedURL, cachedURL string
}

func newSession(g *Gateway, shard int, p permit) *session {
	s := &session{gateway: g, shard: shard, permit: p, ready: make(chan bool, 1), disconnected: make(chan struct{}, 2)}
	d, _ := discordgo.New(g.client.authorization) // it cannot fail
	d.ShardID, d.ShardCount = shard, g.count
	d.Identify.Intents = discordgo.IntentGuildMessages | discordgo.IntentDirectMessages
	if s.content = g.client.mayReadContent.Load() && !g.contentRefused.Load(); s.content {
		d.Identify.Intents |= discordgo.IntentMessageContent
	}
	d.Compress = false // else every large event gets a decompressor of its own
	d.StateEnabled = false
	d.ShouldReconnectOnError = false
	d.SyncEvents = true
	d.LogLevel = -1 // its lines go around slog, and some hold tokens
	d.Client = &http.Client{Transport: s}
	d.AddHandler(s.onEvent)
	d.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { offer(s.disconnected, struct{}{}) })
	s.library = d
	return s
}

// onEvent runs on the read loop, so it only hands work on.
func (s *session) onEvent(_ *discordgo.Session, e *discordgo.Event) {
	switch e.Type {
	case interactionEvent, renamedInteractionEvent:
		in, err := readInteraction(e.RawData)
		s.gateway.dispatcher.logUnread(in, err)
		if in != nil {
			s.gateway.dispatcher.dispatch(in)
		}
	case messageEvent, renamedMessageEvent:
		s.gateway.dispatcher.hear(e.RawData)
	case "READY":
		var ready struct {
			URL  string `json:"resume_gateway_url"`
			User object
		}
		_ = json.Unmarshal(e.RawData, &ready) // without it, the first address serves
		s.resumeURL.Store(&ready.URL)
		client := s.gateway.client
		client.user.Store(cmp.Or(ready.User.ID, client.user.Load()))
		client.readsContent.Store(s.content)
		client.onGateway.Store(true)
		s.established.Store(true)
		offer(s.ready, false)
	case "RESUMED":
		offer(s.ready, true)
	}
}

// RoundTrip answers discordgo's only REST call, which asks for the gateway's address.
func (s *session) RoundTrip(*http.Request) (*http.Response, error) {
	s.cachedURL = s.wantedURL
	// discordgo appends a query for version 9, which the "#" makes a fragment.
	answer := encode(map[string]string{"url": s.wantedURL + "?v=10&encoding=json#"})
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(answer.data))}, nil
}

// open connects, and returns once discordgo has read a packet after Hello, or never.
func (s *session) open(ctx context.Context, dialed chan<- *socket) error {
	s.wantedURL = s.permit.url
	if url := s.resumeURL.Load(); url != nil {
		s.wantedURL = cmp.Or(*url, s.wantedURL)
	}
	s.library.Dialer = &websocket.Dialer{
		HandshakeTimeout: s.gateway.timing.silence,
		ReadBufferSize:   readBuffer,
		NetDialContext: func(_ context.Context, network, address string) (net.Conn, error) {
			return s.dial(ctx, dialed, func(ctx context.Context) (net.Conn, error) { return s.gateway.client.dial(ctx, network, address) })
		},
		NetDialTLSContext: func(_ context.Context, _, address string) (net.Conn, error) {
			return s.dial(ctx, dialed, func(ctx context.Context) (net.Conn, error) { return s.gateway.client.dialSecure(ctx, address) })
		},
	}
	err := s.library.Open()
	if errors.Is(err, errMoved) {
		err = s.library.Open()
	}
	if err != nil && closeCode(err) == 0 {
		s.resumeURL.Store(nil) // that host may be gone
	}
	return err
}

func (s *session) dial(ctx context.Context, dialed chan<- *socket, connect func(context.Context) (net.Conn, error)) (net.Conn, error) {
	if s.cachedURL != s.wantedURL {
		return nil, errMoved // a failed dial is the one thing that makes discordgo ask again
	}
	dialing, cancel := context.WithTimeout(ctx, s.gateway.timing.silence)
	defer cancel()
	conn, err := connect(dialing)
	if err != nil {
		return nil, err
	}
	sock := newSocket(conn, !s.established.Load())
	offer(dialed, sock)
	context.AfterFunc(ctx, func() { sock.Close() })
	return sock, nil
}

// offer sends unless the channel is full.
func offer[T any](c chan<- T, v T) {
	select {
	case c <- v:
	default:
	}
}

// poll receives unless the channel is empty.
func poll[T any](c <-chan T) (v T, ok bool) {
	select {
	case v = <-c:
		return v, true
	default:
		return v, false
	}
}
