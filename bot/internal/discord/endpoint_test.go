package discord

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/discordtest"
)

func (r *rig) listen() string {
	server := httptest.NewServer(Endpoint{r.PublicKey(), r.dispatcher})
	r.t.Cleanup(server.Close)
	r.DeliverTo(server.URL)
	return server.URL
}

func TestEndpointAnswersInlineWhereItCan(t *testing.T) {
	s := make(script)
	r := prepare(t, discordtest.Options{}, s.handle)
	if !r.Ping(r.listen()) {
		t.Error("the ping failed")
	}
	ada := r.NewUser("Ada")
	call := ada.Slash("guess")
	expect(t, r.answer(s, call, private(say("x"))), "x", true)
	call.Repeat()
	r.awaitOutcome(Duplicate, 1)
	if n := r.Requests(callbacks); n != 0 {
		t.Errorf("%d callbacks for a plain reply", n)
	}

	if m := r.answer(s, ada.Slash("board"), chat.Reply{Message: board()}); len(m.Files) != 1 {
		t.Errorf("got %+v", m)
	}
	call = ada.Slash("guess")
	r.answer(s, call, chat.Reply{Message: chat.Message{Content: "x"}, Public: &chat.Message{Content: "y"}})
	expect(t, call.Answers(2)[1], "y", false)
	if n := r.Requests(callbacks); n != 2 {
		t.Errorf("%d callbacks for a file and a follow-up", n)
	}
}

func TestEndpointsShareTheWorkAndCoverForEachOther(t *testing.T) {
	r := prepare(t, discordtest.Options{}, always(say("first")))
	other := NewDispatcher(r.client, Bot{Handle: always(say("second")), Observe: r.observe})
	defer other.Close()
	second := httptest.NewUnstartedServer(Endpoint{r.PublicKey(), other})
	second.Config.SetKeepAlivesEnabled(false)
	second.Start()
	r.DeliverTo(r.listen(), second.URL)
	ada := r.NewUser("Ada")
	both := func() string { return ada.Slash("a").Answer().Content + " " + ada.Slash("b").Answer().Content }
	if got := both(); got != "second first" {
		t.Errorf("answered by %s", got)
	}
	second.Close()
	if got := both(); got != "first first" {
		t.Errorf("answered by %s", got)
	}
}

func TestEndpointDefers(t *testing.T) {
	s := make(script)
	r := prepare(t, discordtest.Options{}, s.handle)
	r.dispatcher.deferAfter = 20 * time.Millisecond
	r.listen()
	call := r.NewUser("Ada").Slash("guess")
	r.Await("the answer is deferred", call.Deferred)
	expect(t, r.answer(s, call, private(say("x"))), "x", true)
}

func TestEndpointRefuses(t *testing.T) {
	r := prepare(t, discordtest.Options{}, nil)
	ping, huge, now := []byte(`{"type":1}`), make([]byte, maxInteractionBytes+1), time.Now()
	interaction := []byte(`{"id":"1","token":"t","type":2}`)
	retimed := r.Sign(ping, now)
	retimed["X-Signature-Timestamp"] = r.Sign(ping, now.Add(time.Second))["X-Signature-Timestamp"]
	r.dispatcher.Close()
	for name, c := range map[string]struct {
		body   []byte
		header http.Header
		status int
	}{
		"nothing wrong":     {ping, r.Sign(ping, now), 200},
		"unsigned":          {ping, http.Header{}, 401},
		"another body":      {ping, r.Sign([]byte("{}"), now), 401},
		"another timestamp": {ping, retimed, 401},
		"another key":       {ping, discordtest.New(t, discordtest.Options{}).Sign(ping, now), 401},
		"stale":             {ping, r.Sign(ping, now.Add(-6*time.Minute)), 401},
		"from the future":   {ping, r.Sign(ping, now.Add(6*time.Minute)), 401},
		"too large":         {huge, r.Sign(huge, now), 413},
		"not JSON":          {[]byte("x"), r.Sign([]byte("x"), now), 400},
		"shutting down":     {interaction, r.Sign(interaction, now), 503},
	} {
		req, w := httptest.NewRequest(http.MethodPost, "/interactions", bytes.NewReader(c.body)), httptest.NewRecorder()
		req.Header = c.header
		Endpoint{r.PublicKey(), r.dispatcher}.ServeHTTP(w, req)
		if w.Code != c.status {
			t.Errorf("%s: got %d, want %d", name, w.Code, c.status)
		}
	}
}
