package e2e

import (
	"testing"
	"time"

	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
)

const mentionMe = "Mention me"

func (w *world) hostInPrivateThread() user {
	host := w.newModerator("Host").InNewThread()
	host.Permissions |= rights.Administrator
	w.MakePrivate(host.Channel)
	return host
}

func TestAPrivateThreadWithoutTheBotIsRefusedWithTheRemedy(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, remedy := range []func(user){
		func(u user) { w.AddBot(u.Channel, true) },
		func(u user) { w.GrantBot(u.Guild, rights.ManageThreads) },
	} {
		host := w.hostInPrivateThread()
		outside := host.InNewChannel()
		w.whispers(createEventAs(host), mentionMe, "Manage Threads")
		w.whispers(createEventAs(outside, "channel", host.Channel), mentionMe)
		w.whispers(host.Slash("mastermind-setup leaderboard", "board", "season"), mentionMe)
		w.whispers(outside.Slash("mastermind-setup results", "channel", host.Channel), mentionMe)
		w.omits(host.Slash("event list").Answer(), "Cup")
		w.whispers(w.openCup(outside, "start", "in 2h").tool("edit", "channel", host.Channel), mentionMe)

		remedy(host)
		w.openCup(host).wantPosts(1, "The event is open")
	}
}

func TestAnEventGoesAheadWhenDiscordWillNotSayWhoIsInAThread(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, status := range []int{503, 403} {
		host := w.hostInPrivateThread()
		w.AddBot(host.Channel, true)
		w.Inject(discordtest.Fault{Route: "PUT /channels", Status: status})
		w.openCup(host).wantPosts(1, "The event is open")
	}
}

func TestTheListSaysThatTheBotHasLeftAPrivateThread(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	host := w.hostInPrivateThread()
	w.AddBot(host.Channel, true)
	c := w.planCup(host)
	w.AddBot(host.Channel, false)
	w.pass(0)
	w.whispers(host.Slash("event list"), mentionMe)
	w.whispers(host.InNewChannel().Slash("event list"), "private thread")
	w.AddBot(host.Channel, true)
	w.pass(time.Minute)
	c.wantPosts(1, "The event is open")
}
