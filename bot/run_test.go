package bot

import (
	"context"
	"io"
	"log/slog"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"mastermind/bot/internal/discordtest"
	"mastermind/storage"
)

// liveBot is Run, on a database of its own.
type liveBot struct {
	store *storage.Store
	stop  context.CancelFunc
	wait  func() error

	addresses sync.Map // by setting
	slog.Handler
}

// Handle learns from the log where the bot listens.
func (b *liveBot) Handle(ctx context.Context, r slog.Record) error {
	attrs := map[string]string{}
	r.Attrs(func(a slog.Attr) bool { attrs[a.Key] = a.Value.String(); return true })
	if r.Message == "listening" {
		b.addresses.Store(attrs["setting"], attrs["address"])
	}
	return b.Handler.Handle(ctx, r)
}

func launchBot(t *testing.T, cfg Config) *liveBot {
	b := &liveBot{Handler: slog.NewTextHandler(t.Output(), nil)}
	var err error
	if b.store, err = storage.Open(t.Context(), filepath.Join(t.TempDir(), "games.db"), slog.New(b)); err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan error, 1)
	go func() { ended <- Run(ctx, cfg, b.store, slog.New(b)) }()
	b.stop, b.wait = stop, sync.OnceValue(func() error { return <-ended })
	t.Cleanup(func() {
		_ = b.wait() // the tests that care have looked
		b.store.Close()
	})
	return b
}

func (b *liveBot) url(discord *discordtest.Server, setting, path string) string {
	var address any
	discord.Await("the bot listens at "+setting, func() (ok bool) { address, ok = b.addresses.Load(setting); return ok })
	return "http://" + address.(string) + path
}

// awaitPage polls a page of METRICS_ADDR until it has this status and holds all these texts.
func (b *liveBot) awaitPage(discord *discordtest.Server, path string, status int, texts ...string) {
	b.awaitPageAt(discord, "METRICS_ADDR", path, status, texts...)
}

func (b *liveBot) awaitPageAt(discord *discordtest.Server, setting, path string, status int, texts ...string) {
	client := http.Client{Transport: &http.Transport{DialContext: discordtest.Dial}}
	defer client.CloseIdleConnections()
	url := b.url(discord, setting, path)
	discord.Await(path+" says "+strings.Join(texts, ", "), func() bool {
		resp, err := client.Get(url)
		if err != nil {
			return false
		}
		defer resp.Body.Close()
		page, _ := io.ReadAll(resp.Body)
		for _, text := range texts {
			if !strings.Contains(string(page), text) {
				return false
			}
		}
		return resp.StatusCode == status
	})
}

func TestRunServesTheGatewayAndReportsOnItself(t *testing.T) {
	t.Parallel()
	discord := discordtest.New(t, discordtest.Options{Window: 15 * time.Second})
	cfg := configFor(discord)
	cfg.MetricsAddr, cfg.UserRateLimit = "127.0.0.1:0", 1
	b := launchBot(t, cfg)
	discord.AwaitBot()
	ada := discord.NewUser("Ada")
	if board, refusal := ada.Slash("mastermind start").Answer(), ada.Slash("mastermind help").Answer(); board.Private || !refusal.Private {
		t.Errorf("got %+v, then %+v", board, refusal)
	}
	b.awaitPage(discord, "/healthz", 200, "ok")
	b.awaitPage(discord, "/metrics", 200,
		`mastermind_interactions_total{outcome="done"} 1`, `mastermind_interactions_total{outcome="too_fast"} 1`,
		"mastermind_answer_seconds_count 2", "mastermind_commit_seconds_count", "mastermind_gateway_shards_live 1",
		`mastermind_build_info{version="test"} 1`, "go_memstats_heap_alloc_bytes")

	discord.Refuse(4000)
	b.awaitPage(discord, "/healthz", 503, "0 of 1 shards")
	discord.Refuse(0)
	b.awaitPage(discord, "/healthz", 200, "ok")
	b.store.Close()
	b.awaitPage(discord, "/healthz", 503, "cannot be written")

	b.stop()
	if err := b.wait(); err != nil {
		t.Errorf("got %v", err)
	}
}

func TestRunServesTheEndpointWithoutAGateway(t *testing.T) {
	t.Parallel()
	discord := discordtest.New(t, discordtest.Options{Window: 15 * time.Second})
	cfg := configFor(discord)
	cfg.MetricsAddr, cfg.InteractionsAddr, cfg.PublicKey = "127.0.0.1:0", "127.0.0.1:0", discord.PublicKey()
	b := launchBot(t, cfg)
	discord.DeliverTo(b.url(discord, "INTERACTIONS_ADDR", "/interactions"))
	discord.AwaitBot()
	b.awaitPage(discord, "/healthz", 200, "ok")
	if m := discord.NewUser("Ada").Slash("mastermind start").Answer(); m.Private || discord.Gateway().Dials > 0 {
		t.Errorf("got %+v, %+v", m, discord.Gateway())
	}
}

func TestRunIsUnhealthyWhileDiscordDeliversElsewhere(t *testing.T) {
	t.Parallel()
	discord := discordtest.New(t, discordtest.Options{})
	discord.DeliverTo("http://127.0.0.1/interactions") // nothing is delivered
	cfg := configFor(discord)
	cfg.MetricsAddr = "127.0.0.1:0"
	launchBot(t, cfg).awaitPage(discord, "/healthz", 503, "Interactions Endpoint URL")
}

func TestRunEndsWithTheSettingToChange(t *testing.T) {
	t.Parallel()
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	for setting, spoil := range map[string]func(*Config){
		"DISCORD_TOKEN":    func(c *Config) { c.Token = "revoked" },
		"DISCORD_GUILD_ID": func(c *Config) { c.GuildID = 42 },
		"SHARD_COUNT":      func(c *Config) { c.ShardCount = 1 },
		"METRICS_ADDR":     func(c *Config) { c.MetricsAddr = taken.Addr().String() },
	} {
		cfg := configFor(discordtest.New(t, discordtest.Options{Shards: 2}))
		spoil(&cfg)
		if err := launchBot(t, cfg).wait(); err == nil || !strings.Contains(err.Error(), setting) {
			t.Errorf("want %s, got %v", setting, err)
		}
	}
}

func TestThePublicPortServesHealthButNoMetrics(t *testing.T) {
	t.Parallel()
	const public = "INTERACTIONS_ADDR"
	start := func(faults ...discordtest.Fault) (*discordtest.Server, *liveBot) {
		discord := discordtest.New(t, discordtest.Options{})
		discord.Inject(faults...)
		cfg := configFor(discord)
		cfg.InteractionsAddr, cfg.PublicKey = "127.0.0.1:0", discord.PublicKey()
		return discord, launchBot(t, cfg)
	}
	discord, b := start()
	b.awaitPageAt(discord, public, "/healthz", 200, "ok")
	b.awaitPageAt(discord, public, "/metrics", 404)
	b.store.Close()
	b.awaitPageAt(discord, public, "/healthz", 503, "unhealthy")

	discord, waiting := start(discordtest.Fault{Route: "GET /applications/@me", Status: 503, Times: 1000})
	waiting.awaitPageAt(discord, public, "/healthz", 503, "unhealthy")
}
