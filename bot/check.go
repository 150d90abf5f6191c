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
	"mastermind/bot/internal/link"
)

const invitedWith = chat.ViewChannel | chat.SendMessages | chat.SendMessagesInThreads |
	chat.EmbedLinks | chat.AttachFiles | chat.ReadMessageHistory | chat.ManageRoles

// Report is what Discord says about a Config.
type Report struct {
	Name      string   // the application's
	InviteURL string   // adds the bot to a server
	Problems  []string // each would keep players from being answered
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
		guilds, err := client.Guilds(ctx)
		if err != nil {
			return Report{}, nameSetting(err)
		}
		if !slices.Contains(guilds, cfg.GuildID) {
			report.Problems = append(report.Problems, "DISCORD_GUILD_ID names a server that the bot is not in: open the invite link, or correct the ID")
		}
	}
	return report, nil
}

func (c Config) report(app link.Application) Report {
	r := Report{
		Name:      app.Name,
		InviteURL: fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%d&scope=bot+applications.commands&permissions=%d", app.ID, invitedWith),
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

// misdirected reports whether the bot listens on the gateway while Discord delivers elsewhere.
func (c Config) misdirected(app link.Application) bool {
	return c.InteractionsAddr == "" && app.EndpointURL != ""
}

// nameSetting names the setting behind an error of the link.
func nameSetting(err error) error {
	switch {
	case errors.Is(err, link.ErrToken):
		return fmt.Errorf("%w: reset it under Bot in the Developer Portal, and put the new one in DISCORD_TOKEN", link.ErrToken)
	case errors.Is(err, link.ErrShards):
		return fmt.Errorf("%w: correct SHARD_COUNT and SHARD_IDS, or leave them unset and start again", err)
	case errors.Is(err, link.ErrGuild):
		return fmt.Errorf("%w: invite the bot there, or correct DISCORD_GUILD_ID", err)
	}
	return err
}
