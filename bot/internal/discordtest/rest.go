package discordtest

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Fault spoils requests.
type Fault struct {
	// Route is the start of the routes to spoil, as they are registered in this
	// file: "POST /interactions", "PATCH /webhooks", "POST /channels".
	Route string
	Times int // how many requests; 0 is one

	Status, Code int           // the answer; without a Status, the request is served
	RetryAfter   time.Duration // of a 429
	Global       bool          // a 429 is for all routes
	Page         bool          // the body is a proxy's HTML page, which quotes the URL
	Header       http.Header

	Acts  bool          // the request takes effect all the same
	Hang  bool          // the connection is cut without an answer
	Delay time.Duration // before anything happens
}

// Inject queues faults. A request meets the first that matches it.
func (s *Server) Inject(faults ...Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, f := range faults {
		s.faults = append(s.faults, &f)
	}
}

// Requests counts the requests so far on the routes that start with a prefix.
func (s *Server) Requests(prefix string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	total := 0
	for route, n := range s.requests {
		if strings.HasPrefix(route, prefix) {
			total += n
		}
	}
	return total
}

// refusal is an error response.
type refusal struct {
	status, code int
	message      string
	violation    bool
	wait         time.Duration // until a rate limit lifts
}

func broken(format string, args ...any) *refusal {
	return &refusal{status: http.StatusBadRequest, code: 50035, message: fmt.Sprintf(format, args...), violation: true}
}

func unknown(code int, what string) *refusal {
	return &refusal{status: http.StatusNotFound, code: code, message: "Unknown " + what}
}

func forbidden(code int) *refusal {
	return &refusal{status: http.StatusForbidden, code: code, message: "Missing Access or Permissions"}
}

type request struct {
	*http.Request
	body []byte
}

func (r request) id(name string) uint64 { return number(r.PathValue(name)) }

// A route runs under the server's lock. It returns JSON, nothing, or a refusal.
type route func(request) (any, *refusal)

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	for pattern, serve := range map[string]route{
		"GET /gateway/bot":        s.gatewayInfo,
		"GET /applications/@me":   s.application,
		"PATCH /applications/@me": s.editApplication,
		"GET /users/@me":          func(request) (any, *refusal) { return botUser(), nil },
		"GET /users/@me/guilds":   s.listGuilds,

		"GET /applications/{app}/commands":                s.getCommands,
		"PUT /applications/{app}/commands":                s.putCommands,
		"GET /applications/{app}/guilds/{guild}/commands": s.getCommands,
		"PUT /applications/{app}/guilds/{guild}/commands": s.putCommands,

		"POST /interactions/{id}/{token}/callback":          s.callback,
		"POST /webhooks/{app}/{token}":                      s.followUp,
		"PATCH /webhooks/{app}/{token}/messages/{message}":  s.changeReply,
		"DELETE /webhooks/{app}/{token}/messages/{message}": s.changeReply,

		"GET /channels/{channel}":                       s.getChannel,
		"PATCH /channels/{channel}":                     s.reopenThread,
		"PUT /channels/{channel}/thread-members/@me":    s.joinThread,
		"GET /channels/{channel}/messages":              s.history,
		"POST /channels/{channel}/messages":             s.post,
		"PATCH /channels/{channel}/messages/{message}":  s.editPost,
		"DELETE /channels/{channel}/messages/{message}": s.deletePost,

		"GET /guilds/{guild}":                                s.getGuild,
		"GET /guilds/{guild}/channels":                       s.listChannels,
		"GET /guilds/{guild}/members/{user}":                 s.getMember,
		"PUT /guilds/{guild}/members/{user}/roles/{role}":    s.setRole,
		"DELETE /guilds/{guild}/members/{user}/roles/{role}": s.setRole,

		"GET /guilds/{guild}/scheduled-events":              s.getListings,
		"POST /guilds/{guild}/scheduled-events":             s.saveListing,
		"PATCH /guilds/{guild}/scheduled-events/{listing}":  s.saveListing,
		"DELETE /guilds/{guild}/scheduled-events/{listing}": s.deleteListing,
	} {
		mux.Handle(strings.Replace(pattern, " ", " /api/v10", 1), s.handler(pattern, serve))
	}
	mux.HandleFunc("GET /socket/{purpose}", s.serveSocket)
	mux.Handle("/", s.handler("unknown", func(r request) (any, *refusal) { return nil, broken("no route %s %s", r.Method, r.URL.Path) }))
	return mux
}

func (s *Server) handler(pattern string, serve route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err != nil {
			return
		}
		fault := s.meet(pattern)
		if fault.Delay > 0 {
			select {
			case <-time.After(fault.Delay):
			case <-r.Context().Done():
				return
			}
		}
		var answer any
		var refused *refusal
		if fault.Acts || fault.Status == 0 && !fault.Hang {
			answer, refused = s.run(pattern, serve, request{r, body})
		}
		for name, values := range fault.Header {
			w.Header()[http.CanonicalHeaderKey(name)] = values
		}
		switch {
		case fault.Hang:
			panic(http.ErrAbortHandler)
		case fault.Status != 0:
			fault.write(w, r)
		case refused != nil:
			writeJSON(w, refused.status, fields{"code": refused.code, "message": refused.message, "retry_after": refused.wait.Seconds()})
		case answer == nil:
			w.WriteHeader(http.StatusNoContent)
		default:
			writeJSON(w, http.StatusOK, answer)
		}
	}
}

func (s *Server) meet(pattern string) Fault {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests[pattern]++
	for i, f := range s.faults {
		if strings.HasPrefix(pattern, f.Route) {
			if f.Times--; f.Times <= 0 {
				s.faults = slices.Delete(s.faults, i, i+1)
			}
			return *f
		}
	}
	return Fault{}
}

func (s *Server) run(pattern string, serve route, r request) (answer any, refused *refusal) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case !strings.HasPrefix(r.UserAgent(), "DiscordBot ("):
		refused = broken("the User-Agent is %q", r.UserAgent())
	case r.PathValue("app") != "" && r.id("app") != AppID:
		refused = broken("the application is %q", r.PathValue("app"))
	case r.PathValue("token") == "" && (s.revoked || r.Header.Get("Authorization") != "Bot "+Token):
		refused = &refusal{status: http.StatusUnauthorized, message: "401: Unauthorized"}
	default:
		answer, refused = serve(r)
	}
	if refused != nil && refused.violation {
		s.violations = append(s.violations, pattern+": "+refused.message)
	}
	return answer, refused
}

func (f Fault) write(w http.ResponseWriter, r *http.Request) {
	if f.RetryAfter > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(int((f.RetryAfter+time.Second-1)/time.Second)))
	}
	if f.Page {
		w.WriteHeader(f.Status)
		fmt.Fprintf(w, "<html>Cannot serve %s</html>", r.URL.EscapedPath())
		return
	}
	writeJSON(w, f.Status, fields{"code": f.Code, "message": http.StatusText(f.Status), "retry_after": f.RetryAfter.Seconds(), "global": f.Global})
}

func writeJSON(w http.ResponseWriter, status int, v any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(v) // the bot may have gone
}

func botUser() fields { return fields{"id": text(BotID), "username": "Mastermind", "bot": true} }
