package bot

import (
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/discord"
	"mastermind/bot/internal/rights"
)

// PrivateNote is what a host has to know of a private bot.
const PrivateNote = "Public Bot is switched off in the Developer Portal, so the bot is private, and its links work only for the application's owner"

// ErrToken is Discord's refusal of the token.
var ErrToken = discord.ErrToken

// Report is what Discord says about a Config.
type Report struct {
	Name      string   // the application's
	InviteURL string   // adds the bot to a server
	Problems  []string // each would keep players from being answered
	Warnings  []string // each could keep events, posts and roles from a server
	Chat      string   // which ordinary messages can be guesses
	Private   bool     // PrivateNote holds for both links

	// UserInstallURL adds the commands to a person's own account. It is empty if the
	// application does not allow that, or if the commands are registered in one server.
	UserInstallURL string
}

// Check tests the token, and compares the settings with the application's. It does
// not connect to the gateway, so it is safe beside a running bot.
func Check(ctx context.Context, cfg Config) (Report, error) {
	if err := cfg.validate(); err != nil {
		return Report{}, err
	}
	client := cfg.client(slog.New(slog.DiscardHandler))
	defer client.Close()
	app, err := client.Application(ctx)
	if err != nil {
		return Report{}, nameSetting(err)
	}
	report := cfg.report(app)
	if cfg.GuildID != 0 {
		if guilds, err := client.Guilds(ctx); err != nil {
			report.Warnings = append(report.Warnings, "DISCORD_GUILD_ID is untested, since Discord did not list the bot's servers: "+nameSetting(err).Error())
		} else if !slices.Contains(guilds, cfg.GuildID) {
			report.Problems = append(report.Problems, "DISCORD_GUILD_ID names a server that the bot is not in: open the invite link, or correct the ID")
		}
	}
	return report, nil
}

func (c Config) report(app discord.Application) Report {
	r := Report{Name: app.Name, InviteURL: chat.InviteURL(app.ID), Warnings: installWarnings(app.Install), Private: app.Install.Private, Chat: c.chatNote(app)}
	if app.Install.ForUsers && c.GuildID == 0 {
		r.UserInstallURL = chat.UserInstallURL(app.ID)
	}
	switch {
	case c.misdirected(app):
		r.Problems = append(r.Problems, "the application has an Interactions Endpoint URL, so the gateway gets no commands: clear the URL in the Developer Portal, or set INTERACTIONS_ADDR")
	case c.InteractionsAddr != "" && app.EndpointURL == "":
		r.Problems = append(r.Problems, "INTERACTIONS_ADDR is set, but the application has no Interactions Endpoint URL: enter it in the Developer Portal while the bot runs")
	}
	if len(c.PublicKey) > 0 && app.PublicKey != "" && !strings.EqualFold(app.PublicKey, hex.EncodeToString(c.PublicKey)) {
		r.Problems = append(r.Problems, "DISCORD_PUBLIC_KEY is not this application's: copy it from General Information in the Developer Portal")
	}
	return r
}

func (c Config) chatNote(app discord.Application) string {
	switch {
	case c.InteractionsAddr != "":
		return "INTERACTIONS_ADDR brings no ordinary messages, so nobody can guess by chat; commands and buttons work"
	case !app.MayReadContent():
		return "direct messages and mentions are taken as guesses, and replies where Discord shows their text. Guess by chat also needs Message Content Intent: switch it on under Bot in the Developer Portal, and restart the bot"
	}
	return "Message Content Intent is on, so bare codes count where a moderator has ticked Guess by chat"
}

// installWarnings says what to change so that adding the application to a server adds the bot, with what it needs.
func installWarnings(install discord.Install) (warnings []string) {
	if install.NeedsCodeGrant {
		warnings = append(warnings, "the invite link cannot add the bot: under Bot in the Developer Portal, switch off Requires OAuth2 Code Grant")
	}
	remedy := func(what string) string {
		if install.Custom {
			return "under Installation in the Developer Portal, make the invite link the Custom URL"
		}
		byHand := "under Installation in the Developer Portal, add " + what + " to the Default Install Settings for Guild Install"
		if install.Default {
			return "the bot sets this right as it starts.\nIf it has run already: " + byHand
		}
		return byHand
	}
	missing := missingPermissions(install.Permissions)
	switch {
	case install.NotInServers:
		warnings = append(warnings, "the application cannot be added to a server: under Installation in the Developer Portal, tick Guild Install")
	case len(install.Scopes) == 0, install.Private: // there is no Add App button, and Discord refuses one to a private bot
	case !slices.Contains(install.Scopes, "bot"):
		what := "the scope bot"
		if missing != "" {
			what += " and the permissions " + missing
		}
		warnings = append(warnings, "Discord's Add App button adds the commands without the bot, so events, results and roles will not work there: "+remedy(what))
	case missing != "":
		warnings = append(warnings, "Discord's Add App button does not ask for "+missing+": "+remedy("what is missing"))
	}
	return warnings
}

// missingPermissions names those of chat.InvitedWith that are not granted, as the Developer Portal does.
func missingPermissions(granted rights.Permissions) string {
	var names []string
	for _, p := range []struct {
		permission rights.Permissions
		name       string
	}{
		{rights.ViewChannel, "View Channels"}, {rights.SendMessages, "Send Messages"}, {rights.SendMessagesInThreads, "Send Messages in Threads"},
		{rights.EmbedLinks, "Embed Links"}, {rights.AttachFiles, "Attach Files"}, {rights.ReadMessageHistory, "Read Message History"}, {rights.ManageRoles, "Manage Roles"},
		{rights.CreateEvents, "Create Events"},
	} {
		if !granted.Has(p.permission) {
			names = append(names, p.name)
		}
	}
	return strings.Join(names, ", ")
}

// misdirected reports whether the bot listens on the gateway while Discord delivers elsewhere.
func (c Config) misdirected(app discord.Application) bool {
	return c.InteractionsAddr == "" && app.EndpointURL != ""
}

// nameSetting names the setting behind an error from Discord.
func nameSetting(err error) error {
	switch {
	case errors.Is(err, discord.ErrToken):
		return fmt.Errorf("%w: reset it under Bot in the Developer Portal, and put the new one in DISCORD_TOKEN, or in the file that DISCORD_TOKEN_FILE names", discord.ErrToken)
	case errors.Is(err, discord.ErrShards):
		return fmt.Errorf("%w: correct SHARD_COUNT and SHARD_IDS, or leave them unset and start again", err)
	case errors.Is(err, discord.ErrGuild):
		return fmt.Errorf("%w: invite the bot there, or correct DISCORD_GUILD_ID", err)
	}
	return err
}
