package eventui_test

import (
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/feature/event"
)

func TestADescriptionShowsAsItWasWrittenEverywhere(t *testing.T) {
	t.Parallel()
	const written = "**Win** a _mug_ <:big_mug:123> 🏆 by <t:1799168400:R>! Rules: https://example.org/cup_rules_v2#top in <#1300000000000000077>"
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	created := bottest.CreateEventAs(host, "description", written, "start", "in 3h").Answer()
	w.Pass(0)
	c := &bottest.Cup{World: w, Host: host, ID: 1}
	shown := map[string]string{"answer": created.Text(), "notice": c.Message(c.Record().Notice).Text(), "listing": w.Listings(host.Guild)[0].Description}
	w.Pass(3 * time.Hour)
	shown["announcement"] = c.Announcement().Text()
	for where, text := range shown {
		if !strings.Contains(text, "> "+written+"\n") {
			t.Errorf("the %s is:\n%s", where, text)
		}
	}
}

func TestTheLongestDescriptionIsNotCut(t *testing.T) {
	t.Parallel()
	const link = " https://example.org/a_b"
	w := bottest.NewWorld(t)
	for _, filler := range []string{"*", "*\n", "🏆", "](", "<@"} {
		host := w.NewModerator("Host")
		written := strings.Repeat(filler, (event.MaxDescription-len(link))/len([]rune(filler))) + link
		w.OpenCup(host, "description", written, "start", "in 3h")
		if listed := w.Listings(host.Guild); len(listed) != 1 || !strings.Contains(listed[0].Description, link+"\n") {
			t.Errorf("%q: listed %+v", filler, listed)
		}
	}
}

func TestAReasonKeepsItsLinks(t *testing.T) {
	t.Parallel()
	const reason = "see https://discord.com/channels/1/2/3 in <#77>"
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"), "name", "_Cup_")
	ada := c.Entrant("Ada", 1)
	c.Tool("disqualify", "player", ada, "reason", reason+" first").Answer()
	w.Whispers(c.Host.Slash("mastermind-mod ban", "player", ada, "reason", reason+" again"), reason)
	w.Whispers(c.Host.Slash("mastermind-mod bans"), reason)
	w.Whispers(c.Host.Slash("event log"), reason+" first", reason+" again", `\_Cup\_`)
}

func TestADescriptionKeepsItsFirstLineBreaks(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	typed := "1st: Nitro\r\n2nd: a mug\n\n \nc\nd\ne\nf\ng\nh\ni\n@everyone"
	shown := host.Fill(host.Slash("event create").Answer(), "Name", "Cup", "Description", typed).Answer().Text()
	if !strings.Contains(shown, "> 1st: Nitro\n> 2nd: a mug\n> c\n> d\n> e\n> f\n> g\n> h i @") || strings.Contains(shown, "@everyone") {
		t.Errorf("the preview is:\n%s", shown)
	}
}
