package discord

import (
	"net/http"
	"sync/atomic"
	"time"
)

const (
	// clockTolerance is how far the clock may be from Discord's before it is set.
	clockTolerance = 2 * time.Second
	// longestDelivery is the most that an interaction can have been on its way: the life of its token.
	longestDelivery = 15 * time.Minute
	// recentInteraction is for how long an interaction can tell that a response's date is wrong.
	recentInteraction = 5 * time.Second
)

// clock tells Discord's time. It reads the host's date once and then only counts the time that passes, so setting the
// host's clock closes no contest and opens no day. Interactions' IDs and responses' dates correct it.
type clock struct {
	began       time.Time
	offset      atomic.Int64 // a time.Duration
	lastID      atomic.Uint64
	lastHeard   atomic.Int64 // when that came, as a time.Duration since began
	doubtsDates atomic.Bool  // a proxy dates the responses by a wrong clock of its own
}

func (c *clock) now() time.Time {
	return c.began.Round(0).Add(time.Since(c.began) + time.Duration(c.offset.Load()))
}

// strays reports whether a time is too far from a span that holds Discord's.
func strays(t, earliest time.Time, span time.Duration) bool {
	return t.Before(earliest.Add(-clockTolerance)) || t.After(earliest.Add(span+clockTolerance))
}

// Now is Discord's time, as well as the client knows it.
func (c *Client) Now() time.Time { return c.clock.now() }

// hearInteraction takes the time from the ID of an interaction that is no replay. As it may have come late, it sets the
// clock back only if that is far ahead.
func (c *Client) hearInteraction(id uint64) {
	c.clock.lastID.Store(id)
	c.clock.lastHeard.Store(int64(time.Since(c.clock.began)))
	c.setClock(createdAt(id), longestDelivery)
}

// hearResponse takes the time from a response's header, which is all there is before the first interaction.
func (c *Client) hearResponse(header http.Header, sent time.Time) {
	date, err := http.ParseTime(header.Get("Date"))
	if err != nil {
		return
	}
	span := time.Since(sent) + time.Second // a date has whole seconds
	if id := c.clock.lastID.Load(); id != 0 && (sent.Sub(c.clock.began)-time.Duration(c.clock.lastHeard.Load())).Abs() < recentInteraction {
		c.clock.doubtsDates.Store(strays(date.Add(span), createdAt(id), longestDelivery+span))
	}
	if !c.clock.doubtsDates.Load() {
		c.setClock(date, span)
	}
}

func (c *Client) setClock(earliest time.Time, span time.Duration) {
	offset, now := c.clock.offset.Load(), c.clock.now()
	if ahead := now.Sub(earliest); strays(now, earliest, span) && c.clock.offset.CompareAndSwap(offset, offset-int64(ahead)) {
		c.log.Warn("the clock differed from Discord's, and the bot now goes by that", "ahead", ahead.Round(time.Second))
	}
}
