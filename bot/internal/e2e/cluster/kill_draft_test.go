//go:build unix

package cluster

import (
	"strings"
	"sync"
	"time"

	"mastermind/bot/internal/discordtest"
	"mastermind/storage"
)

func killDuringDrafts(k *killRig) {
	k.serve()
	var servers []killCups
	var drafted [][]discordtest.User
	var span time.Duration
	for round := range 1 + *killCount { // the first has no kill, and tells how long one takes
		cups := k.newCups()
		authors := []discordtest.User{cups.past.host.InNewChannel(), cups.past.host.InNewChannel()}
		servers, drafted = append(servers, cups), append(drafted, authors)

		var moderators sync.WaitGroup
		began, delay := time.Now(), k.moment(span)
		moderators.Go(func() { k.draft(authors[0], "now", cups.prize) })
		moderators.Go(func() { k.draft(authors[1], "in 3h", cups.prize) })
		moderators.Go(func() {
			time.Sleep(delay)
			host := cups.running.host
			question := k.insist(func() *discordtest.Call { return host.Slash("event end", "event", cups.running.id) })
			k.insist(func() *discordtest.Call { return host.Press(question, "End it now") })
		})
		if round > 0 {
			k.killWithin(span * 5 / 4) // the posts come after the last answer
			k.serve()
		}
		if moderators.Wait(); round == 0 {
			span = time.Since(began)
		}
	}
	for i, cups := range servers {
		k.checkPassed(cups)
		k.checkDrafted(drafted[i], cups.prize)
	}
	k.checkSound()
}

// insist does what a person does when the bot fails to answer: the same again.
func (k *killRig) insist(send func() *discordtest.Call) discordtest.Message {
	for deadline := time.Now().Add(clusterPatience); !k.t.Failed(); time.Sleep(20 * time.Millisecond) {
		answer, err := send().Wait()
		if err == nil {
			return answer
		} else if time.Now().After(deadline) {
			k.t.Error(err)
		}
	}
	return discordtest.Message{}
}

// draft takes an event through three forms, and publishes it.
func (k *killRig) draft(author discordtest.User, start string, prize discordtest.Role) {
	form := k.insist(func() *discordtest.Call { return author.Slash("event create") })
	preview := k.insist(func() *discordtest.Call { return author.Fill(form, "Name", "Drafted", "Starts", start) })
	form = k.insist(func() *discordtest.Call { return author.Press(preview, "Rules") })
	preview = k.insist(func() *discordtest.Call { return author.Fill(form, "Codes to break", 2) })
	form = k.insist(func() *discordtest.Call { return author.Press(preview, "Roles") })
	preview = k.insist(func() *discordtest.Call { return author.Fill(form, "Winner's role", prize) })
	if done := k.insist(func() *discordtest.Call { return author.Press(preview, "Publish") }); !strings.Contains(done.Content, "Event #") {
		k.t.Errorf("Publish got:\n%s", done.Text())
	}
}

// checkDrafted wants one event and one post in each author's channel, with every answer to the forms.
func (k *killRig) checkDrafted(authors []discordtest.User, prize discordtest.Role) {
	k.t.Helper()
	server, plans := authors[0].Guild, map[uint64][]storage.Plan{}
	k.view(server, func(tx *storage.Tx) {
		for _, e := range tx.Events().All() {
			plans[e.Plan.Channel] = append(plans[e.Plan.Channel], e.Plan)
		}
	})
	for _, author := range authors {
		made, posts := plans[author.Channel], k.discord.Posts(author.Channel)
		if len(made) != 1 || made[0].Name != "Drafted" || made[0].Boards != 2 || made[0].WinnerRole != prize.ID || len(posts) != 1 {
			k.t.Errorf("a draft made %+v, and these posts:\n%s", made, clusterText(posts))
		}
	}
	if listed := k.discord.Listings(server); len(listed) != 1 {
		k.t.Errorf("Discord lists %+v, and not just the event that is ahead", listed)
	}
}
