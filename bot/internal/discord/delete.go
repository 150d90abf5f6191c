package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"mastermind/bot/internal/chat"
)

// Delete removes one of the bot's own messages. One that is gone already is no error.
func (c *Client) Delete(ctx context.Context, channel, message uint64) error {
	_, err := c.send(ctx, call{method: http.MethodDelete, path: fmt.Sprintf("/channels/%d/messages/%d", channel, message)})
	if errors.Is(goneIf(err, codeUnknownMessage), chat.ErrGone) {
		return nil
	}
	return err
}
