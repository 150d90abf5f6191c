package eventui_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
)

func TestAKnockoutsStartPingGivesTheEndOfTheRound(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c, players := w.OpenKnockout(w.NewModerator("Host"), []string{"Ada", "Bo", "Cy"})
	ping, e := c.Posted("⏰")[0], c.Record()
	w.Says(ping, "Semi-final", "or you are out", fmt.Sprintf("<t:%d:R>", e.Starts.Time().Add(30*time.Minute).Unix()))
	w.Omits(ping, fmt.Sprint(e.Ends.Time().Unix()))
	w.Whispers(players[0].Press(ping, "Bracket"), "has a bye")
}

func TestEveryoneWithAMatchIsPingedHoweverManyTheyAre(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	var names []string
	for i := range 130 { // two matches in the first round, so at least 126 players in the second
		names = append(names, fmt.Sprint("P", i))
	}
	c, players := w.OpenKnockout(w.NewModerator("Host"), names, "duration", "8h")
	before := len(c.Posts(c.Host.Channel))
	w.Pass(time.Hour)
	var calls string
	for _, m := range c.Posts(c.Host.Channel)[before:] {
		w.Says(m, "Round 2")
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
	w := bottest.NewWorld(t)
	w.Whispers(bottest.CreateEventAs(w.NewModerator("Host"), "format", "knockout"), "I have left them time")
	w.Omits(w.Whispers(bottest.CreateEventAs(w.NewModerator("Host"), "format", "knockout", "start", "in 1h")), "left them time")
}

func TestWhoeverLosesTheFinalIsTheRunnerUp(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c, players := w.OpenKnockout(w.NewModerator("Host"), []string{"Ada", "Bo"}, "mode", "classic")
	c.Board(players[0]).Win()
	w.Says(c.Board(players[1]).Miss(9).Win(), "runner-up")
}

func TestWhoeverDidNotTurnUpIsNotToldThatItCostsNothing(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c, players := w.OpenKnockout(w.NewModerator("Mo"), []string{"Ada", "Bo"})
	present, absent := c.Board(players[0]).Miss(1), c.Board(players[1])
	w.Pass(30 * time.Minute)
	w.Omits(w.Whispers(absent.User.Press(absent.Last, "A"), "Time ran out"), "counts against nobody")
	w.Whispers(present.User.Press(present.Last, "A"), "counts against nobody")
}
