package bot

import (
	"crypto/ed25519"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"slices"

	"mastermind/bot/internal/discord"
)

// Config is what the bot needs to reach Discord. Errors name each field by its setting.
type Config struct {
	Token         string // DISCORD_TOKEN, without "Bot "
	APIURL        string // DISCORD_API_URL, without a version; empty for Discord's own
	GuildID       uint64 // DISCORD_GUILD_ID: the one server that gets the commands; 0 for all
	UserRateLimit int    // USER_RATE_LIMIT: interactions per user per minute; 0 is off

	MetricsAddr      string            // METRICS_ADDR; empty is off
	InteractionsAddr string            // INTERACTIONS_ADDR: listen there, and not on the gateway
	PublicKey        ed25519.PublicKey // DISCORD_PUBLIC_KEY, which INTERACTIONS_ADDR needs

	ShardCount int   // SHARD_COUNT; 0 for as many as Discord asks for
	ShardIDs   []int // SHARD_IDS: those that this process runs; nil for all

	Version string // the program's, for the User-Agent and the metrics
}

func (c Config) validate() error {
	switch {
	case c.Token == "":
		return errors.New("DISCORD_TOKEN is not set")
	case c.APIURL != "" && !isWebURL(c.APIURL):
		return errors.New("DISCORD_API_URL is not an http:// or https:// address")
	case c.UserRateLimit < 0:
		return errors.New("USER_RATE_LIMIT is negative")
	case c.InteractionsAddr != "" && len(c.PublicKey) != ed25519.PublicKeySize:
		return errors.New("INTERACTIONS_ADDR needs DISCORD_PUBLIC_KEY: the application's 64 hexadecimal digits")
	case c.ShardCount < 0:
		return errors.New("SHARD_COUNT is negative")
	case len(c.ShardIDs) > 0 && c.ShardCount == 0:
		return errors.New("SHARD_IDS needs SHARD_COUNT, so that all processes agree on it")
	}
	for i, id := range c.ShardIDs {
		if id < 0 || id >= c.ShardCount {
			return fmt.Errorf("SHARD_IDS has %d, but with this SHARD_COUNT the shards are 0 to %d", id, c.ShardCount-1)
		}
		if slices.Contains(c.ShardIDs[:i], id) {
			return fmt.Errorf("SHARD_IDS has %d twice", id)
		}
	}
	return nil
}

func isWebURL(s string) bool {
	u, err := url.Parse(s)
	return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Host != ""
}

func (c Config) client(log *slog.Logger) *discord.Client {
	return discord.NewClient(discord.Options{Token: c.Token, APIURL: c.APIURL, Version: c.Version, Log: log})
}
