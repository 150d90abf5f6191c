package discord

import (
	"bytes"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"net/http"
	"strconv"
	"time"
)

const (
	maxInteractionBytes = 512 << 10
	maxClockSkew        = 5 * time.Minute
)

// Endpoint takes interactions over HTTP, in place of a Gateway.
type Endpoint struct {
	Key        ed25519.PublicKey // the application's
	Dispatcher *Dispatcher
}

// ServeHTTP answers one of Discord's signed requests.
func (e Endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	raw, status := e.verify(w, r)
	if status != http.StatusOK {
		http.Error(w, http.StatusText(status), status)
		return
	}
	in, err := readInteraction(raw)
	if errors.Is(err, errPing) {
		writeJSON(w, []byte(`{"type":1}`))
		return
	}
	e.Dispatcher.logUnread(in, err)
	if in == nil {
		http.Error(w, "not an interaction", http.StatusBadRequest)
		return
	}
	inline := make(chan []byte, 1)
	in.inline = inline
	if !e.Dispatcher.dispatch(in) {
		http.Error(w, "too busy", http.StatusServiceUnavailable)
		return
	}
	select {
	case response := <-inline:
		if response == nil {
			w.WriteHeader(http.StatusAccepted)
		} else {
			writeJSON(w, response)
		}
	case <-r.Context().Done():
	}
}

// verify returns the body if Discord signed it lately, and else the status to refuse with.
func (e Endpoint) verify(w http.ResponseWriter, r *http.Request) ([]byte, int) {
	signature, err := hex.DecodeString(r.Header.Get("X-Signature-Ed25519"))
	if err != nil || len(signature) != ed25519.SignatureSize {
		return nil, http.StatusUnauthorized
	}
	timestamp := r.Header.Get("X-Signature-Timestamp")
	unix, err := strconv.ParseInt(timestamp, 10, 64)
	if err != nil || e.Dispatcher.client.Now().Sub(time.Unix(unix, 0)).Abs() > maxClockSkew {
		return nil, http.StatusUnauthorized
	}
	signed := bytes.NewBufferString(timestamp)
	if _, err := signed.ReadFrom(http.MaxBytesReader(w, r.Body, maxInteractionBytes)); err != nil {
		return nil, http.StatusRequestEntityTooLarge
	}
	if !ed25519.Verify(e.Key, signed.Bytes(), signature) {
		return nil, http.StatusUnauthorized
	}
	return signed.Bytes()[len(timestamp):], http.StatusOK
}

func writeJSON(w http.ResponseWriter, data []byte) {
	w.Header().Set("Content-Type", jsonType)
	_, _ = w.Write(data) // if Discord has hung up, nobody is left to tell
}
