package discord

import (
	"errors"
	"slices"
	"sync"
	"time"

	"mastermind/bot/internal/chat"
)

const (
	// postGap keeps a channel under Discord's five posts in five seconds. What comes meanwhile shares the next post.
	postGap = 1100 * time.Millisecond
	// A first answer waits a step for others, and further steps while messages of its channel are being worked on.
	gatherStep  = 50 * time.Millisecond
	gatherSteps = 20
)

// answered is an ordinary message, with the reply to it.
type answered struct {
	in *interaction
	chat.Reply
}

// burst is the answers that wait for a channel's next post.
type burst struct {
	answers []answered
	over    chan struct{}
	sent    bool
}

// wait reports whether Discord took them.
func (b *burst) wait() bool {
	<-b.over
	return b.sent
}

// bursts posts the answers to ordinary messages.
type bursts struct {
	d       *Dispatcher
	mu      sync.Mutex
	waiting map[uint64]*burst // by channel. It is nil while one rests after a post
}

// add never blocks. Of one user's refusals in a server, only the latest is posted.
func (s *bursts) add(in *interaction, r chat.Reply) *burst {
	s.mu.Lock()
	defer s.mu.Unlock()
	b, served := s.waiting[in.Channel]
	if b == nil {
		b = &burst{over: make(chan struct{})}
		s.waiting[in.Channel] = b
	}
	if r.Outcome != chat.Done {
		b.answers = slices.DeleteFunc(b.answers, func(a answered) bool {
			return a.Outcome != chat.Done && a.in.User.ID == in.User.ID && (in.Guild != 0 || a.Content == r.Content)
		})
	}
	if b.answers = append(b.answers, answered{in, r}); !served {
		go s.serve(in.Channel)
	}
	return b
}

func (s *bursts) take(channel uint64) *burst {
	s.mu.Lock()
	defer s.mu.Unlock()
	b := s.waiting[channel]
	if s.waiting[channel] = nil; b == nil {
		delete(s.waiting, channel)
	}
	return b
}

// serve ends once a channel has rested with nothing new to say.
func (s *bursts) serve(channel uint64) {
	for range gatherSteps {
		if pause(s.d.ctx, gatherStep) != nil || !s.d.order.busy(channel) {
			break
		}
	}
	for b := s.take(channel); b != nil; b = s.take(channel) {
		b.sent = true
		for i, p := range merge(b.answers) {
			if i > 0 {
				_ = pause(s.d.ctx, s.d.postGap) // a post fails at once after the end
			}
			b.sent = s.post(p) && b.sent
		}
		close(b.over)
		_ = pause(s.d.ctx, s.d.postGap)
	}
}

func (s *bursts) post(p post) (sent bool) {
	d, in := s.d, p.answers[len(p.answers)-1].in
	m := p.message(false)
	id, err := d.client.reply(d.ctx, in.Channel, in.ID, m)
	if errors.Is(err, chat.ErrBlocked) {
		m = p.message(true)
		id, err = d.client.reply(d.ctx, in.Channel, in.ID, m)
	}
	d.client.notePosted(in.Channel, err)
	if err == nil {
		d.collapser.note(in, m.Collapse, false, id)
	} else if d.lostLines.allows() {
		d.log.Warn("an answer was lost", "server", in.Guild, "channel", in.Channel, "error", err)
	}
	return err == nil
}
