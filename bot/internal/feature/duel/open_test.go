package duel_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
)

func TestAnOpenDuelGoesToWhoeverAcceptsFirst(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	bo, cy := ada.Beside("Bo"), ada.Beside("Cy")
	offer := w.Says(ada.Press(bottest.ViaMenu(ada, "Duel").Answer(), "Invite the channel").Answer(), "Ada invites anyone")
	if offer.Private || len(offer.Pings) > 0 {
		t.Errorf("want a public offer that pings nobody: %+v", offer)
	}
	w.Whispers(ada.Slash("duel"), "still stands")
	w.Whispers(ada.Press(offer, "Accept"), "for your opponent")
	w.Whispers(cy.Press(offer, "Decline"), "Only its maker")
	w.Says(bo.Press(offer, "Accept").Answers(2)[1], "Bo accepted your duel")
	w.Whispers(cy.Press(offer, "Accept"), "two other players")

	second := ada.Slash("duel").Answer()
	w.DuelBoardOf(bo, w.Whispers(bo.Press(second, "Accept"), "already have a duel"))
	w.Says(ada.Press(second, "Decline").Answer(), "withdrew an open invitation")
	expired := ada.Slash("duel").Answer()
	w.Pass(time.Hour)
	w.Says(cy.Press(expired, "Accept").Answer(), "open invitation from Ada has expired")
}

func TestADuelLeadsToARematch(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	duel := w.DuelOn(ada, bo, "mode", "classic")
	board := w.DuelBoardOf(ada, duel).Rig("RGBY")
	w.Says(board.Last, "Against Bo")
	w.DuelBoardOf(ada, w.DuelOn(ada.Beside("Cy"), ada))
	ada.Press(ada.Slash("mastermind board").Answer(), "To: Duel with Bo").Answer()
	w.Says(board.Win(), "Bo has not guessed yet")
	w.DuelBoardOf(bo, duel)
	w.Says(bottest.GiveUp(bo).Answer(), "Ada wins the duel")

	result := w.Says(w.DuelPosted(ada.Channel, 0), "Head to head: Ada 1–0 Bo")
	if !slices.Equal(result.Pings, []uint64{ada.ID}) {
		t.Errorf("the result pings %v", result.Pings)
	}
	w.Whispers(bo.Press(w.Says(w.Message(duel.ID), "this duel is over"), "Result"), "Ada wins")
	w.Whispers(ada.Beside("Di").Press(result, "Rematch"), "two other players")
	w.Says(bo.Press(result, "Rematch").Answer(), "Bo invites you", "Classic")
	duel = ada.Press(w.Whispers(ada.Press(result, "Rematch"), "already have a duel"), "Accept").Answer()
	w.DuelBoardOf(ada, duel).Rig("RGBY").Win()
	w.Says(w.DuelBoardOf(bo, duel).Rig("RGBY").Win(), "has no winner")
	w.Says(w.DuelPosted(ada.Channel, 0), "Head to head: Bo 0–1 Ada · 1 draw")

	if _, data := w.ExportOf(bo); !strings.Contains(string(data), `"losses": 1`) {
		t.Errorf("the export lacks the record:\n%s", data)
	}
	w.EraseData(bo)
	w.Whispers(ada.Press(result, "Rematch"), "no longer stored")
	w.Pass(bottest.Day)
	w.WantNoTrace(bo.ID, "no name")
}

func TestOpenDuelsAndRematchesKeepTheBounds(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	ada, troll := mo.Beside("Ada"), mo.Beside("Troll")
	result := w.DuelForfeited(ada, troll)
	var withdrawn discordtest.Message
	for range 3 {
		withdrawn = troll.Press(troll.Press(result, "Rematch").Answer(), "Decline").Answer()
	}
	w.Whispers(troll.Press(result, "Rematch"), "has not accepted 3 invitations")
	for range 12 {
		troll.Press(troll.Slash("duel").Answer(), "Decline").Answer()
	}
	w.Whispers(troll.Slash("duel"), "15")

	w.Pass(bottest.Day)
	ada.Press(withdrawn, "Refuse all duels").Answer()
	w.Whispers(troll.Press(result, "Rematch"), "not taking duels")
	trolls, adas := troll.Slash("duel").Answer(), ada.Slash("duel").Answer()
	mo.Slash("mastermind-mod ban", "player", troll).Answer()
	w.Whispers(ada.Press(result, "Rematch"), "not taking duels")
	w.Whispers(ada.Press(trolls, "Accept"))
	w.Whispers(troll.Press(adas, "Accept"))
	w.Says(mo.Press(adas, "Accept").Answer(), "duel accepted")
}
