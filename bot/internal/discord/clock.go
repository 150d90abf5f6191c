package discord

import (
	"net/http"
	"sync/atomic"
	"time"
)

const (
	// clockTolerance is how far the clock may be from Discord's before it is set.
	clockTolerance = 2 * time.Second
	// longestDelivery is the most that an admitted interaction has been on its way.
	longestDelivery = 15 * time.Second
	// recentInteraction is how long an interaction's word on the time outweighs a response's.
	recentInteraction = 5 * time.Second
)

// clock tells Discord's time. It reads the host's date once and then only counts the time that passes, so setting the
// host's clock closes no contest and opens no day. Interactions' IDs and responses' dates correct it.
type clock struct {
	began       time.Time
	offset      atomic.Int64 // a time.Duration
	lastID      atomic.Int64 // a time.Duration since began; 0 before the first interaction
	doubtsDates atomic.Bool  // a proxy dates the responses by a wrong clock of its own
}

func (c *clock) now() time.Time {
	return c.began.Round(0).Add(time.Since(c.began) + time.Duration(c.offset.Load()))
}

// off returns how far the clock is from a span that holds Discord's time, or 0 if it is near enough.
func (c *clock) off(earliest time.Time, span time.Duration) time.Duration {
	if ahead := c.now().Sub(earliest); ahead < -clockTolerance || ahead > span+clockTolerance {
		return ahead
	}
	return 0
}

// set also returns by how much the clock was ahead.
func (c *clock) set(earliest time.Time, span time.Duration) time.Duration {
	offset, ahead := c.offset.Load(), c.off(earliest, span)
	if ahead == 0 || !c.offset.CompareAndSwap(offset, offset-int64(ahead)) {
		return 0
	}
	return ahead
}

// Now is Discord's time, as well as the client knows it.
func (c *Client) Now() time.Time { return c.clock.now() }

// hearInteraction takes the time from the ID of an interaction that is no replay.
func (c *Client) hearInteraction(id uint64) {
	c.clock.lastID.Store(int64(time.Since(c.clock.began)) + 1)
	c.logClock(c.clock.set(createdAt(id), longestDelivery))
}

// hearResponse takes the time from a response's header, which is all there is before the first interaction.
func (c *Client) hearResponse(header http.Header, sent time.Time) {
	date, err := http.ParseTime(header.Get("Date"))
	span, lastID := time.Since(sent)+time.Second, time.Duration(c.clock.lastID.Load())
	switch {
	case err != nil:
	case lastID != 0 && sent.Sub(c.clock.began)-lastID < recentInteraction:
		c.clock.doubtsDates.Store(c.clock.off(date, span+longestDelivery) != 0)
	case !c.clock.doubtsDates.Load():
		c.logClock(c.clock.set(date, span))
	}
}

func (c *Client) logClock(ahead time.Duration) {
	if ahead != 0 {
		c.log.Warn("the clock differed from Discord's, and the bot now goes by that", "ahead", ahead.Round(time.Second))
	}
}
