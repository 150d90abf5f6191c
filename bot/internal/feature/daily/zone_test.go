package daily_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/daily"
	"mastermind/bot/internal/feature/settings"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/rank"
	"mastermind/storage"
)

func TestNoChangeOfZoneBreaksOrPadsADailyHabit(t *testing.T) {
	r, random := bottest.NewRig(t), rand.New(rand.NewPCG(1, 1))
	mo, ada := r.Moderator(), r.Member("Ada")
	dates := map[league.Day]bool{}
	// wait lets up to 12 hours pass, and often changes the zone.
	wait := func() {
		if r.Pass(time.Duration(random.Int64N(int64(12 * time.Hour)))); random.IntN(3) == 0 {
			offset := (random.IntN(27) - 12) * 3600
			name := "UTC" + r.Clock.In(time.FixedZone("", offset)).Format("-07:00")
			bottest.Must(settings.Configure(r.Ctx, r.App, mo(), settings.Place{Channel: board.WholeServer}, settings.Change{Zone: time.FixedZone(name, offset)}, ""))
		}
	}
	for range 200 {
		wait()
		wait()
		opened := bottest.Must(daily.Open(r.Ctx, r.App, ada()))
		if !opened.Over() {
			r.Change(func(tx *core.Tx) {
				if dates[opened.Date] || rank.Closed(tx, storage.DailyRanking.Of(uint64(opened.Date))) {
					t.Errorf("at %v, %v is opened again", r.Clock, opened.Date)
				}
			})
			dates[opened.Date] = true
			r.Play(ada, r.WithSecret(opened.Opened, "CDAT"), "CDAT")
		}
		if got := bottest.Must(daily.Open(r.Ctx, r.App, ada())).Streak; got != len(dates) {
			t.Fatalf("at %v the streak is %d, after %d days", r.Clock, got, len(dates))
		}
	}
}
