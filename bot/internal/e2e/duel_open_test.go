package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func TestAnOpenDuelGoesToWhoeverAcceptsFirst(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	bo, cy := ada.Beside("Bo"), ada.Beside("Cy")
	offer := w.says(viaMenu(ada, "Duel").Answer(), "Ada challenges anyone")
	if offer.Private || len(offer.Pings) > 0 {
		t.Errorf("want a public offer that pings nobody: %+v", offer)
	}
	w.whispers(ada.Slash("duel"), "still stands")
	w.whispers(ada.Press(offer, "Accept"), "for your opponent")
	w.whispers(cy.Press(offer, "Decline"), "Only its maker")
	w.says(bo.Press(offer, "Accept").Answers(2)[1], "Bo accepted your challenge")
	w.whispers(cy.Press(offer, "Accept"), "two other players")

	second := ada.Slash("duel").Answer()
	w.duelBoardOf(bo, w.whispers(bo.Press(second, "Accept"), "already have a duel"))
	w.says(ada.Press(second, "Decline").Answer(), "withdrew an open challenge")
	expired := ada.Slash("duel").Answer()
	w.pass(time.Hour)
	w.says(cy.Press(expired, "Accept").Answer(), "open challenge from Ada has expired")
}

func TestADuelLeadsToARematch(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	duel := w.duelOn(ada, bo, "mode", "classic")
	board := w.duelBoardOf(ada, duel).rig("RGBY")
	w.says(board.last, "Against Bo")
	w.duelBoardOf(ada, w.duelOn(ada.Beside("Cy"), ada))
	ada.Press(ada.Slash("mastermind board").Answer(), "To: Duel with Bo").Answer()
	w.says(board.win(), "Bo is still to play 1 board")
	w.duelBoardOf(bo, duel)
	w.says(giveUp(bo).Answer(), "Ada wins the duel")

	result := w.says(w.duelPosted(ada.Channel, 0), "Head to head: Ada 1–0 Bo")
	if !slices.Equal(result.Pings, []uint64{ada.ID}) {
		t.Errorf("the result pings %v", result.Pings)
	}
	w.whispers(bo.Press(w.says(w.Message(duel.ID), "this duel is over"), "Result"), "Ada wins")
	w.whispers(ada.Beside("Di").Press(result, "Rematch"), "two other players")
	w.says(bo.Press(result, "Rematch").Answer(), "Bo challenges you", "Classic")
	duel = ada.Press(w.whispers(ada.Press(result, "Rematch"), "already have a duel"), "Accept").Answer()
	w.duelBoardOf(ada, duel).rig("RGBY").win()
	w.says(w.duelBoardOf(bo, duel).rig("RGBY").win(), "has no winner")
	w.says(w.duelPosted(ada.Channel, 0), "Head to head: Bo 0–1 Ada · 1 draw")

	if _, data := w.exportOf(bo); !strings.Contains(string(data), `"losses": 1`) {
		t.Errorf("the export lacks the record:\n%s", data)
	}
	w.eraseData(bo)
	w.whispers(ada.Press(result, "Rematch"), "no longer stored")
	w.pass(wholeDay)
	w.wantNoTrace(bo.ID, "no name")
}

func TestOpenDuelsAndRematchesKeepTheBounds(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	ada, troll := mo.Beside("Ada"), mo.Beside("Troll")
	result := w.duelForfeited(ada, troll)
	var withdrawn message
	for range 3 {
		withdrawn = troll.Press(troll.Press(result, "Rematch").Answer(), "Decline").Answer()
	}
	w.whispers(troll.Press(result, "Rematch"), "has not accepted 3 challenges")
	for range 12 {
		troll.Press(troll.Slash("duel").Answer(), "Decline").Answer()
	}
	w.whispers(troll.Slash("duel"), "15")

	w.pass(wholeDay)
	ada.Press(withdrawn, "Refuse all duels").Answer()
	w.whispers(troll.Press(result, "Rematch"), "not taking challenges")
	trolls, adas := troll.Slash("duel").Answer(), ada.Slash("duel").Answer()
	mo.Slash("mastermind-mod ban", "player", troll).Answer()
	w.whispers(ada.Press(result, "Rematch"), "not taking challenges")
	w.whispers(ada.Press(trolls, "Accept"))
	w.whispers(troll.Press(adas, "Accept"))
	w.says(mo.Press(adas, "Accept").Answer(), "challenge accepted")
}
