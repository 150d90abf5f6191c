package league

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestGlickmansWorkedExample(t *testing.T) {
	got := Rating{1500, 200, 0.06}.After(
		Result{Rating{1400, 30, 0.06}, 1}, Result{Rating{1550, 100, 0.06}, 0}, Result{Rating{1700, 300, 0.06}, 0})
	if math.Abs(got.Value-1464.06) > 0.01 || math.Abs(got.Deviation-151.52) > 0.01 || math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v", got)
	}
}

func TestIdlingOnlyAddsDoubt(t *testing.T) {
	r := Rating{1700, 50, 0.06}
	if got := r.Idle(1); got.Value != 1700 || math.Abs(got.Deviation-51.07) > 0.01 || got != r.After() {
		t.Errorf("after one period: %+v", got)
	}
	if got := r.Idle(1e6); got.Deviation != 350 || !got.Provisional() {
		t.Errorf("after an age: %+v", got)
	}
	if got := r.Idle(-3); got != r {
		t.Errorf("after a clock was set back: %+v", got)
	}
}

func TestRatingsSettleNearTheTruth(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	strong, weak := NewRating(), NewRating()
	var gap float64
	const duels = 2000
	for duel := range duels {
		if duel < 5 && !strong.Provisional() || duel > 30 && strong.Provisional() {
			t.Fatalf("after %d duels: %+v", duel, strong)
		}
		var score float64
		if random.Float64() < 0.76 { // what a lead of 200 points means
			score = 1
		}
		strong, weak = strong.After(Result{weak, score}), weak.After(Result{strong, 1 - score})
		gap += (strong.Value - weak.Value) / duels
	}
	if !(180 < gap && gap < 240) {
		t.Errorf("the mean lead is %.0f", gap)
	}
}

func TestAnUpsetRaisesVolatility(t *testing.T) {
	r := Rating{1000, 40, 0.06}
	if got := r.After(Result{Rating{2800, 40, 0.06}, 1}); !(got.Value > r.Value && got.Volatility > r.Volatility && got.Volatility < 0.07) {
		t.Errorf("got %+v", got)
	}
}
