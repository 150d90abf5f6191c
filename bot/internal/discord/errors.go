package discord

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"time"

	"mastermind/bot/internal/chat"
)

// Errors that only a change of settings can mend.
var (
	ErrToken  = errors.New("the token was refused by Discord")
	ErrShards = errors.New("the shards were refused by Discord")
	ErrGuild  = errors.New("the commands cannot be registered in that server")
)

var (
	errUnreachable = errors.New("cannot reach Discord")
	errThrottled   = errors.New("a rate limit outlasts the deadline")
)

// Discord's JSON error codes.
const (
	codeUnknownChannel = 10003
	codeUnknownGuild   = 10004
	codeUnknownMember  = 10007
	codeUnknownMessage = 10008
	codeUnknownRole    = 10011
	codeUnknownUser    = 10013
	codeUnknownListing = 10070
	codeDailyCommands  = 30034
	codeAcknowledged   = 40060
	codeNoAccess       = 50001
	codeArchived       = 50083
	codeTwoFactor      = 60003
	codeNoHistory      = 160002
	codeLocked         = 160005
	codeAutoMod        = 200000
	codeAutoModTitle   = 200001
	codeHarmfulLink    = 240000
)

// apiError is a response that is not a success.
type apiError struct {
	status, code int
	message      string
	retryAfter   time.Duration
	global       bool
	uncertain    bool // an earlier attempt may have created something
}

func newAPIError(resp *http.Response, data []byte) *apiError {
	var b struct {
		Code       int             `json:"code"`
		Message    string          `json:"message"`
		Errors     json.RawMessage `json:"errors"`
		RetryAfter float64         `json:"retry_after"`
		Global     bool            `json:"global"`
	}
	// A proxy's error page is not JSON, and may quote the URL, so none of it is kept.
	if json.Unmarshal(data, &b) != nil || b.Code == 0 {
		b.Message = http.StatusText(resp.StatusCode)
	}
	e := &apiError{
		status:     resp.StatusCode,
		code:       b.Code,
		message:    b.Message,
		retryAfter: seconds(b.RetryAfter),
		global:     b.Global || resp.Header.Get("X-RateLimit-Global") != "",
	}
	if len(b.Errors) > 0 {
		e.message += fmt.Sprintf(" %.500s", b.Errors)
	}
	if e.retryAfter == 0 {
		e.retryAfter = headerSeconds(resp.Header, "Retry-After")
	}
	return e
}

func (e *apiError) Error() string {
	return fmt.Sprintf("status %d, code %d: %s", e.status, e.code, e.message)
}

// Unwrap gives the chat error that the response amounts to. Those promise that nothing happened.
func (e *apiError) Unwrap() error {
	switch {
	case e.uncertain:
		return nil
	case e.code == codeAutoMod, e.code == codeAutoModTitle, e.code == codeHarmfulLink:
		return chat.ErrBlocked
	case e.status == http.StatusForbidden, e.code == codeArchived, e.code == codeLocked, e.code == codeTwoFactor:
		return chat.ErrForbidden
	case e.code == codeUnknownGuild: // an invite mends it
		return chat.ErrForbidden
	case e.code == codeUnknownChannel: // what any other 404 means depends on the call: see goneIf
		return chat.ErrGone
	}
	return nil
}

// goneIf makes a chat.ErrGone of an error whose code says that the call's own subject no longer exists.
// A post, for one, is told of an unknown message when its nonce is that of a deleted one.
func goneIf(err error, codes ...int) error {
	if e, ok := errors.AsType[*apiError](err); ok && slices.Contains(codes, e.code) {
		return fmt.Errorf("%w: %w", chat.ErrGone, err)
	}
	return err
}

func hasCode(err error, code int) bool {
	e, ok := errors.AsType[*apiError](err)
	return ok && e.code == code
}

func hasStatus(err error, status int) bool {
	e, ok := errors.AsType[*apiError](err)
	return ok && e.status == status
}

// transient reports whether the same call could succeed later.
func transient(err error) bool {
	if errors.Is(err, errUnreachable) || errors.Is(err, errThrottled) {
		return true
	}
	e, ok := errors.AsType[*apiError](err)
	return ok && (e.status == http.StatusTooManyRequests || e.status >= http.StatusInternalServerError)
}

// limited reports whether a rate limit outlasted a call.
func limited(err error) bool { return hasStatus(err, http.StatusTooManyRequests) }

// refused reports whether Discord has answered, and said no.
func refused(err error) bool {
	_, answered := errors.AsType[*apiError](err)
	return answered && !transient(err)
}

func seconds(s float64) time.Duration {
	if !(s > 0) { // NaN too
		return 0
	}
	return time.Duration(min(s, 24*60*60) * float64(time.Second))
}

func headerSeconds(h http.Header, name string) time.Duration {
	s, _ := strconv.ParseFloat(h.Get(name), 64) // 0 if absent
	return seconds(s)
}
