package discord

import (
	"context"
	"encoding/binary"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"mastermind/bot/internal/discordtest"
)

// together runs subtests at once, however few the cores: they spend their time asleep.
func together[T any](t *testing.T, cases map[string]T, run func(*testing.T, T)) {
	t.Parallel()
	var all sync.WaitGroup
	for name, c := range cases {
		all.Go(func() { t.Run(name, func(t *testing.T) { run(t, c) }) })
	}
	all.Wait()
}

func TestGatewayHeals(t *testing.T) {
	type fault struct {
		inflict func(*discordtest.Server)
		resumes bool
	}
	spoil := func(how discordtest.Handshake) func(*discordtest.Server) {
		return func(s *discordtest.Server) { s.Spoil(how); s.Drop() }
	}
	together(t, map[string]fault{
		"dropped":             {(*discordtest.Server).Drop, true},
		"silent":              {(*discordtest.Server).Mute, true},
		"opcode 7":            {(*discordtest.Server).AskReconnect, true},
		"opcode 9, resumable": {func(s *discordtest.Server) { s.Invalidate(true) }, true},
		"opcode 9":            {func(s *discordtest.Server) { s.Invalidate(false) }, false},
		"close 4000":          {func(s *discordtest.Server) { s.CloseWith(4000) }, true},
		"expired":             {(*discordtest.Server).Expire, false},
		"no hello":            {spoil(discordtest.NoHello), true},
		"no ready":            {spoil(discordtest.NoReady), true},
		"deadlock at hello":   {spoil(discordtest.ReconnectForHello), false},
		"deadlock at ready":   {spoil(discordtest.ReconnectForReady), false},
		"deadlock by an ack":  {spoil(discordtest.AckForReady), false},
	}, func(t *testing.T, f fault) {
		r := prepare(t, discordtest.Options{Heartbeat: time.Second}, always(say("hello")))
		r.connect()
		ada := r.NewUser("Ada")
		f.inflict(r.Server)
		if f.resumes {
			expect(t, ada.Slash("guess").Answer(), "hello", false) // sent in the gap, and replayed
		}
		r.awaitLive()
		expect(t, ada.Slash("guess").Answer(), "hello", false)
		stats := r.Gateway()
		if f.resumes != (stats.Identifies == 1) || stats.Identifies > 2 || stats.ResumeDials == 0 || stats.Goodbyes > 0 {
			t.Errorf("resumable is %v, yet: %+v", f.resumes, stats)
		}
	})
}

func TestGatewayStartsAnewAfterABadSequence(t *testing.T) {
	t.Parallel()
	r := start(t, always(say("hello")))
	r.Refuse(4007)
	r.Await("the bot identifies again", func() bool { return r.Gateway().Identifies > 1 })
	r.Refuse(0)
	r.awaitLive()
	if stats := r.Gateway(); stats.Resumes != 1 {
		t.Errorf("want one resume, got %+v", stats)
	}
}

func TestGatewayPacesEndlessInvalidSessions(t *testing.T) {
	t.Parallel()
	r := prepare(t, discordtest.Options{IdentifyInterval: 50 * time.Millisecond}, always(say("hello")))
	for range 5 {
		r.Spoil(discordtest.InvalidSession)
	}
	r.connect()
	if stats := r.Gateway(); stats.Identifies != 6 || stats.Dials != 6 {
		t.Errorf("want one identify to a connection, got %+v", stats)
	}
}

func TestAnInvalidatedSessionIsNamedInTheLog(t *testing.T) {
	t.Parallel()
	r := start(t, nil)
	r.Invalidate(false)
	r.Await("the bot identifies again", func() bool { return r.Gateway().Identifies == 2 })
	// Once for the running connection, and once for the resume.
	if log := r.log(); strings.Count(log, errInvalidated.Error()) != 2 || strings.Contains(log, errWithheld.Error()) {
		t.Errorf("the log is:\n%s", log)
	}
}

func TestGatewayEndsOnAFatalCode(t *testing.T) {
	type fatality struct {
		code    int
		running bool
		want    string
	}
	together(t, map[string]fatality{
		"token at start": {4004, false, ErrToken.Error()},
		"token later":    {4004, true, ErrToken.Error()},
		"invalid shard":  {4010, false, ErrShards.Error()},
		"too few shards": {4011, true, ErrShards.Error()},
		"intents":        {4014, false, "update it"},
	}, func(t *testing.T, f fatality) {
		r := prepare(t, discordtest.Options{}, nil)
		if f.running {
			r.connect()
			r.Refuse(f.code)
		} else {
			r.Refuse(f.code)
			r.launch()
		}
		<-r.ended
		if !strings.Contains(r.err.Error(), f.want) || r.Gateway().Dials > 2 {
			t.Errorf("got %v after %+v", r.err, r.Gateway())
		}
	})
}

func TestBackoffGrowsToABound(t *testing.T) {
	g := prepare(t, discordtest.Options{}, nil).gateway
	first := g.timing.backoff
	for failures, least := range map[int]time.Duration{1: 0, 2: 0, 3: first, 4: 2 * first, 6: 8 * first, 20: maxBackoff, 1e6: maxBackoff} {
		if got := g.backoff(failures); got < least || got > least*5/4 {
			t.Errorf("after %d failures: %v, want about %v", failures, got, least)
		}
	}
}

func TestGatewayWaitsForTheIdentifyBudget(t *testing.T) {
	t.Parallel()
	r := prepare(t, discordtest.Options{}, nil)
	r.LimitIdentifies(0, 1500*time.Millisecond)
	r.connect() // an identify before the reset is a violation
	if stats := r.Gateway(); stats.Dials != 1 {
		t.Errorf("got %+v", stats)
	}
}

func TestACrashLoopStaysWithinTheBudget(t *testing.T) {
	var info gatewayInfo
	info.Limit.Total, info.Limit.Remaining = 1000, 1000
	for left := 24 * time.Hour; left > 0; left -= 5 * time.Second {
		info.Limit.ResetAfter = left.Milliseconds()
		wait, granted := info.ration()
		if left -= wait; granted {
			info.Limit.Remaining--
		}
	}
	if info.Limit.Remaining != identifyReserve {
		t.Errorf("%d identifies remain", info.Limit.Remaining)
	}
}

func TestGatewayServesEveryShard(t *testing.T) {
	t.Parallel()
	r := prepare(t, discordtest.Options{Shards: 3, IdentifyInterval: 50 * time.Millisecond}, always(say("hello")))
	r.connect()
	for range 3 {
		ada := r.NewUser("Ada")
		expect(t, ada.Slash("guess").Answer(), "hello", false)
		expect(t, ada.InDM().Slash("guess").Answer(), "hello", false)
	}
	if got, want := r.gateway.Status(), (GatewayStatus{Shards: 3, Live: 3, Identifies: 3}); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestGatewayRunsOnlyItsOwnShards(t *testing.T) {
	t.Parallel()
	r := prepare(t, discordtest.Options{Shards: 2}, always(say("hello")))
	r.gateway.count, r.gateway.ids = 2, []int{1}
	r.connect()
	elsewhere, here := r.NewUser("Ada").Slash("guess"), r.NewUser("Bo").Slash("guess")
	expect(t, here.Answer(), "hello", false)
	if len(elsewhere.Shown()) > 0 || r.Gateway().Identifies != 1 {
		t.Errorf("shard 0 was served too: %+v", r.Gateway())
	}
}

func TestGatewaySaysGoodbye(t *testing.T) {
	t.Parallel()
	r := start(t, nil)
	r.stop()
	<-r.ended
	r.Await("the session has ended", func() bool { return r.Gateway().Goodbyes == 1 })
	if live := r.gateway.Status().Live; live != 0 {
		t.Errorf("%d shards count as live", live)
	}
}

func TestGatewayStopsDuringADeadlock(t *testing.T) {
	t.Parallel()
	r := prepare(t, discordtest.Options{}, nil)
	r.gateway.timing.silence = time.Hour
	r.Spoil(discordtest.ReconnectForReady)
	r.launch()
	r.Await("the bot dials", func() bool { return r.Gateway().Dials == 1 })
	r.stop()
	if <-r.ended; !errors.Is(r.err, context.Canceled) {
		t.Errorf("got %v", r.err)
	}
}

func TestGatewayWaitsOutAnOutageOfTheAPI(t *testing.T) {
	t.Parallel()
	r := prepare(t, discordtest.Options{}, always(say("hello")))
	r.Inject(discordtest.Fault{Route: "GET /gateway/bot", Status: 503}, discordtest.Fault{Route: "GET /gateway/bot", Status: 403, Page: true})
	r.connect()
	expect(t, r.NewUser("Ada").Slash("guess").Answer(), "hello", false)
}

func TestGatewayIsWatchedThroughTLSAndAProxy(t *testing.T) {
	t.Parallel()
	var tunnels atomic.Int32
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		to, err := discordtest.Dial(r.Context(), "tcp", r.Host)
		if err != nil || r.Header.Get("Proxy-Authorization") != "Basic YTpi" {
			w.WriteHeader(http.StatusProxyAuthRequired)
			return
		}
		defer to.Close()
		tunnels.Add(1)
		from, _, _ := http.NewResponseController(w).Hijack()
		io.WriteString(from, "HTTP/1.1 200 OK\r\n\r\n") //nolint:errcheck // the bot would fail to connect
		go relay(from, to)
		relay(to, from)
	}))
	t.Cleanup(proxy.Close)
	r := prepare(t, discordtest.Options{TLS: true}, always(say("hello")))
	r.client.transport.Proxy = http.ProxyURL(&url.URL{Scheme: "http", Host: proxy.Listener.Addr().String(), User: url.UserPassword("a", "b")})
	r.connect()
	r.CloseWith(4000)
	expect(t, r.NewUser("Ada").Slash("guess").Answer(), "hello", false)
	if stats := r.Gateway(); stats.Identifies != 1 || stats.Goodbyes != 0 || int(tunnels.Load()) != r.Connections() {
		t.Errorf("%d of %d connections were tunnelled; %+v", tunnels.Load(), r.Connections(), stats)
	}
}

func relay(to, from net.Conn) {
	defer to.Close()
	_, _ = io.Copy(to, from)
}

func FuzzClassify(f *testing.F) {
	f.Add([]byte(`{"op":1,"d":7}`), uint32(0x01020304))
	f.Add([]byte(`{"op":2,"d":`+strings.Repeat(" ", 300)+`}`), uint32(0xfffefdfc))
	f.Add([]byte(`{"op":14}`), uint32(7))
	f.Fuzz(func(t *testing.T, payload []byte, key uint32) {
		classify(payload) // any bytes at all
		frame := []byte{0x81, 0x80 | byte(len(payload))}
		if len(payload) > 125 {
			frame = binary.BigEndian.AppendUint16([]byte{0x81, 0xfe}, uint16(len(payload)))
		}
		mask := binary.BigEndian.AppendUint32(nil, key)
		frame = append(frame, mask...)
		for i, b := range payload {
			frame = append(frame, b^mask[i%4])
		}
		want := map[string]frameKind{`{"op":1,`: heartbeatFrame, `{"op":2,`: identifyFrame}[string(payload[:min(8, len(payload))])]
		if got := classify(frame); got != want {
			t.Errorf("%q is %v, not %v", payload, want, got)
		}
	})
}
