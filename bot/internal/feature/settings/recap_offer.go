package settings

import (
	"context"

	"mastermind/bot/internal/core"
)

// RecapOfferDue reports whether the caller is a manager of a server that has yet to be offered the daily's recap.
func RecapOfferDue(ctx context.Context, a *core.App, c *core.Caller) (bool, error) {
	if c.Server == 0 || c.NoBot || !c.Manages() {
		return false, nil
	}
	return core.View(ctx, a, c, func(t *core.Tx) (bool, error) { return recapOfferDue(t), nil })
}

func recapOfferDue(t *core.Tx) bool {
	return !t.SettingsDamaged && t.Caller.Manages() && !t.RawSettings.RecapOffered && t.RawSettings.Results == 0
}

// TakeRecapOffer notes that the offer is being made, and reports whether it was still due.
// It leaves no receipt, since the interaction has one for what it came to do.
func TakeRecapOffer(ctx context.Context, a *core.App, c *core.Caller) (taken bool, err error) {
	err = a.UpdateScope(ctx, c.Server, func(t *core.Tx) error {
		t.BindCaller(c)
		if taken = recapOfferDue(t); taken {
			core.NoteServer(t)
			t.Settings().RecapOffered = true
			t.SaveSettings()
		}
		return t.NeedManager()
	})
	return taken && err == nil, err
}
