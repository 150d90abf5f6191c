package e2e

import (
	"testing"

	"mastermind/bot/internal/discordtest"
)

func TestAPrivateBotOffersNoLink(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	more := func(u user) message { return u.Press(u.Slash("mastermind menu").Answer(), "More").Answer() }
	w.says(more(w.NewUser("Ada")), "oauth2")

	w.stop()
	w.Server = discordtest.New(t, discordtest.Options{Application: map[string]any{
		"bot_public": false, "integration_types_config": map[string]struct{}{"0": {}, "1": {}},
	}})
	w.boot()
	host, _ := w.newHost()
	w.omits(more(host), "oauth2")
	w.Kick(host.Guild)
	w.omits(w.whispers(createEventAs(host), "only my owner"), "oauth2")
}
