package discordtest

import (
	"net/http"
	"slices"
	"time"
)

// limit is a rate that Discord is reported to allow in a channel.
type limit struct {
	count  int
	window time.Duration
}

type bucket struct {
	limit
	channel uint64
}

// LimitChannels holds each channel to 5 posts in 5 seconds, and 30 follow-ups in a minute, from now on.
func (s *Server) LimitChannels() { s.locked(func() { s.spent = map[bucket][]time.Time{} }) }

// Limited counts the requests that those limits have refused.
func (s *Server) Limited() (n int) {
	s.locked(func() { n = s.limited })
	return n
}

// spend needs the lock.
func (s *Server) spend(l limit, channel uint64) *refusal {
	if s.spent == nil {
		return nil
	}
	key := bucket{l, channel}
	recent := slices.DeleteFunc(s.spent[key], func(at time.Time) bool { return time.Since(at) >= l.window })
	if s.spent[key] = recent; len(recent) >= l.count {
		s.limited++
		return &refusal{status: http.StatusTooManyRequests, message: "You are being rate limited.", wait: l.window - time.Since(recent[0])}
	}
	s.spent[key] = append(recent, time.Now())
	return nil
}
