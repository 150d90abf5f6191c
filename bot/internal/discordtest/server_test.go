package discordtest

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"
)

const quiet = `"allowed_mentions":{"parse":[]}`

func (s *Server) request(method, path, body string) int {
	req, err := http.NewRequest(method, s.APIURL()+"/v10"+path, strings.NewReader(body))
	if err != nil {
		s.t.Fatal(err)
	}
	req.Header = http.Header{"User-Agent": {"DiscordBot (test, 1)"}, "Content-Type": {"application/json"}, "Authorization": {"Bot " + Token}}
	resp, err := s.client.Do(req)
	if err != nil {
		s.t.Fatal(err)
	}
	defer resp.Body.Close()
	return resp.StatusCode
}

func (c *Call) callback(body string) int {
	return c.server.request(http.MethodPost, fmt.Sprintf("/interactions/%d/%s/callback", c.id, c.token), body)
}

func TestBrokenRulesAreViolations(t *testing.T) {
	s := New(t, Options{Window: time.Minute})
	message := func(data string) string { return `{"type":4,"data":{` + quiet + "," + data + `}}` }
	long := func(n int) string { return strings.Repeat("🐜", n/2) }
	const button = `{"type":2,"style":1,"custom_id":"a","label":"a"}`
	for want, body := range map[string]string{
		"empty":         message(`"content":" "`),
		"content: 2002": message(`"content":"` + long(2002) + `"`),
		"description":   message(`"embeds":[{"description":"` + long(4098) + `"}]`),
		"twice":         message(`"components":[{"type":1,"components":[` + button + "," + button + `]}]`),
		"in a row":      message(`"components":[{"type":1}]`),
		"no upload":     message(`"attachments":[{"id":"0","filename":"a"}]`),
		"unknown field": message(`"contents":"x"`),
		"not silenced":  `{"type":4,"data":{"content":"x"}}`,
		"cannot answer": `{"type":6}`,
	} {
		status := s.NewUser("Ada").Slash("guess").callback(body)
		if found := s.Violations(); status != 400 || len(found) != 1 || !strings.Contains(found[0], want) {
			t.Errorf("want %q, got %d, %q", want, status, found)
		}
	}
}

func TestAFollowUpFillsThePlaceholder(t *testing.T) {
	s := New(t, Options{Window: time.Minute})
	call := s.NewUser("Ada").Slash("guess")
	call.callback(`{"type":5}`)
	s.request(http.MethodPost, fmt.Sprintf("/webhooks/%d/%s", AppID, call.token), `{"content":"x","flags":64,`+quiet+`}`)
	if m := call.Answer(); m.Private || !call.Deferred() || call.Thinking() || call.callback(`{"type":5}`) != 400 {
		t.Errorf("got %+v", m)
	}
}

func TestALateResponseIsRefused(t *testing.T) {
	call := New(t, Options{Window: time.Millisecond}).NewUser("Ada").Slash("guess")
	if _, err := call.Wait(); !errors.Is(err, ErrNoResponse) || call.callback(`{"type":5}`) != 404 {
		t.Errorf("got %v", err)
	}
}

func TestUsersTypeOnlyWhatIsRegistered(t *testing.T) {
	s := New(t, Options{})
	s.request(http.MethodPut, fmt.Sprintf("/applications/%d/commands", AppID),
		`[{"name":"guess","description":"x","contexts":[0],"options":[{"type":3,"name":"code","description":"x","required":true,"max_length":4}]}]`)
	ada := s.NewUser("Ada")
	for want, call := range map[string]*Call{
		"not registered":   ada.Slash("hint"),
		"is missing":       ada.Slash("guess"),
		"takes ABCDE":      ada.Slash("guess", "code", "ABCDE"),
		"takes true":       ada.Slash("guess", "code", true),
		"takes 12345":      ada.Slash("guess", "code", 12345),
		"not offered here": ada.InDM().Slash("guess", "code", "ABCD"),
		"no button":        ada.Press(Message{}, "Go"),
	} {
		if _, err := call.Wait(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestOldCallsAreForgotten(t *testing.T) {
	s := New(t, Options{Remember: 3, Window: time.Minute})
	ada := s.NewUser("Ada")
	for range 10 {
		ada.Slash("guess").callback(`{"type":5}`)
	}
	s.locked(func() {
		if len(s.calls) != 3 || len(s.messages) != 3 {
			t.Errorf("%d calls and %d messages are kept", len(s.calls), len(s.messages))
		}
	})
}

func TestDialTakesOnlyLoopbackAddresses(t *testing.T) {
	// A name is refused unresolved, even that of this test's own server.
	address := strings.Replace(New(t, Options{}).http.Listener.Addr().String(), "127.0.0.1", "localhost", 1)
	if _, err := Dial(t.Context(), "tcp", address); err == nil || !strings.Contains(err.Error(), "may not dial") {
		t.Errorf("got %v", err)
	}
}
