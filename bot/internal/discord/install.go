package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/rights"
)

// Install is what Discord's Add App button does. The zero value finds no fault, and stands for settings that are not known.
type Install struct {
	Private        bool // Public Bot is switched off, so a link works only for the owner
	NotInServers   bool // Guild Install is switched off
	ForUsers       bool // User Install is switched on
	NeedsCodeGrant bool // a plain invite link does not add the bot
	Custom         bool // the host wrote the button's link
	Default        bool // the button is as Discord made it, and AddBotToInstall may change it

	Scopes      []string // empty without a button, or if its link leads elsewhere
	Permissions rights.Permissions

	fields installFields
}

// installFields is the part of an application that holds its default install settings.
type installFields struct {
	Contexts map[string]installContext `json:"integration_types_config,omitempty"`
	Params   *installParams            `json:"install_params,omitempty"` // the older place of those for servers
}

type installContext struct {
	Params *installParams `json:"oauth2_install_params,omitempty"`
}

type installParams struct {
	Scopes      []string `json:"scopes"`
	Permissions string   `json:"permissions"`
}

// isOwnersChoice reports whether there are settings, and other than a new application's.
func (p *installParams) isOwnersChoice() bool {
	return p != nil && (!slices.Equal(p.Scopes, []string{"applications.commands"}) || parsePermissions(p.Permissions) != 0)
}

func readInstall(raw []byte) Install {
	var w struct {
		installFields
		CustomURL string `json:"custom_install_url"`
		Public    *bool  `json:"bot_public"`
		CodeGrant bool   `json:"bot_require_code_grant"`
	}
	if json.Unmarshal(raw, &w) != nil {
		return Install{} // the bot runs without knowing
	}
	inGuild, allowed := w.Contexts[strconv.Itoa(installInGuild)]
	_, forUsers := w.Contexts[strconv.Itoa(installForUser)]
	i := Install{
		NotInServers: len(w.Contexts) > 0 && !allowed, ForUsers: forUsers, NeedsCodeGrant: w.CodeGrant, Custom: w.CustomURL != "",
		Private: w.Public != nil && !*w.Public, fields: w.installFields,
	}
	params := cmp.Or(inGuild.Params, w.Params)
	if i.Custom {
		params = linkParams(w.CustomURL)
	}
	if params != nil {
		i.Scopes, i.Permissions = params.Scopes, parsePermissions(params.Permissions)
		i.Default = !inGuild.Params.isOwnersChoice() && !w.Params.isOwnersChoice() && !i.Custom && !i.Private && !i.NotInServers && !i.NeedsCodeGrant
	}
	return i
}

// linkParams reads what a link to Discord's own authorization page asks for.
func linkParams(link string) *installParams {
	u, err := url.Parse(link)
	if err != nil || !strings.HasSuffix(u.Path, "/oauth2/authorize") {
		return nil
	}
	if host := "." + u.Hostname(); !strings.HasSuffix(host, ".discord.com") && !strings.HasSuffix(host, ".discordapp.com") {
		return nil
	}
	return &installParams{strings.Fields(u.Query().Get("scope")), u.Query().Get("permissions")}
}

// AddBotToInstall has the Add App button ask for what the invite link does, and returns the settings as they then are.
// It sends no field that the application lacks, since that could switch on a link which the owner has switched off.
func (c *Client) AddBotToInstall(ctx context.Context, i Install) (Install, error) {
	withBot := &installParams{[]string{"applications.commands", "bot"}, strconv.FormatUint(uint64(chat.InvitedWith), 10)}
	change := installFields{Contexts: maps.Clone(i.fields.Contexts)} // a context that is left out would be switched off
	if change.Contexts != nil {
		change.Contexts[strconv.Itoa(installInGuild)] = installContext{withBot}
	}
	if i.fields.Params != nil {
		change.Params = withBot
	}
	data, _ := json.Marshal(change) // text always encodes
	edited, err := c.editApplication(ctx, data)
	if err != nil {
		return i, err
	}
	return readInstall(edited), nil
}
