package e2e

import (
	"testing"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
)

func TestAPrivateBotOffersNoLink(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	more := func(u discordtest.User) discordtest.Message {
		return u.Press(u.Slash("mastermind menu").Answer(), "More").Answer()
	}
	w.Says(more(w.NewUser("Ada")), "oauth2")

	w.Stop()
	w.Server = discordtest.New(t, discordtest.Options{Application: map[string]any{
		"bot_public": false, "integration_types_config": map[string]struct{}{"0": {}, "1": {}},
	}})
	w.Boot()
	host, _ := w.NewHost()
	w.Omits(more(host), "oauth2")
	w.Kick(host.Guild)
	w.Omits(w.Whispers(bottest.CreateEventAs(host), "only my owner"), "oauth2")
}
