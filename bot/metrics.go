package bot

import (
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"mastermind/bot/internal/discord"
	"mastermind/storage"
)

// metrics is what /metrics shows. No label holds an ID, so the series are few and fixed.
type metrics struct {
	registry         *prometheus.Registry
	outcomes         map[discord.Outcome]prometheus.Counter
	answers, commits prometheus.Histogram
}

func newMetrics(version string) *metrics {
	m := &metrics{registry: prometheus.NewRegistry(), outcomes: map[discord.Outcome]prometheus.Counter{}}
	m.registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(m.registry)
	add.NewGauge(prometheus.GaugeOpts{
		Name: "mastermind_build_info", Help: "The running version.", ConstLabels: prometheus.Labels{"version": version},
	}).Set(1)
	buckets := []float64{.001, .0025, .005, .01, .025, .05, .1, .25, .5, 1, 2, 3, 10}
	m.answers = add.NewHistogram(prometheus.HistogramOpts{
		Name: "mastermind_answer_seconds", Help: "Time from an interaction's arrival until its whole answer is out.", Buckets: buckets,
	})
	m.commits = add.NewHistogram(prometheus.HistogramOpts{
		Name: "mastermind_commit_seconds", Help: "Time that a database commit takes.", Buckets: buckets,
	})
	outcomes := add.NewCounterVec(prometheus.CounterOpts{
		Name: "mastermind_interactions_total", Help: "Interactions, by how they ended.",
	}, []string{"outcome"})
	for _, o := range []discord.Outcome{discord.Done, discord.Refused, discord.Failed, discord.Busy, discord.TooFast, discord.Duplicate, discord.Dropped, discord.Expired, discord.Lost} {
		m.outcomes[o] = outcomes.WithLabelValues(string(o))
	}
	return m
}

// watch adds the state of the connection to Discord. The gateway may be nil.
func (m *metrics) watch(d *discord.Dispatcher, g *discord.Gateway) {
	add := promauto.With(m.registry)
	gauge := func(name, help string, read func() int) {
		add.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	counter := func(name, help string, read func() int) {
		add.NewCounterFunc(prometheus.CounterOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	gauge("mastermind_interactions_in_flight", "Interactions that are waiting, being worked on or being answered.", d.InFlight)
	if g == nil {
		return
	}
	gauge("mastermind_gateway_shards", "Shards that this process runs.", func() int { return g.Status().Shards })
	gauge("mastermind_gateway_shards_live", "Shards that are connected.", func() int { return g.Status().Live })
	counter("mastermind_gateway_identifies_total", "Gateway sessions begun.", func() int { return g.Status().Identifies })
	counter("mastermind_gateway_resumes_total", "Gateway sessions resumed.", func() int { return g.Status().Resumes })
}

// watchStore adds the commits and the daily backups. A process that makes no backups shows zeros for them.
func (m *metrics) watchStore(store *storage.Store) {
	store.OnCommit(m.observeCommit)
	gauge := func(name, help string, read func(status storage.BackupStatus, failed bool) float64) {
		promauto.With(m.registry).NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return read(store.DailyBackups()) })
	}
	oneIf := func(condition bool) float64 {
		if condition {
			return 1
		}
		return 0
	}
	gauge("mastermind_backup_timestamp_seconds", "When the newest daily backup was made; 0 if there is none.",
		func(status storage.BackupStatus, _ bool) float64 { return float64(max(status.Newest.Unix(), 0)) })
	gauge("mastermind_backup_failed", "1 if the last attempt at a daily backup failed.",
		func(_ storage.BackupStatus, failed bool) float64 { return oneIf(failed) })
	gauge("mastermind_backup_overdue", "1 if the daily backup is more than two hours late.",
		func(status storage.BackupStatus, _ bool) float64 { return oneIf(status.Overdue) })
}

func (m *metrics) observeAnswer(outcome discord.Outcome, took time.Duration) {
	m.outcomes[outcome].Inc()
	if outcome.Answered() {
		m.answers.Observe(took.Seconds())
	}
}

func (m *metrics) observeCommit(took time.Duration) { m.commits.Observe(took.Seconds()) }

func (m *metrics) handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4})
}
