//go:build unix

package cluster

import (
	"strconv"
	"strings"
	"testing"
)

func clusterErases(t *testing.T, program string) {
	r := clusterNewRig(t, program, clusterNewPostgres(t).url, 1)
	r.balance(r.launchEndpoint("the bot"))
	event := r.newEvent(r.discord.NewUser("Mo"), "Cup", "1h")
	ada := event.enter("Adalberta")
	ada.win()
	event.end()
	event.checkPosts(ada)

	r.run("erase", strconv.FormatUint(ada.player.ID, 10))
	clusterAwait(t, "the running bot has edited its posts", func() bool {
		return !strings.Contains(clusterText(r.discord.Posts(event.host.Channel)), "Adalberta")
	})
}
