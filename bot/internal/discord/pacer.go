package discord

import (
	"context"
	"maps"
	"net/http"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Discord allows 50 calls a second. No second can hold more than the sum of these two.
const (
	callsPerSecond = 40
	callBurst      = 8
)

// everyRoute stands for the global limit among the routes.
const everyRoute = ""

// pacer keeps the calls that carry the bot's token within Discord's rate limits.
type pacer struct {
	global *rate.Limiter

	mu     sync.Mutex
	closed map[string]time.Time // the routes that are used up, and when they open again
}

func newPacer() *pacer {
	return &pacer{global: rate.NewLimiter(callsPerSecond, callBurst), closed: map[string]time.Time{}}
}

// routeOf names a call's limit. Limits are kept per channel or server, so only the first ID counts.
func routeOf(method, path string) string {
	path, _, _ = strings.Cut(path, "?")
	parts := strings.Split(path, "/")
	for i := 3; i < len(parts); i++ {
		if parseID(parts[i]) != 0 {
			parts[i] = "*"
		}
	}
	return method + strings.Join(parts, "/")
}

func (p *pacer) wait(ctx context.Context, route string) error {
	p.mu.Lock()
	wait := max(time.Until(p.closed[route]), time.Until(p.closed[everyRoute]))
	p.mu.Unlock()
	if pause(ctx, wait) != nil || p.global.Wait(ctx) != nil {
		return errThrottled
	}
	return nil
}

// learn notes what a response says about its route's limit.
func (p *pacer) learn(route string, h http.Header, refusal *apiError) {
	var wait time.Duration
	switch {
	case refusal != nil && refusal.status == http.StatusTooManyRequests:
		if wait = refusal.retryAfter; refusal.global {
			route = everyRoute
		}
	case h.Get("X-RateLimit-Remaining") == "0":
		wait = headerSeconds(h, "X-RateLimit-Reset-After")
	default:
		return
	}
	now := time.Now()
	p.mu.Lock()
	defer p.mu.Unlock()
	maps.DeleteFunc(p.closed, func(_ string, opens time.Time) bool { return opens.Before(now) })
	if opens := now.Add(wait); opens.After(p.closed[route]) {
		p.closed[route] = opens
	}
}
