package bottest

import (
	"time"

	"mastermind/bot/internal/upkeep"
	"mastermind/storage"
)

// Day is a day in UTC.
const Day = 24 * time.Hour

// ReachUTC lets time pass until a moment such as "2025-03-12 23:59".
func (w *World) ReachUTC(moment string) {
	w.T.Helper()
	at, err := time.Parse("2006-01-02 15:04", moment)
	w.Check(err)
	w.Pass(at.Sub(w.Now()))
}

// Now is the time by the bot's clock.
func (w *World) Now() time.Time { return time.UnixMilli(w.clock.Load()).UTC() }

// SetClock moves the clock and fires nothing, as if the timers were late.
func (w *World) SetClock(t time.Time) { w.clock.Store(t.UnixMilli()) }

// StayUpUntil is SetClock, for a bot whose worker runs, and would take the jump for an outage.
func (w *World) StayUpUntil(t time.Time) {
	w.Update(0, func(tx *storage.Tx) { tx.PutPulse(storage.At(t)) })
	w.SetClock(t)
}

// BeAway is Pass, for a bot that is down meanwhile.
func (w *World) BeAway(d time.Duration) {
	w.T.Helper()
	w.StayUpUntil(w.Now())
	w.SetClock(w.Now().Add(d))
	w.Check(upkeep.Pulse(w.T.Context(), w.App))
	w.Pass(0)
}

// Pass moves the clock, and then fires every timer that is due.
func (w *World) Pass(d time.Duration) {
	w.T.Helper()
	w.SetClock(w.Now().Add(d))
	for {
		urgent, err := w.App.Due(w.T.Context(), false)
		w.Check(err)
		housekeeping, err := w.App.Due(w.T.Context(), true)
		w.Check(err)
		if len(urgent)+len(housekeeping) == 0 {
			return
		}
		if !w.Worker.FireAll(w.T.Context(), append(urgent, housekeeping...)) {
			w.T.Fatalf("a timer failed: %v", w.Errors.Take())
		}
	}
}
