package bot

import (
	"crypto/ed25519"
	"strings"
	"testing"

	"mastermind/bot/internal/chat"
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
	const invite = "https://discord.com/oauth2/authorize?client_id=900000000000000001&scope=bot+applications.commands&permissions=17867332504576"
	if err != nil || report.Name != "Mastermind" || report.InviteURL != invite || len(report.Problems) > 0 || discord.Gateway().Dials > 0 {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestCheckGivesTheUserInstallLinkWhereItWorks(t *testing.T) {
	for install, want := range map[string]string{
		"0": "", "1": "https://discord.com/oauth2/authorize?client_id=900000000000000001&scope=applications.commands&integration_type=1",
	} {
		discord := discordtest.New(t, discordtest.Options{Application: map[string]any{"integration_types_config": map[string]struct{}{install: {}}}})
		if report, err := Check(t.Context(), configFor(discord)); err != nil || report.UserInstallURL != want {
			t.Errorf("got %+v, %v", report, err)
		}
	}
}

func TestCheckSaysWhatChatLacks(t *testing.T) {
	for _, c := range []struct {
		flags      int
		addr, want string
	}{
		{0, "", "also needs Message Content Intent"},
		{discordtest.ContentFlag, "", "bare codes count"},
		{discordtest.ContentFlag, "127.0.0.1:0", "nobody can guess by chat"},
	} {
		discord := discordtest.New(t, discordtest.Options{Application: map[string]any{"flags": c.flags}})
		cfg := configFor(discord)
		cfg.InteractionsAddr, cfg.PublicKey = c.addr, discord.PublicKey()
		if report, err := Check(t.Context(), cfg); err != nil || !strings.Contains(report.Chat, c.want) {
			t.Errorf("want %q, got %q, %v", c.want, report.Chat, err)
		}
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

func TestCheckReadsTheInstallSettings(t *testing.T) {
	type fields = map[string]any
	params := func(permissions string, scopes ...string) fields {
		return fields{"scopes": scopes, "permissions": permissions}
	}
	inGuild := func(p fields) fields { return fields{"0": fields{"oauth2_install_params": p}} }
	const contexts, custom, authorize = "integration_types_config", "custom_install_url", "https://discord.com/oauth2/authorize?client_id=1"
	bare := params("0", "applications.commands")
	for name, c := range map[string]struct {
		application fields
		want        string
	}{
		"a new application":    {fields{contexts: inGuild(bare)}, "add the scope bot and the permissions View Channels, Send Messages,"},
		"an old application":   {fields{"install_params": bare}, "add the scope bot"},
		"one permission short": {fields{contexts: inGuild(params("17867064069120", "bot"))}, "does not ask for Manage Roles: "},
		"for users only":       {fields{contexts: fields{"1": fields{}}}, "tick Guild Install"},
		"a link without bot":   {fields{custom: authorize + "&scope=applications.commands"}, "make the invite link the Custom URL"},
		"a code grant":         {fields{"bot_require_code_grant": true}, "switch off Requires OAuth2 Code Grant"},
		"all that is needed":   {fields{contexts: inGuild(params("17867332504576", "applications.commands", "bot")), "install_params": bare}, ""},
		"an administrator":     {fields{contexts: inGuild(params("8", "bot"))}, ""},
		"the invite link":      {fields{custom: chat.InviteURL(1), contexts: inGuild(bare)}, ""},
		"the host's own page":  {fields{custom: "https://example.com/oauth2/authorize?scope=email"}, ""},
		"no button":            {fields{contexts: fields{"0": fields{}}}, ""},
		"an unknown shape":     {fields{contexts: []int{1}, "install_params": "x"}, ""},
	} {
		report, err := Check(t.Context(), configFor(discordtest.New(t, discordtest.Options{Application: c.application})))
		if got := strings.Join(report.Warnings, "\n"); err != nil || len(report.Problems) > 0 || !strings.Contains(got, c.want) || len(report.Warnings) != min(len(c.want), 1) {
			t.Errorf("%s: want %q, got %+v, %v", name, c.want, report, err)
		}
	}
}

func TestAPrivateBotIsNotToldToSetInstallFields(t *testing.T) {
	type fields = map[string]any
	for want, application := range map[string]fields{
		"":                                      {"integration_types_config": fields{"0": fields{"oauth2_install_params": fields{"scopes": []string{"applications.commands"}}}}},
		"switch off Requires OAuth2 Code Grant": {"bot_require_code_grant": true},
	} {
		application["bot_public"] = false
		report, err := Check(t.Context(), configFor(discordtest.New(t, discordtest.Options{Application: application})))
		if got := strings.Join(report.Warnings, "\n"); err != nil || !strings.Contains(got, want) || len(report.Warnings) != min(len(want), 1) {
			t.Errorf("want %q, got %+v, %v", want, report, err)
		}
	}
}

func TestCheckDoesWithoutTheListOfServers(t *testing.T) {
	discord := discordtest.New(t, discordtest.Options{})
	cfg := configFor(discord)
	cfg.GuildID = discord.NewGuild()
	discord.Inject(discordtest.Fault{Route: "GET /users/@me/guilds", Status: 400})
	if report, err := Check(t.Context(), cfg); err != nil || len(report.Problems) > 0 || len(report.Warnings) != 1 || report.InviteURL == "" {
		t.Errorf("got %+v, %v", report, err)
	}
}
