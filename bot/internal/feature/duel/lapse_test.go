package duel_test

import (
	"slices"
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
)

func TestAnExpiredOfferClosesByItselfAndLeadsToTheBot(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	bo, cy := ada.Beside("Bo"), ada.Beside("Cy")
	offers := []discordtest.Message{ada.Slash("duel", "opponent", bo).Answer(), cy.Slash("duel").Answer()}
	accepted := w.DuelOn(bo, cy)
	w.Chatter(ada.Channel, 150)
	w.Restart()
	if w.Pass(time.Hour - time.Second); len(w.Message(offers[0].ID).Rows) == 0 {
		t.Fatal("it lapsed early")
	}
	w.Pass(time.Second)
	for _, offer := range offers {
		if shown := w.Says(w.Message(offer.ID), "expired"); !slices.Equal(bottest.Labels(shown), []string{"Duel the bot"}) {
			t.Errorf("it still has %v", bottest.Labels(shown))
		}
	}
	w.Whispers(cy.Press(w.Whispers(cy.Press(w.Message(offers[1].ID), "Duel the bot")), "Careful"), "Against Careful bot")
	w.Whispers(bo.Press(w.Message(accepted.ID), "Play"), "Duel")
}
