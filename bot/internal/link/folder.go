package link

import (
	"context"
	"net/http"
	"slices"
	"sync"
	"time"

	"mastermind/bot/internal/chat"
)

const (
	foldChannels   = 1700
	foldPerChannel = 8
	foldQueue      = 64
	foldInterval   = 50 * time.Millisecond
	foldTimeout    = 2 * time.Second
	foldLoad       = 64                     // with more interactions in flight, nothing is folded
	foldRest       = time.Second            // nor for this long after they came faster than they could be folded
	foldWait       = 500 * time.Millisecond // how long an update waits for a fold of its message
	tokenLife      = 14 * time.Minute       // a minute short of Discord's
)

// foldable is a message that may yet shrink.
type foldable struct {
	chat.Fold
	webhook
	channel  uint64
	viewer   uint64 // the only user who sees it; 0 if it is public
	origin   uint64 // the interaction that it answers
	message  uint64 // 0 for a first response, whose ID Discord does not tell unasked
	sent     time.Time
	followUp bool // else its token reaches it as the original
	due      bool
}

// folder shrinks the earlier messages of each series.
type folder struct {
	client *Client
	load   func() int
	queue  chan *foldable

	mu       sync.Mutex
	channels recent[[]*foldable]
	swamped  time.Time // when the queue last overflowed
	folding  *foldable
	folded   chan struct{} // closes when that edit is over
}

func newFolder(client *Client, load func() int) *folder {
	return &folder{client: client, load: load, queue: make(chan *foldable, foldQueue), channels: newRecent[[]*foldable](foldChannels)}
}

// note records a message that is out.
func (f *folder) note(in *interaction, fold chat.Fold, private bool, message uint64) {
	if fold.Series == 0 || (chat.Message{Content: fold.Line}).Check() != nil {
		return
	}
	m := &foldable{Fold: fold, webhook: in.webhook, channel: in.Channel, origin: in.ID, message: message, sent: in.arrived}
	m.followUp = message != 0 && message != in.source
	if private {
		m.viewer = in.User.ID
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	list, _ := f.channels.get(m.channel)
	i := slices.IndexFunc(list, func(o *foldable) bool { return !o.due && o.Series == m.Series && o.viewer == m.viewer })
	list = append(list, m)
	if i >= 0 {
		if list[i].Step > m.Step {
			i = len(list) - 1
		}
		select {
		case f.queue <- list[i]:
			list[i].due = true
		default:
			list, f.swamped = slices.Delete(list, i, i+1), in.arrived
		}
	}
	f.channels.put(m.channel, slices.Delete(list, 0, max(len(list)-foldPerChannel, 0)))
}

// forget spares the message that an interaction is about to update.
func (f *folder) forget(in *interaction) {
	f.mu.Lock()
	f.remove(in.Channel, func(m *foldable) bool { return m.mayBeSourceOf(in) })
	racing, folded := f.folding != nil && f.folding.mayBeSourceOf(in), f.folded
	f.mu.Unlock()
	if racing {
		select {
		case <-folded:
		case <-time.After(foldWait):
		}
	}
}

// mayBeSourceOf errs towards yes: a fold that is left out does no harm.
func (m *foldable) mayBeSourceOf(in *interaction) bool {
	switch {
	case m.channel != in.Channel:
		return false
	case m.message != 0:
		return m.message == in.source
	case in.origin != 0:
		return m.origin == in.origin
	case in.FromPrivate:
		return m.viewer == in.User.ID
	default:
		return m.viewer == 0
	}
}

// remove needs the lock.
func (f *folder) remove(channel uint64, match func(*foldable) bool) bool {
	list, _ := f.channels.get(channel)
	if !slices.ContainsFunc(list, match) {
		return false
	}
	f.channels.put(channel, slices.DeleteFunc(list, match))
	return true
}

func (f *folder) run(ctx context.Context) {
	for {
		select {
		case m := <-f.queue:
			if f.fold(ctx, m) {
				_ = pause(ctx, foldInterval) // the select sees the end too
			}
		case <-ctx.Done():
			return
		}
	}
}

// fold reports whether it made a call.
func (f *folder) fold(ctx context.Context, m *foldable) bool {
	f.mu.Lock()
	worthwhile := f.load() <= foldLoad && time.Since(f.swamped) > foldRest && time.Since(m.sent) < tokenLife
	if !f.remove(m.channel, func(o *foldable) bool { return o == m }) || !worthwhile {
		f.mu.Unlock()
		return false
	}
	f.folding, f.folded = m, make(chan struct{})
	f.mu.Unlock()

	path := m.messagePath(m.address())
	edit := call{method: http.MethodPatch, path: path, body: encode(replacement(chat.Message{Content: m.Line})), byToken: true, once: true}
	_, err := f.client.do(ctx, time.Now().Add(foldTimeout), edit)

	f.mu.Lock()
	f.folding = nil
	close(f.folded)
	f.mu.Unlock()
	if err != nil {
		f.client.log.Debug("a message was not folded", "error", err)
	}
	if hasStatus(err, http.StatusTooManyRequests) {
		_ = pause(ctx, foldTimeout) // refusals count towards a ban, and folding is not worth one
	}
	return true
}

func (m *foldable) address() string {
	if m.followUp {
		return formatID(m.message)
	}
	return original
}
