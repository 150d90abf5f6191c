package discordtest

import (
	"bytes"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strconv"
	"time"
)

// DeliverTo sets the application's endpoint URL. Interactions then go, signed, to
// these URLs in turn, as through a load balancer that skips those that are down.
// With no URLs, they go by the gateway again.
func (s *Server) DeliverTo(urls ...string) { s.locked(func() { s.endpoints = urls }) }

// Sign returns the headers with which Discord would send a body at that time.
func (s *Server) Sign(body []byte, at time.Time) http.Header {
	timestamp := strconv.FormatInt(at.Unix(), 10)
	return http.Header{
		"Content-Type":          {"application/json"},
		"X-Signature-Timestamp": {timestamp},
		"X-Signature-Ed25519":   {hex.EncodeToString(ed25519.Sign(s.key, append([]byte(timestamp), body...)))},
	}
}

// Ping reports whether an endpoint answers Discord's test of it.
func (s *Server) Ping(url string) bool {
	status, _, body, err := s.postSigned(url, []byte(`{"type":1}`))
	return err == nil && status == http.StatusOK && string(bytes.TrimSpace(body)) == `{"type":1}`
}

// deliver needs the lock.
func (s *Server) deliver(c *Call) {
	s.turn = (s.turn + 1) % len(s.endpoints)
	urls := slices.Concat(s.endpoints[s.turn:], s.endpoints[:s.turn])
	s.deliveries.Go(func() {
		var err error
		for _, url := range urls {
			err = s.deliverTo(url, c)
			if failed, ok := errors.AsType[*net.OpError](err); !ok || failed.Op != "dial" {
				break
			}
		}
		if err != nil {
			s.locked(func() {
				c.err = err
				c.wake()
			})
		}
	})
}

func (s *Server) deliverTo(url string, c *Call) error {
	status, contentType, body, err := s.postSigned(url, c.event)
	switch {
	case err != nil:
		return err
	case status == http.StatusAccepted && len(body) == 0:
		return nil
	case status != http.StatusOK:
		return fmt.Errorf("the endpoint answered %d: %s", status, body)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	refused := broken("an inline response has the Content-Type %q", contentType)
	if contentType == "application/json" {
		refused = s.respond(c, contentType, body)
	}
	if refused != nil && refused.violation {
		s.violations = append(s.violations, "an inline response: "+refused.message)
	}
	return nil
}

func (s *Server) postSigned(url string, body []byte) (status int, contentType string, answer []byte, err error) {
	req, err := http.NewRequest(http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		return 0, "", nil, err
	}
	req.Header = s.Sign(body, time.Now())
	resp, err := s.client.Do(req)
	if err != nil {
		return 0, "", nil, err
	}
	defer resp.Body.Close()
	answer, err = io.ReadAll(resp.Body)
	return resp.StatusCode, resp.Header.Get("Content-Type"), answer, err
}
