package discord

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// identifyReserve is how many of the day's identifies are never spent: at none, Discord resets the token.
const identifyReserve = 5

// timing holds the gateway's waits, which tests shorten.
type timing struct {
	identify time.Duration // between two identifies in one bucket
	silence  time.Duration // for the next word of a handshake
	ack      time.Duration // for the answer to a heartbeat
	backoff  time.Duration // the first, after repeated failures
	watch    time.Duration // between looks at a connection
}

// Gateway receives interactions over one websocket per shard.
type Gateway struct {
	client     *Client
	dispatcher *Dispatcher
	log        *slog.Logger
	count      int
	ids        []int
	timing     timing

	// A bucket holds the time of its next identify, and is empty while one is under way.
	buckets []chan time.Time

	contentRefused atomic.Bool // though the application's flags allowed it

	shards, live, identifies, resumes atomic.Int64
}

// GatewayStatus is a gateway's state and its counts since the start.
type GatewayStatus struct {
	Shards, Live        int // Shards is 0 until Discord has been asked
	Identifies, Resumes int
}

type gatewayInfo struct {
	URL    string `json:"url"`
	Shards int    `json:"shards"`
	Limit  struct {
		Total       int   `json:"total"`
		Remaining   int   `json:"remaining"`
		ResetAfter  int64 `json:"reset_after"` // milliseconds
		Concurrency int   `json:"max_concurrency"`
	} `json:"session_start_limit"`
}

// NewGateway will run the shards ids out of count. A count of 0 is as many as Discord asks for, and no ids is all.
func NewGateway(d *Dispatcher, count int, ids []int) *Gateway {
	return &Gateway{
		client: d.client, dispatcher: d, log: d.log, count: count, ids: ids,
		timing: timing{
			identify: 5 * time.Second,
			silence:  5 * time.Second,
			ack:      10 * time.Second,
			backoff:  250 * time.Millisecond,
			watch:    250 * time.Millisecond,
		},
	}
}

// Status is safe to call at any time.
func (g *Gateway) Status() GatewayStatus {
	return GatewayStatus{int(g.shards.Load()), int(g.live.Load()), int(g.identifies.Load()), int(g.resumes.Load())}
}

// Run keeps the shards connected until the context ends, or Discord refuses them for good.
func (g *Gateway) Run(ctx context.Context) error {
	info, err := g.info(ctx)
	if err != nil {
		return err
	}
	if g.count == 0 {
		g.count = max(info.Shards, 1)
	}
	if len(g.ids) == 0 {
		for id := range g.count {
			g.ids = append(g.ids, id)
		}
	}
	g.shards.Store(int64(len(g.ids)))
	for range max(info.Limit.Concurrency, 1) {
		bucket := make(chan time.Time, 1)
		bucket <- time.Time{}
		g.buckets = append(g.buckets, bucket)
	}

	group, ctx := errgroup.WithContext(ctx)
	for _, id := range g.ids {
		// The first permits are taken here, so that the shards start in order.
		p, err := g.permit(ctx, id)
		group.Go(func() error {
			if err != nil {
				return err
			}
			return g.supervise(ctx, id, p)
		})
		if err != nil {
			break
		}
	}
	return group.Wait()
}

// info gives up only on the token. Any other refusal, such as a firewall's, may pass.
func (g *Gateway) info(ctx context.Context) (info gatewayInfo, err error) {
	err = g.client.Persist(ctx, func() error {
		info, err = get[gatewayInfo](ctx, g.client, "/gateway/bot")
		if err != nil && !transient(err) && !errors.Is(err, ErrToken) {
			return fmt.Errorf("%w: %w", errUnreachable, err)
		}
		return err
	})
	return info, err
}

// permit is the right to identify once.
type permit struct {
	url  string
	done func() // says that the identify is over, well or badly; it may be called again
}

// permit waits for the shard's turn and for room in the day's budget. Discord keeps
// that count, so it holds across crashes and processes.
func (g *Gateway) permit(ctx context.Context, shard int) (permit, error) {
	bucket := g.buckets[shard%len(g.buckets)]
	select {
	case next := <-bucket:
		if err := pause(ctx, time.Until(next)); err != nil {
			return permit{}, err
		}
	case <-ctx.Done():
		return permit{}, ctx.Err()
	}
	for {
		info, err := g.info(ctx)
		if err != nil {
			return permit{}, err
		}
		wait, granted := info.ration()
		if wait > 0 {
			g.log.Warn("few identifies are left today; waiting", "remaining", info.Limit.Remaining, "wait", wait)
		}
		if err := pause(ctx, wait); err != nil {
			return permit{}, err
		}
		if granted {
			return permit{info.URL, sync.OnceFunc(func() { bucket <- time.Now().Add(g.timing.identify) })}, nil
		}
	}
}

// ration spreads the last tenth of the budget over the rest of the day.
func (i gatewayInfo) ration() (wait time.Duration, granted bool) {
	reset := time.Duration(i.Limit.ResetAfter) * time.Millisecond
	switch spare := i.Limit.Remaining - identifyReserve; {
	case i.Limit.Total == 0: // a proxy that does not count
		return 0, true
	case spare <= 0:
		return max(reset, time.Second), false
	case i.Limit.Remaining < i.Limit.Total/10:
		return reset / time.Duration(spare+1), true
	default:
		return 0, true
	}
}
