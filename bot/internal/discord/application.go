package discord

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/rights"
)

// Application is what the Developer Portal holds about the bot.
type Application struct {
	ID          uint64  `json:"id,string"`
	Name        string  `json:"name"`
	PublicKey   string  `json:"verify_key"` // in hexadecimal
	EndpointURL string  `json:"interactions_endpoint_url"`
	Install     Install `json:"-"`
	Flags       uint64  `json:"flags"`
}

// MayReadContent reports whether the Message Content intent is switched on, or has been granted.
func (a Application) MayReadContent() bool {
	const granted, switchedOn = 1 << 18, 1 << 19
	return a.Flags&(granted|switchedOn) != 0
}

// Install is what Discord's Add App button does. The zero value finds no fault, and stands for settings that are not known.
type Install struct {
	Private        bool // Public Bot is switched off, so a link works only for the owner
	NotInServers   bool // Guild Install is switched off
	ForUsers       bool // User Install is switched on
	NeedsCodeGrant bool // a plain invite link does not add the bot
	Custom         bool // the host wrote the button's link

	Scopes      []string // empty without a button, or if its link leads elsewhere
	Permissions rights.Permissions
}

type installParams struct {
	Scopes      []string
	Permissions string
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

func readInstall(raw []byte) Install {
	var w struct {
		Contexts map[string]struct {
			Params *installParams `json:"oauth2_install_params"`
		} `json:"integration_types_config"`
		Params    installParams `json:"install_params"`
		CustomURL string        `json:"custom_install_url"`
		Public    *bool         `json:"bot_public"`
		CodeGrant bool          `json:"bot_require_code_grant"`
	}
	if json.Unmarshal(raw, &w) != nil {
		return Install{} // the bot runs without knowing
	}
	inGuild, allowed := w.Contexts[strconv.Itoa(installInGuild)]
	_, forUsers := w.Contexts[strconv.Itoa(installForUser)]
	params := w.Params
	if w.CustomURL != "" {
		params = linkParams(w.CustomURL)
	} else if inGuild.Params != nil {
		params = *inGuild.Params
	}
	return Install{
		NotInServers: len(w.Contexts) > 0 && !allowed, ForUsers: forUsers, NeedsCodeGrant: w.CodeGrant, Custom: w.CustomURL != "",
		Private: w.Public != nil && !*w.Public, Scopes: params.Scopes, Permissions: parsePermissions(params.Permissions),
	}
}

// linkParams reads what a link to Discord's own authorization page asks for.
func linkParams(link string) installParams {
	u, err := url.Parse(link)
	if err != nil || !strings.HasSuffix(u.Path, "/oauth2/authorize") {
		return installParams{}
	}
	if host := "." + u.Hostname(); !strings.HasSuffix(host, ".discord.com") && !strings.HasSuffix(host, ".discordapp.com") {
		return installParams{}
	}
	return installParams{strings.Fields(u.Query().Get("scope")), u.Query().Get("permissions")}
}
