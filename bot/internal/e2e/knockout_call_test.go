package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestAKnockoutsStartPingGivesTheEndOfTheRound(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c, players := w.openKnockout(w.newModerator("Host"), []string{"Ada", "Bo", "Cy"})
	ping, e := c.posted("⏰")[0], c.record()
	w.says(ping, "Semi-final", "or you are out", fmt.Sprintf("<t:%d:R>", e.Starts.Time().Add(30*time.Minute).Unix()))
	w.omits(ping, fmt.Sprint(e.Ends.Time().Unix()))
	w.whispers(players[0].Press(ping, "Bracket"), "has a bye")
}

func TestEveryoneWithAMatchIsPingedHoweverManyTheyAre(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	var names []string
	for i := range 130 { // two matches in the first round, so at least 126 players in the second
		names = append(names, fmt.Sprint("P", i))
	}
	c, players := w.openKnockout(w.newModerator("Host"), names, "duration", "8h")
	before := len(c.Posts(c.host.Channel))
	w.pass(time.Hour)
	var calls string
	for _, m := range c.Posts(c.host.Channel)[before:] {
		w.says(m, "Round 2")
		calls += m.Content
	}
	pinged := 0
	for _, u := range players {
		pinged += strings.Count(calls, fmt.Sprintf("<@%d>", u.ID))
	}
	if pinged != 124 { // four did not play, which gives two a bye
		t.Errorf("%d players are pinged in:\n%s", pinged, calls)
	}
}

func TestAKnockoutWithoutAStartSaysWhyItWaits(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.whispers(createEventAs(w.newModerator("Host"), "format", "knockout"), "I have left them time")
	w.omits(w.whispers(createEventAs(w.newModerator("Host"), "format", "knockout", "start", "in 1h")), "left them time")
}

func TestWhoeverLosesTheFinalIsTheRunnerUp(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c, players := w.openKnockout(w.newModerator("Host"), []string{"Ada", "Bo"}, "mode", "classic")
	c.board(players[0]).win()
	w.says(c.board(players[1]).miss(9).win(), "runner-up")
}
