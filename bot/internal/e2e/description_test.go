package e2e

import (
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/feature/event"
)

func TestADescriptionShowsAsItWasWrittenEverywhere(t *testing.T) {
	t.Parallel()
	const written = "**Win** a _mug_ <:big_mug:123> 🏆 by <t:1799168400:R>! Rules: https://example.org/cup_rules_v2#top in <#1300000000000000077>"
	w := newWorld(t)
	host := w.newModerator("Host")
	created := createEventAs(host, "description", written, "start", "in 3h").Answer()
	w.pass(0)
	c := &cup{w, host, 1}
	shown := map[string]string{"answer": created.Text(), "notice": c.Message(c.record().Notice).Text(), "listing": w.Listings(host.Guild)[0].Description}
	w.pass(3 * time.Hour)
	shown["announcement"] = c.announcement().Text()
	for where, text := range shown {
		if !strings.Contains(text, "> "+written+"\n") {
			t.Errorf("the %s is:\n%s", where, text)
		}
	}
}

func TestTheLongestDescriptionIsNotCut(t *testing.T) {
	t.Parallel()
	const link = " https://example.org/a_b"
	w := newWorld(t)
	for _, filler := range []string{"*", "🏆", "](", "<@"} {
		host := w.newModerator("Host")
		written := strings.Repeat(filler, (event.MaxDescription-len(link))/len([]rune(filler))) + link
		w.openCup(host, "description", written, "start", "in 3h")
		if listed := w.Listings(host.Guild); len(listed) != 1 || !strings.Contains(listed[0].Description, link+"\n") {
			t.Errorf("%q: listed %+v", filler, listed)
		}
	}
}

func TestAReasonKeepsItsLinks(t *testing.T) {
	t.Parallel()
	const reason = "see https://discord.com/channels/1/2/3 in <#77>"
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"), "name", "_Cup_")
	ada := c.entrant("Ada", 1)
	c.tool("disqualify", "player", ada, "reason", reason+" first").Answer()
	w.whispers(c.host.Slash("mastermind-mod ban", "player", ada, "reason", reason+" again"), reason)
	w.whispers(c.host.Slash("mastermind-mod bans"), reason)
	w.whispers(c.host.Slash("event log"), reason+" first", reason+" again", `\_Cup\_`)
}
