package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"

	"mastermind/bot/internal/discord"
	"mastermind/storage"
)

const (
	watchInterval = time.Minute // between looks at the application's settings
	// registrationWait lets this version's commands be in place before the gateway opens, without keeping players waiting on a slow Discord.
	registrationWait = time.Second
	serverGrace      = 3 * time.Second
)

// service is a running bot.
type service struct {
	Parts
	cfg        Config
	log        *slog.Logger
	client     *discord.Client
	dispatcher *discord.Dispatcher
	gateway    *discord.Gateway // nil with INTERACTIONS_ADDR
	health     *health
}

// Run serves Discord until ctx ends, finishes the work in flight and returns nil.
// It rides out Discord's faults, and fails only where a setting has to change.
func Run(ctx context.Context, cfg Config, store *storage.Store, log *slog.Logger) error {
	if err := cfg.validate(); err != nil {
		return err
	}
	if err := claim(ctx, store, storage.BotOwner); errors.Is(err, ErrTerminalsDatabase) {
		return err
	} else if err != nil && ctx.Err() == nil { // a full disk is no reason not to start
		log.Warn("the database could not be marked as the bot's", "error", err)
	}
	s := &service{cfg: cfg, log: log, client: cfg.client(log)}
	defer s.client.Close()
	store.UseClock(s.client.Now)
	s.Parts = NewParts(store, s.client, s.client.Now, log)
	m := newMetrics(cfg.Version)
	m.watchStore(store)
	s.dispatcher = discord.NewDispatcher(s.client, discord.Bot{
		Handle: s.handle, Hears: s.Router.Hears, Notice: s.Router.Notice, Observe: m.observeAnswer, UserRateLimit: cfg.UserRateLimit,
	})
	defer s.dispatcher.Close()
	if cfg.InteractionsAddr == "" {
		s.gateway = discord.NewGateway(s.dispatcher, cfg.ShardCount, cfg.ShardIDs)
	}
	m.watch(s.dispatcher, s.gateway)
	s.health = &health{gateway: s.gateway, probe: store.Probe, log: log}

	group, running := errgroup.WithContext(ctx)
	group.Go(func() error { return s.start(running, group) })
	if cfg.MetricsAddr != "" {
		mux := http.NewServeMux()
		mux.Handle("GET /metrics", m.handler())
		mux.Handle("GET /healthz", s.health)
		group.Go(func() error { return s.listen(running, "METRICS_ADDR", cfg.MetricsAddr, mux) })
	}
	if cfg.InteractionsAddr != "" { // at once, since a platform ends a program whose port stays shut
		mux := http.NewServeMux()
		mux.Handle("POST /interactions", discord.Endpoint{Key: cfg.PublicKey, Dispatcher: s.dispatcher})
		mux.HandleFunc("GET /healthz", s.health.servePublic)
		group.Go(func() error { return s.listen(running, "INTERACTIONS_ADDR", cfg.InteractionsAddr, mux) })
	}
	if err := group.Wait(); ctx.Err() == nil {
		return nameSetting(err)
	}
	return nil
}

// start waits for Discord, sets the bot's parts going, and then keeps an eye on the application.
func (s *service) start(ctx context.Context, group *errgroup.Group) error {
	var app discord.Application
	err := s.client.Persist(ctx, func() (err error) {
		app, err = s.client.Application(ctx)
		return err
	})
	if err != nil {
		return fmt.Errorf("asking Discord, or DISCORD_API_URL, about the application: %w", err)
	}
	report := s.cfg.report(app)
	s.log.Info("starting", "application", report.Name, "invite", report.InviteURL)
	s.log.Info(report.Chat)
	if report.Private {
		s.log.Info(PrivateNote)
	}
	for _, problem := range report.Problems {
		s.log.Warn(problem)
	}
	s.health.learn(s.cfg.misdirected(app))
	group.Go(func() error {
		s.setUpApplication(ctx, app)
		return nil
	})

	registered := make(chan struct{})
	if s.gateway != nil {
		group.Go(func() error {
			select {
			case <-registered:
			case <-time.After(registrationWait):
			case <-ctx.Done():
			}
			return s.gateway.Run(ctx)
		})
	}
	group.Go(func() error {
		defer close(registered)
		return s.client.Persist(ctx, func() error { return s.client.Register(ctx, app.ID, s.cfg.GuildID, s.Router.Commands()) })
	})
	group.Go(func() error {
		s.Worker.Run(ctx, func() bool { return s.gateway == nil || s.gateway.Status().Live > 0 })
		return nil
	})
	return s.watchApplication(ctx)
}

// watchApplication notices what changes in the Developer Portal while the bot runs.
func (s *service) watchApplication(ctx context.Context) error {
	ticker := time.NewTicker(watchInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			app, err := s.client.Application(ctx)
			if err == nil && s.health.learn(s.cfg.misdirected(app)) {
				s.log.Warn("the application's Interactions Endpoint URL has changed", "problems", s.cfg.report(app).Problems)
			}
		case <-s.client.Revoked():
			return discord.ErrToken
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// listen serves HTTP until ctx ends, and then gives open requests a moment.
func (s *service) listen(ctx context.Context, setting, addr string, handler http.Handler) error {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	if err != nil {
		return fmt.Errorf("%s: %w", setting, err)
	}
	s.log.Info("listening", "setting", setting, "address", listener.Addr().String())
	server := &http.Server{
		Handler:        handler,
		ReadTimeout:    5 * time.Second,
		WriteTimeout:   10 * time.Second,
		IdleTimeout:    2 * time.Minute,
		MaxHeaderBytes: 32 << 10,
		ErrorLog:       slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
	}
	defer server.Close()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return fmt.Errorf("%s: %w", setting, err)
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), serverGrace)
	defer cancel()
	return errors.Join(ctx.Err(), server.Shutdown(grace))
}
