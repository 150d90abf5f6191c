package e2e

import (
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
)

const mentionMe = "Mention me"

func hostInPrivateThread(w *bottest.World) discordtest.User {
	host := w.NewModerator("Host").InNewThread()
	host.Permissions |= rights.Administrator
	w.MakePrivate(host.Channel)
	return host
}

func TestAPrivateThreadWithoutTheBotIsRefusedWithTheRemedy(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for _, remedy := range []func(discordtest.User){
		func(u discordtest.User) { w.AddBot(u.Channel, true) },
		func(u discordtest.User) { w.GrantBot(u.Guild, rights.ManageThreads) },
	} {
		host := hostInPrivateThread(w)
		outside := host.InNewChannel()
		w.Whispers(bottest.CreateEventAs(host), mentionMe, "Manage Threads")
		w.Whispers(bottest.CreateEventAs(outside, "channel", host.Channel), mentionMe)
		w.Whispers(bottest.Setup(host, "Channels", "Live leaderboard", host.Channel, "Its table", "season"), mentionMe)
		w.Whispers(bottest.Setup(outside, "Channels", "Results", host.Channel), mentionMe)
		w.Omits(host.Slash("event list").Answer(), "Cup")
		w.Whispers(w.OpenCup(outside, "start", "in 2h").Tool("edit", "channel", host.Channel), mentionMe)

		remedy(host)
		w.OpenCup(host).WantPosts(1, "The event is open")
	}
}

func TestAnEventGoesAheadWhenDiscordWillNotSayWhoIsInAThread(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for _, status := range []int{503, 403} {
		host := hostInPrivateThread(w)
		w.AddBot(host.Channel, true)
		w.Inject(discordtest.Fault{Route: "PUT /channels", Status: status})
		w.OpenCup(host).WantPosts(1, "The event is open")
	}
}

func TestTheListSaysThatTheBotHasLeftAPrivateThread(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := hostInPrivateThread(w)
	w.AddBot(host.Channel, true)
	c := w.PlanCup(host)
	w.AddBot(host.Channel, false)
	w.Pass(0)
	w.Whispers(host.Slash("event list"), mentionMe)
	w.Whispers(host.InNewChannel().Slash("event list"), "private thread")
	w.AddBot(host.Channel, true)
	w.Pass(time.Minute)
	c.WantPosts(1, "The event is open")
}
