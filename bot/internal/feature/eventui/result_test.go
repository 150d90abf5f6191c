package eventui_test

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/feature/event"
	"mastermind/storage"
)

func TestTheFinalPostRepeatsThePrizeAndACorrectionIsTold(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host, prize := w.NewHost()
	c := w.OpenCup(host, "winner_role", prize, "description", "A mug for the winner", "ranking", "raw")
	var players []discordtest.User
	for i, name := range []string{"Cheat", "Ada Example", "Bo", "Cy", "Last"} {
		players = append(players, c.Entrant(name, i+1))
	}
	c.End()
	w.Omits(w.Says(c.Final(), "A mug for the winner", "The prize is "+bottest.RoleMention(prize.ID)), "corrected")

	c.Tool("disqualify", "player", players[4]).Answer()
	w.Pass(bottest.StandingsEdited)
	w.Says(c.Final(), "A moderator corrected this result")
	c.WantPosts(0, "has corrected")
	for range 2 {
		c.Tool("disqualify", "player", players[0], "reason", "a solver").Answer()
		w.Pass(bottest.StandingsEdited)
	}
	c.WantPosts(1, "has corrected")
	c.WantPosts(1, "Final standings")
	c.WantPinged("has corrected", players[1].ID)
	w.Omits(w.Says(c.Posted("has corrected")[0], "The winner is Ada Example"), "Cheat", "solver")

	w.EraseData(players[1])
	w.Pass(time.Minute)
	c.WantPosts(0, "Ada Example")
	w.WantNoTrace(players[1].ID, "Ada Example")
}

func TestAFinalTableIsKeptForGood(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	c, unplayed := w.OpenCup(host, "name", "Spring Cup", "ranking", "raw"), w.OpenCup(host)
	ada, troll, cheat := c.Entrant("Ada Example", 1), c.Entrant("Troll Example", 2), c.Entrant("Cheat", 3)
	barred := host.Beside("Barred")
	for _, u := range []discordtest.User{cheat, barred} {
		c.Tool("disqualify", "player", u).Answer()
	}
	w.Pass(time.Hour)
	host.Slash("mastermind-mod ban", "player", troll).Answer()
	w.EraseData(troll)
	w.Pass(event.Retention - time.Second)
	if rows := c.Export(); len(rows) != 5 {
		t.Errorf("the export is %q", rows)
	}

	w.Pass(400 * bottest.Day)
	w.Says(unplayed.Standings(ada), "no such event")
	w.Says(c.Standings(ada), "1 Ada Example", "2 a former player")
	if rows := c.Export(); len(rows) != 4 || rows[3][4] != "disqualified" || !slices.Equal(rows[1][:4], []string{"1", "Ada Example", bottest.UserMention(ada.ID), "1"}) || !slices.Equal(rows[2][len(rows[2])-2:], []string{"Spring Cup", "2025-03-12"}) {
		t.Errorf("the export is %q", rows)
	}
	w.Whispers(c.Tool("disqualify", "player", ada), "its result is final")
	w.Says(ada.Slash("leaderboard", "board", "events").Answer(), "Ada Example · 25")
	w.View(host.Guild, func(tx *storage.Tx) {
		index, _ := tx.EventIndex().Get(0)
		if ids := tx.Entrants(c.ID).IDs(); slices.Contains(ids, barred.ID) || slices.Contains(ids, troll.ID) || index.Kept != 0 {
			t.Errorf("the entrants are %v, and %d events count toward the limit", ids, index.Kept)
		}
	})

	if _, data := w.ExportOf(ada); !bytes.Contains(data, []byte("Spring Cup")) {
		t.Errorf("her export is\n%s", data)
	}
	w.EraseData(ada)
	w.Pass(time.Minute)
	w.Omits(c.Final(), "Ada Example")
	w.WantNoTrace(ada.ID, "Ada Example")
}

func TestWhoeverFinishesAMatchFirstIsToldItsResult(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c, players := w.OpenKnockout(w.NewModerator("Host"), []string{"A", "B", "C", "D", "E", "F", "G", "H"})
	var bracket storage.Bracket
	w.View(c.Host.Guild, func(tx *storage.Tx) { bracket, _ = tx.Brackets().Get(c.ID) })
	seat := func(match, side int) discordtest.User {
		id := bracket.Players[bracket.Rounds[0][match].Seeds[side]-1]
		return players[slices.IndexFunc(players, func(u discordtest.User) bool { return u.ID == id })]
	}
	for match := range 4 {
		c.Board(seat(match, 0)).Win()
	}
	const result = " beat "
	for match := range 3 {
		c.Board(seat(match, 1)).Miss(1)
		bottest.GiveUp(seat(match, 1)).Answer()
		w.Pass(time.Second)
	}
	c.WantPinged(result, seat(0, 0).ID)
	w.Pass(bottest.StandingsEdited)
	c.WantPosts(2, result)
	c.WantPinged(result, seat(0, 0).ID, seat(1, 0).ID, seat(2, 0).ID)
	w.Pass(10 * time.Minute) // the last opponent never comes
	c.WantPinged(result, seat(0, 0).ID, seat(1, 0).ID, seat(2, 0).ID, seat(3, 0).ID)
	w.Says(c.Posted(result)[2], "who did not play")
}

func TestACorrectionPromisesNoPrizeThatHasPassedOn(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host, prize := w.NewHost()
	first := w.OpenCup(host, "winner_role", prize, "ranking", "raw")
	ada := first.Entrant("Ada", 1)
	first.Entrant("Bo", 3)
	first.End()
	w.Pass(time.Minute)
	second := w.OpenCup(host, "winner_role", prize)
	second.Entrant("Cy", 2)
	second.End()
	w.Whispers(first.Tool("disqualify", "player", ada))
	w.Pass(time.Minute)
	posts := w.Posts(host.Channel)
	w.Omits(w.Says(posts[len(posts)-1], "The winner is Bo", "Well played"), "prize")
}
