package bot

import (
	"crypto/ed25519"
	"strings"
	"testing"

	"mastermind/bot/internal/discordtest"
)

func configFor(discord *discordtest.Server) Config {
	return Config{Token: discordtest.Token, APIURL: discord.APIURL(), Version: "test"}
}

func TestCheckInvitesWithoutConnecting(t *testing.T) {
	discord := discordtest.New(t, discordtest.Options{})
	cfg := configFor(discord)
	cfg.GuildID = discord.NewGuild()
	report, err := Check(t.Context(), cfg)
	const invite = "https://discord.com/oauth2/authorize?client_id=900000000000000001&scope=bot+applications.commands&permissions=275146460160"
	if err != nil || report.Name != "Mastermind" || report.InviteURL != invite || len(report.Problems) > 0 || discord.Gateway().Dials > 0 {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestCheckFindsMismatches(t *testing.T) {
	const url = "http://127.0.0.1/interactions" // nothing is delivered
	for want, arrange := range map[string]func(*discordtest.Server, *Config){
		"clear the URL": func(d *discordtest.Server, _ *Config) { d.DeliverTo(url) },
		"has no Interactions Endpoint URL": func(d *discordtest.Server, c *Config) {
			c.InteractionsAddr, c.PublicKey = "127.0.0.1:0", d.PublicKey()
		},
		"DISCORD_PUBLIC_KEY": func(d *discordtest.Server, c *Config) {
			d.DeliverTo(url)
			c.InteractionsAddr, c.PublicKey = "127.0.0.1:0", make([]byte, ed25519.PublicKeySize)
		},
		"DISCORD_GUILD_ID": func(_ *discordtest.Server, c *Config) { c.GuildID = 42 },
	} {
		discord := discordtest.New(t, discordtest.Options{})
		cfg := configFor(discord)
		arrange(discord, &cfg)
		if report, err := Check(t.Context(), cfg); err != nil || len(report.Problems) != 1 || !strings.Contains(report.Problems[0], want) {
			t.Errorf("want %q, got %q, %v", want, report.Problems, err)
		}
	}
}

func TestABadConfigNamesItsSetting(t *testing.T) {
	discord := discordtest.New(t, discordtest.Options{})
	for want, spoil := range map[string]func(*Config){
		"DISCORD_TOKEN is not set":    func(c *Config) { c.Token = "" },
		"new one in DISCORD_TOKEN":    func(c *Config) { c.Token = "revoked" },
		"DISCORD_API_URL":             func(c *Config) { c.APIURL = strings.TrimPrefix(c.APIURL, "http://") },
		"USER_RATE_LIMIT":             func(c *Config) { c.UserRateLimit = -1 },
		"DISCORD_PUBLIC_KEY":          func(c *Config) { c.InteractionsAddr, c.PublicKey = "127.0.0.1:0", []byte{1} },
		"SHARD_COUNT is negative":     func(c *Config) { c.ShardCount = -1 },
		"SHARD_IDS needs SHARD_COUNT": func(c *Config) { c.ShardIDs = []int{0} },
		"SHARD_IDS has 2,":            func(c *Config) { c.ShardCount, c.ShardIDs = 2, []int{2} },
		"SHARD_IDS has 1 twice":       func(c *Config) { c.ShardCount, c.ShardIDs = 2, []int{1, 1} },
	} {
		cfg := configFor(discord)
		spoil(&cfg)
		if _, err := Check(t.Context(), cfg); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
