package discord

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"time"

	"mastermind/bot/internal/chat"
)

const (
	membersOnly = 2 // the only privacy level
	external    = 3 // the type of scheduled event that needs no voice channel, and starts and ends by itself
)

type wireListing struct {
	Name        string    `json:"name"`
	Description string    `json:"description"`
	Privacy     int       `json:"privacy_level"`
	Type        int       `json:"entity_type"`
	Starts      time.Time `json:"scheduled_start_time,omitzero"`
	Ends        time.Time `json:"scheduled_end_time"`
	Place       struct {
		Location string `json:"location"`
	} `json:"entity_metadata"`
}

func listingsPath(guild uint64) string { return fmt.Sprintf("/guilds/%d/scheduled-events", guild) }

// FindListing implements chat.Platform. Scheduled events have no nonce, so the key is the description's last line.
func (c *Client) FindListing(ctx context.Context, guild uint64, key string) (uint64, error) {
	self, err := c.self(ctx)
	if err != nil {
		return 0, err
	}
	listed, err := get[[]struct {
		object
		Creator     string `json:"creator_id"`
		Description string `json:"description"`
	}](ctx, c, listingsPath(guild))
	for _, l := range listed {
		if parseID(l.Creator) == self && strings.HasSuffix(l.Description, "\n"+key) {
			return l.ID, nil
		}
	}
	return 0, err
}

// SaveListing implements chat.Platform.
func (c *Client) SaveListing(ctx context.Context, guild uint64, l chat.Listing) (uint64, error) {
	w := wireListing{
		Name: l.Name, Description: l.Description + "\n\n" + l.Key, Privacy: membersOnly, Type: external,
		Starts: l.Starts.UTC(), Ends: l.Ends.UTC(),
	}
	w.Place.Location = fmt.Sprintf("https://discord.com/channels/%d/%d", guild, l.Channel)
	save := call{method: http.MethodPost, path: listingsPath(guild), body: encode(w), once: true}
	if l.ID != 0 {
		save = call{method: http.MethodPatch, path: save.path + "/" + formatID(l.ID), body: save.body}
	}
	data, err := c.send(ctx, save)
	if hasStatus(err, http.StatusBadRequest) { // the list is full, say, or the start has passed by Discord's clock
		err = fmt.Errorf("%w: %w", chat.ErrForbidden, err)
	}
	if err != nil {
		return 0, goneIf(err, codeUnknownListing)
	}
	var saved object
	if err := json.Unmarshal(data, &saved); err != nil {
		return 0, fmt.Errorf("reading the scheduled event: %w", err)
	}
	return saved.ID, nil
}

// DeleteListing implements chat.Platform.
func (c *Client) DeleteListing(ctx context.Context, guild, id uint64) error {
	_, err := c.send(ctx, call{method: http.MethodDelete, path: listingsPath(guild) + "/" + formatID(id)})
	return goneIf(err, codeUnknownListing)
}
