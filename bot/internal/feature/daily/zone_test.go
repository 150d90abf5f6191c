package app

import (
	"math/rand/v2"
	"testing"
	"time"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

func TestNoChangeOfZoneBreaksOrPadsADailyHabit(t *testing.T) {
	r, random := newRig(t), rand.New(rand.NewPCG(1, 1))
	mo, ada := r.moderator(), r.member("Ada")
	dates := map[league.Day]bool{}
	// wait lets up to 12 hours pass, and often changes the zone.
	wait := func() {
		if r.pass(time.Duration(random.Int64N(int64(12 * time.Hour)))); random.IntN(3) == 0 {
			offset := (random.IntN(27) - 12) * 3600
			name := "UTC" + r.clock.In(time.FixedZone("", offset)).Format("-07:00")
			must(r.Configure(r.ctx, mo(), WholeServer, SetupChange{Zone: time.FixedZone(name, offset)}, ""))
		}
	}
	for range 200 {
		wait()
		wait()
		opened := must(r.Daily(r.ctx, ada()))
		if !opened.Over() {
			r.change(func(tx *txn) {
				if dates[opened.Contest.Day] || tx.closed(storage.DailyRanking.Of(uint64(opened.Contest.Day))) {
					t.Errorf("at %v, %v is opened again", r.clock, opened.Contest.Day)
				}
			})
			dates[opened.Contest.Day] = true
			r.play(ada, r.withSecret(opened, "CDAT"), "CDAT")
		}
		if got := must(r.Daily(r.ctx, ada())).Contest.Streak; got != len(dates) {
			t.Fatalf("at %v the streak is %d, after %d days", r.clock, got, len(dates))
		}
	}
}
