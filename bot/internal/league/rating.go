package league

import "math"

// Glicko-2, as Mark Glickman describes it in "Example of the Glicko-2 system".
const (
	startValue      = 1500
	startDeviation  = 350
	startVolatility = 0.06
	scale           = 173.7178 // rating points to one unit of the formulas
	tau             = 0.5      // limits how fast volatility changes
	tolerance       = 1e-6

	settledDeviation = 110
)

// Rating is a player's strength in duels, and how sure that estimate is.
type Rating struct{ Value, Deviation, Volatility float64 }

// Result is a duel's outcome: a Score of 1 for a win, 0.5 for a draw, 0 for a loss.
type Result struct {
	Opponent Rating // as it was before the duel
	Score    float64
}

// NewRating returns the rating of a player who has not duelled.
func NewRating() Rating { return Rating{startValue, startDeviation, startVolatility} }

// Provisional reports whether the rating still rests on too few recent duels.
func (r Rating) Provisional() bool { return r.Deviation > settledDeviation }

// Idle returns the rating after some periods without a duel: less sure, but
// never less so than a newcomer's.
func (r Rating) Idle(periods float64) Rating {
	drift := r.Volatility * scale
	r.Deviation = min(math.Sqrt(r.Deviation*r.Deviation+max(periods, 0)*drift*drift), startDeviation)
	return r
}

// After returns the rating after one period with these results.
func (r Rating) After(results ...Result) Rating {
	var information, surprise float64
	for _, result := range results {
		doubt := result.Opponent.Deviation / scale
		weight := 1 / math.Sqrt(1+3*doubt*doubt/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-weight*(r.Value-result.Opponent.Value)/scale))
		information += weight * weight * expected * (1 - expected)
		surprise += weight * (result.Score - expected)
	}
	if information == 0 {
		return r.Idle(1)
	}
	phi := r.Deviation / scale
	volatility := nextVolatility(r.Volatility, phi*phi+1/information, surprise/information)
	phi = 1 / math.Sqrt(1/(phi*phi+volatility*volatility)+information)
	return Rating{r.Value + scale*phi*phi*surprise, min(scale*phi, startDeviation), volatility}
}

// nextVolatility is Glickman's step 5, which finds a root by the Illinois
// method. variance is his φ² + v, and delta his Δ.
func nextVolatility(volatility, variance, delta float64) float64 {
	origin := 2 * math.Log(volatility)
	f := func(x float64) float64 {
		e := math.Exp(x)
		return e*(delta*delta-variance-e)/(2*(variance+e)*(variance+e)) - (x-origin)/(tau*tau)
	}
	a, b := origin, origin-tau
	if delta*delta > variance {
		b = math.Log(delta*delta - variance)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > tolerance; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}
