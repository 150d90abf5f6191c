package discord

import (
	"context"
	"net/http"
	"slices"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"mastermind/bot/internal/chat"
)

const (
	collapseChannels   = 3400
	collapsePerChannel = 8
	collapseQueue      = 64
	collapseInterval   = 50 * time.Millisecond
	collapseTimeout    = 2 * time.Second
	collapseLoad       = 64                     // with more interactions in flight, nothing is collapsed
	collapseRest       = time.Second            // nor for this long after they came faster than they could be collapsed
	collapseWait       = 500 * time.Millisecond // how long an update waits for a collapse of its message
	tokenLife          = 14 * time.Minute       // a minute short of Discord's
)

// collapsible is a message that may yet shrink.
type collapsible struct {
	chat.Collapse
	webhook
	channel  uint64
	viewer   uint64 // the only user who sees it; 0 if it is public
	origin   uint64 // the interaction that it answers
	message  uint64 // 0 for a first response, whose ID Discord does not tell unasked
	sent     time.Time
	followUp bool // else its token reaches it as the original
	post     bool // it answers an ordinary message, and has no token
	due      bool
}

// collapser shrinks the earlier messages of each series.
type collapser struct {
	client *Client
	load   func() int
	queue  chan *collapsible

	mu         sync.Mutex
	channels   *lru.Cache[uint64, []*collapsible]
	swamped    time.Time // when the queue last overflowed
	collapsing *collapsible
	collapsed  chan struct{} // closes when that edit is over
}

func newCollapser(client *Client, load func() int) *collapser {
	return &collapser{client: client, load: load, queue: make(chan *collapsible, collapseQueue), channels: newCache[uint64, []*collapsible](collapseChannels)}
}

// note records a message that is out.
func (c *collapser) note(in *interaction, collapse chat.Collapse, private bool, message uint64) {
	if collapse.Series == 0 || collapse.Line == "" || !chat.Fits(collapse.Line) {
		return
	}
	m := &collapsible{Collapse: collapse, webhook: in.webhook, channel: in.Channel, origin: in.ID, message: message, sent: in.arrived}
	m.followUp, m.post = message != 0 && message != in.Source, in.Kind == chat.Say
	if private {
		m.viewer = in.User.ID
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	list, _ := c.channels.Get(m.channel)
	i := slices.IndexFunc(list, func(o *collapsible) bool { return !o.due && o.Series == m.Series && o.viewer == m.viewer })
	list = append(list, m)
	if i >= 0 {
		if list[i].Step > m.Step {
			i = len(list) - 1
		}
		select {
		case c.queue <- list[i]:
			list[i].due = true
		default:
			list, c.swamped = slices.Delete(list, i, i+1), in.arrived
		}
	}
	c.channels.Add(m.channel, slices.Delete(list, 0, max(len(list)-collapsePerChannel, 0)))
}

// forget spares the message that an interaction is about to update.
func (c *collapser) forget(in *interaction) {
	c.mu.Lock()
	c.remove(in.Channel, func(m *collapsible) bool { return m.mayBeSourceOf(in) })
	racing, collapsed := c.collapsing != nil && c.collapsing.mayBeSourceOf(in), c.collapsed
	c.mu.Unlock()
	if racing {
		select {
		case <-collapsed:
		case <-time.After(collapseWait):
		}
	}
}

// mayBeSourceOf errs towards yes: a collapse that is left out does no harm.
func (m *collapsible) mayBeSourceOf(in *interaction) bool {
	switch {
	case m.channel != in.Channel:
		return false
	case m.message != 0:
		return m.message == in.Source
	case in.origin != 0:
		return m.origin == in.origin
	case in.FromPrivate:
		return m.viewer == in.User.ID
	default:
		return m.viewer == 0
	}
}

// remove needs the lock.
func (c *collapser) remove(channel uint64, match func(*collapsible) bool) bool {
	list, _ := c.channels.Get(channel)
	if !slices.ContainsFunc(list, match) {
		return false
	}
	c.channels.Add(channel, slices.DeleteFunc(list, match))
	return true
}

func (c *collapser) run(ctx context.Context) {
	for {
		select {
		case m := <-c.queue:
			if c.collapse(ctx, m) {
				_ = pause(ctx, collapseInterval) // the select sees the end too
			}
		case <-ctx.Done():
			return
		}
	}
}

// collapse reports whether it made a call.
func (c *collapser) collapse(ctx context.Context, m *collapsible) bool {
	c.mu.Lock()
	worthwhile := c.load() <= collapseLoad && time.Since(c.swamped) > collapseRest && time.Since(m.sent) < tokenLife
	if !c.remove(m.channel, func(o *collapsible) bool { return o == m }) || !worthwhile {
		c.mu.Unlock()
		return false
	}
	c.collapsing, c.collapsed = m, make(chan struct{})
	c.mu.Unlock()

	path := m.messagePath(m.address())
	edit := call{method: http.MethodPatch, path: path, body: encode(replacement(chat.Message{Content: m.Line})), byToken: true, once: true}
	if m.post {
		edit.path, edit.byToken = postPath(m.channel, m.message), false
	}
	_, err := c.client.do(ctx, time.Now().Add(collapseTimeout), edit)

	c.mu.Lock()
	c.collapsing = nil
	close(c.collapsed)
	c.mu.Unlock()
	if err != nil {
		c.client.log.Debug("a message was not collapsed", "error", err)
	}
	if hasStatus(err, http.StatusTooManyRequests) {
		_ = pause(ctx, collapseTimeout) // refusals count towards a ban, and collapsing is not worth one
	}
	return true
}

func (m *collapsible) address() string {
	if m.followUp {
		return formatID(m.message)
	}
	return original
}
