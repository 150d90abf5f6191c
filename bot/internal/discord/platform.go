package discord

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"mastermind/bot/internal/chat"
)

const (
	maxNonce     = 25
	historyPage  = 100
	historyPages = 20
)

var _ chat.Platform = (*Client)(nil)

// self returns the ID of the bot's user, which in old applications is not the application's.
func (c *Client) self(ctx context.Context) (uint64, error) {
	if id := c.user.Load(); id != 0 {
		return id, nil
	}
	user, err := get[object](ctx, c, "/users/@me")
	if err == nil {
		c.user.Store(user.ID)
	}
	return user.ID, err
}

// Post implements chat.Platform.
func (c *Client) Post(ctx context.Context, channel uint64, m chat.Message, nonce string) (uint64, error) {
	return c.post(ctx, channel, m, nonce, wireReference{})
}

// reply posts the answer to an ordinary message, once. Without Read Message History it goes without the reference.
func (c *Client) reply(ctx context.Context, channel, to uint64, m chat.Message) (uint64, error) {
	id, err := c.post(ctx, channel, m, formatID(to), wireReference{Message: formatID(to)})
	if hasCode(err, codeNoHistory) {
		return c.Post(ctx, channel, m, formatID(to))
	}
	return id, err
}

func (c *Client) post(ctx context.Context, channel uint64, m chat.Message, nonce string, to wireReference) (uint64, error) {
	if err := m.Check(); err != nil {
		return 0, err
	}
	if len(nonce) > maxNonce {
		sum := sha256.Sum256([]byte(nonce))
		nonce = hex.EncodeToString(sum[:])[:maxNonce]
	}
	w := newMessage(m, false)
	w.Nonce, w.Enforce, w.RepliesTo = nonce, nonce != "", to
	path := fmt.Sprintf("/channels/%d/messages", channel)
	data, err := c.send(ctx, call{method: http.MethodPost, path: path, body: encode(w, m.Files...), once: nonce == ""})
	if err != nil {
		return 0, err
	}
	var posted object
	if err := json.Unmarshal(data, &posted); err != nil {
		return 0, fmt.Errorf("reading the posted message: %w", err)
	}
	return posted.ID, nil
}

type pastMessage struct {
	object
	Author     object          `json:"author"`
	Components []pastComponent `json:"components"`
}

// pastComponent reads so little that other bots' components, of whatever type, decode too.
type pastComponent struct {
	CustomID   string          `json:"custom_id"`
	Components []pastComponent `json:"components"`
}

func buttonsOf(components []pastComponent) (ids []string) {
	for _, c := range components {
		if ids = append(ids, buttonsOf(c.Components)...); c.CustomID != "" {
			ids = append(ids, c.CustomID)
		}
	}
	return ids
}

// Find implements chat.Platform. It reads the first 2,000 messages since that time.
func (c *Client) Find(ctx context.Context, channel uint64, since time.Time, buttonID string) (uint64, error) {
	self, err := c.self(ctx)
	if err != nil {
		return 0, err
	}
	first := max(firstIDAt(since), 1)
	after := first - 1
	for range historyPages {
		page, err := get[[]pastMessage](ctx, c, fmt.Sprintf("/channels/%d/messages?limit=%d&after=%d", channel, historyPage, after))
		if err != nil {
			return 0, err
		}
		for _, m := range page {
			if m.ID >= first && m.Author.ID == self && slices.Contains(buttonsOf(m.Components), buttonID) {
				return m.ID, nil
			}
			after = max(after, m.ID)
		}
		if len(page) < historyPage {
			break
		}
	}
	return 0, nil
}

// postPath reaches a message with the bot's own token.
func postPath(channel, message uint64) string {
	return fmt.Sprintf("/channels/%d/messages/%d", channel, message)
}

// Edit implements chat.Platform.
func (c *Client) Edit(ctx context.Context, channel, message uint64, m chat.Message) error {
	if err := m.Check(); err != nil {
		return err
	}
	edit := call{method: http.MethodPatch, path: postPath(channel, message), body: encode(replacement(m), m.Files...)}
	_, err := c.send(ctx, edit)
	if !hasCode(err, codeArchived) {
		return goneIf(err, codeUnknownMessage)
	}
	// An idle thread archives itself, and pressing buttons does not keep it open.
	_, reopenErr := c.send(ctx, call{method: http.MethodPatch, path: "/channels/" + formatID(channel), body: encode(map[string]bool{"archived": false})})
	switch {
	case refused(reopenErr):
		return fmt.Errorf("%w; reopening the thread: %s", err, reopenErr.Error()) // not wrapped, or a 404 would pass for a deleted message
	case reopenErr != nil:
		return reopenErr
	}
	_, err = c.send(ctx, edit)
	return goneIf(err, codeUnknownMessage)
}

// Delete removes one of the bot's own messages. One that is gone already is no error.
func (c *Client) Delete(ctx context.Context, channel, message uint64) error {
	_, err := c.send(ctx, call{method: http.MethodDelete, path: postPath(channel, message)})
	if errors.Is(goneIf(err, codeUnknownMessage), chat.ErrGone) {
		return nil
	}
	return err
}

// SetRole implements chat.Platform.
func (c *Client) SetRole(ctx context.Context, guild, user, role uint64, held bool) error {
	method := http.MethodDelete
	if held {
		method = http.MethodPut
	}
	_, err := c.send(ctx, call{method: method, path: fmt.Sprintf("/guilds/%d/members/%d/roles/%d", guild, user, role)})
	return goneIf(err, codeUnknownMember, codeUnknownUser, codeUnknownRole)
}
