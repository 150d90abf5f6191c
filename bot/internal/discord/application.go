package discord

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"

	"mastermind/bot/internal/chat"
)

// Application is what the Developer Portal holds about the bot.
type Application struct {
	ID          uint64  `json:"id,string"`
	Name        string  `json:"name"`
	Description *string `json:"description"` // nil if Discord does not say
	PublicKey   string  `json:"verify_key"`  // in hexadecimal
	EndpointURL string  `json:"interactions_endpoint_url"`
	Install     Install `json:"-"`
	Flags       uint64  `json:"flags"`
}

// MayReadContent reports whether the Message Content intent is switched on, or has been granted.
func (a Application) MayReadContent() bool {
	const granted, switchedOn = 1 << 18, 1 << 19
	return a.Flags&(granted|switchedOn) != 0
}

// Application also tests the token, without spending an identify.
func (c *Client) Application(ctx context.Context) (app Application, err error) {
	raw, err := get[json.RawMessage](ctx, c, "/applications/@me")
	if err != nil {
		return app, err
	}
	if err := json.Unmarshal(raw, &app); err != nil {
		return app, fmt.Errorf("the application is not one of Discord's: %w", err)
	}
	app.Install = readInstall(raw)
	c.private.Store(app.Install.Private)
	c.mayReadContent.Store(app.MayReadContent())
	return app, nil
}

// Hearing implements chat.Platform.
func (c *Client) Hearing() chat.Hearing {
	return chat.Hearing{Messages: c.onGateway.Load(), Content: c.readsContent.Load(), Bot: c.user.Load()}
}

// Private implements chat.Platform, by the latest answer to Application.
func (c *Client) Private() bool { return c.private.Load() }

// Describe sets what the application's profile says.
func (c *Client) Describe(ctx context.Context, description string) error {
	data, _ := json.Marshal(map[string]string{"description": description}) // text always encodes
	_, err := c.editApplication(ctx, data)
	return err
}

func (c *Client) editApplication(ctx context.Context, change []byte) (edited []byte, err error) {
	return c.send(ctx, call{method: http.MethodPatch, path: "/applications/@me", body: body{jsonType, change}})
}
