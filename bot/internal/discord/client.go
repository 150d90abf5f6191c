package discord

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
)

const (
	defaultAPIURL = "https://discord.com/api"
	idleConns     = maxSenders // or a crowd would dial anew for many of its answers
	maxResponse   = 8 << 20
	maxAttempts   = 6
	firstRetry    = 50 * time.Millisecond
	callTimeout   = 20 * time.Second // for a call and all its retries
)

// DialFunc opens a network connection.
type DialFunc func(ctx context.Context, network, address string) (net.Conn, error)

// Options configure a Client.
type Options struct {
	Token   string // without "Bot "
	APIURL  string // without a version; empty for Discord's own
	Version string
	Log     *slog.Logger
	Dial    DialFunc // for REST and the gateway; nil for the system's
}

// Client is Discord's REST API, and a chat.Platform.
type Client struct {
	base, authorization, userAgent string

	dial      DialFunc
	transport *http.Transport
	pacer     *pacer
	clock     clock
	log       *slog.Logger

	user                    atomic.Uint64 // the bot's own ID, once known
	userInstall             atomic.Bool   // the commands are registered for users' own installs
	private                 atomic.Bool   // only the application's owner can install it
	mayReadContent          atomic.Bool   // the application has the Message Content intent
	onGateway, readsContent atomic.Bool   // as the latest session identified
	places                  *lru.Cache[uint64, place]
	revoked                 chan struct{}
	revoke                  func()
}

// NewClient makes no request.
func NewClient(o Options) *Client {
	if o.Dial == nil {
		o.Dial = (&net.Dialer{Timeout: 10 * time.Second}).DialContext
	}
	revoked := make(chan struct{})
	return &Client{
		base:          strings.TrimRight(cmp.Or(o.APIURL, defaultAPIURL), "/") + "/v10",
		authorization: "Bot " + o.Token,
		userAgent:     "DiscordBot (https://github.com/bwmarrin/discordgo, 0.28.1) mastermind/" + cmp.Or(o.Version, "dev"),
		dial:          o.Dial,
		transport: &http.Transport{
			Proxy:               http.ProxyFromEnvironment,
			DialContext:         o.Dial,
			TLSClientConfig:     &tls.Config{MinVersion: tls.VersionTLS12},
			ForceAttemptHTTP2:   true,
			DisableCompression:  true,
			MaxIdleConnsPerHost: idleConns,
			IdleConnTimeout:     90 * time.Second,
			TLSHandshakeTimeout: 10 * time.Second,
			// Without pings, every reply would go down one dead HTTP/2 connection for minutes.
			HTTP2: &http.HTTP2Config{SendPingTimeout: 15 * time.Second, PingTimeout: 5 * time.Second},
		},
		places:  newCache[uint64, place](placesKept),
		pacer:   newPacer(),
		clock:   clock{began: time.Now()},
		log:     o.Log,
		revoked: revoked,
		revoke:  sync.OnceFunc(func() { close(revoked) }),
	}
}

// Close drops the idle connections.
func (c *Client) Close() { c.transport.CloseIdleConnections() }

// Revoked is closed once Discord has refused the token.
func (c *Client) Revoked() <-chan struct{} { return c.revoked }

// call is one REST request.
type call struct {
	method, path string
	body         body
	// byToken marks a path that holds an interaction's token. Such a call needs no
	// bot token, is exempt from the global limit, and its path is never logged.
	byToken bool
	once    bool // no retries
}

// do makes a call and returns the response's body. It retries what may pass,
// for as long as the deadline allows.
func (c *Client) do(ctx context.Context, deadline time.Time, r call) ([]byte, error) {
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	uncertain := false // an earlier attempt may have acted
	for attempt := 1; ; attempt++ {
		data, err := c.attempt(ctx, r)
		if err == nil || uncertain && hasCode(err, codeAcknowledged) {
			return data, nil
		}
		refusal, answered := errors.AsType[*apiError](err)
		if answered {
			refusal.uncertain = uncertain && r.method == http.MethodPost
		}
		if !transient(err) || errors.Is(err, errThrottled) || r.once || attempt == maxAttempts {
			return nil, err
		}
		wait := jitter(firstRetry << (attempt - 1))
		if answered && refusal.status == http.StatusTooManyRequests {
			wait = max(wait, refusal.retryAfter)
		} else {
			uncertain = true
		}
		if pause(ctx, wait) != nil {
			return nil, err
		}
	}
}

func (c *Client) attempt(ctx context.Context, r call) ([]byte, error) {
	if r.byToken {
		data, _, err := c.exchange(ctx, r)
		return data, err
	}
	select {
	case <-c.revoked:
		return nil, ErrToken // further 401s would count towards a ban of this address
	default:
	}
	route := routeOf(r.method, r.path)
	if err := c.pacer.wait(ctx, route); err != nil {
		return nil, err
	}
	data, header, err := c.exchange(ctx, r)
	refusal, _ := errors.AsType[*apiError](err)
	c.pacer.learn(route, header, refusal)
	if refusal != nil && refusal.status == http.StatusUnauthorized {
		c.revoke()
		return nil, ErrToken
	}
	return data, err
}

// exchange uses the transport directly: the errors of an http.Client quote the URL, token and all.
func (c *Client) exchange(ctx context.Context, r call) ([]byte, http.Header, error) {
	req, err := http.NewRequestWithContext(ctx, r.method, c.base+r.path, bytes.NewReader(r.body.data))
	if err != nil {
		return nil, nil, errors.New("the request's address is not valid")
	}
	req.Header["User-Agent"] = []string{c.userAgent}
	if r.body.contentType != "" {
		req.Header["Content-Type"] = []string{r.body.contentType}
	}
	if !r.byToken {
		req.Header["Authorization"] = []string{c.authorization}
	}
	sent := time.Now()
	resp, err := c.transport.RoundTrip(req)
	if err != nil {
		return nil, nil, fmt.Errorf("%w: %w", errUnreachable, err)
	}
	defer resp.Body.Close()
	c.hearResponse(resp.Header, sent)
	if resp.StatusCode == http.StatusNoContent {
		return nil, resp.Header, nil
	}
	data, err := io.ReadAll(io.LimitReader(resp.Body, maxResponse))
	if err != nil {
		return nil, nil, fmt.Errorf("%w: %w", errUnreachable, err)
	}
	if resp.StatusCode >= http.StatusMultipleChoices {
		return nil, resp.Header, newAPIError(resp, data)
	}
	return data, resp.Header, nil
}

// send makes a call with the bot's token.
func (c *Client) send(ctx context.Context, r call) ([]byte, error) {
	data, err := c.do(ctx, time.Now().Add(callTimeout), r)
	if err != nil {
		return nil, fmt.Errorf("%s %s: %w", r.method, r.path, err)
	}
	return data, nil
}

func get[T any](ctx context.Context, c *Client, path string) (T, error) {
	var v T
	data, err := c.send(ctx, call{method: http.MethodGet, path: path})
	if err != nil {
		return v, err
	}
	if err := json.Unmarshal(data, &v); err != nil {
		return v, fmt.Errorf("GET %s: the answer is not Discord's: %w", path, err)
	}
	return v, nil
}

// Persist repeats a step for as long as Discord is unreachable or overloaded.
func (c *Client) Persist(ctx context.Context, step func() error) error {
	for wait := time.Second; ; wait = min(2*wait, time.Minute) {
		err := step()
		if !transient(err) || ctx.Err() != nil {
			return err
		}
		c.log.Warn("Discord is not answering; trying again", "in", wait, "error", err)
		if err := pause(ctx, jitter(wait)); err != nil {
			return err
		}
	}
}

// pause sleeps, unless the context would end first.
func pause(ctx context.Context, d time.Duration) error {
	if d <= 0 {
		return ctx.Err()
	}
	if deadline, ok := ctx.Deadline(); ok && time.Until(deadline) < d {
		return context.DeadlineExceeded
	}
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// jitter adds up to a quarter, so that those who failed together do not retry together.
func jitter(d time.Duration) time.Duration { return d + rand.N(d/4+1) }
