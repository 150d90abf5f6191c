package duel

import (
	"context"
	"errors"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/outbox"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// announce tells the channel of a result. Where the bot cannot post, it follows the move that decided it.
func announce(t *core.Tx, duel storage.Duel) {
	if !t.Settings().NoBot {
		t.Post(storage.Post{Kind: storage.DuelPost, Subject: duel.ID, Channel: duel.Channel})
	} else if t.Caller != nil {
		result := viewOf(t, duel)
		t.News = func(r ui.Renderer) chat.Message { return resultScreen(r, result) }
	}
}

// rememberOffer has an accepted offer redrawn, and remembers it in place of the result that a cancelled duel never posts.
func rememberOffer(t *core.Tx, duel storage.Duel) {
	if duel.OfferMessage != 0 {
		outbox.Redraw(t, storage.Post{
			Kind: storage.DuelPost, Subject: duel.ID, Channel: duel.Channel, Message: duel.OfferMessage,
			Named: []uint64{duel.Sides[0].Player, duel.Sides[1].Player},
		})
	}
}

func isKept(t *core.Tx, sent storage.Post) bool {
	_, kept := t.Duels().Get(sent.Subject)
	return kept
}

func readPost(t *core.Tx, post *outbox.Post) (payload outbox.Payload, owed bool) {
	stored, found := t.Duels().Get(post.Stored.Subject)
	duel := viewOf(t, stored)
	for _, side := range duel.Sides {
		payload.Named = outbox.AppendNamed(payload.Named, side.Player, side.Name)
	}
	payload.Send = func(ctx context.Context, s outbox.Sender) (uint64, error) {
		switch {
		case duel.OfferMessage == 0:
		case post.Redraws != 0: // the offer names its players too
			err := s.Edit(ctx, duel.OfferMessage, closedScreen(s.Renderer, duel))
			if post.Redraws == duel.OfferMessage || err != nil && !errors.Is(err, chat.ErrGone) { // a cancelled duel has only its offer
				return 0, err
			}
		case post.Attempts == 1:
			closeOffer(ctx, s, duel)
		}
		return s.Post(ctx, resultScreen(s.Renderer, duel), nil)
	}
	return payload, found
}

// closeOffer marks a duel's offer as over. That is a courtesy, tried once, and the result is posted whatever comes of it.
func closeOffer(ctx context.Context, s outbox.Sender, duel Duel) {
	ctx, cancel := context.WithTimeout(ctx, outbox.SendTimeout/4)
	defer cancel()
	if err := s.Edit(ctx, duel.OfferMessage, closedScreen(s.Renderer, duel)); err != nil {
		s.Log.Debug("a duel's offer was not closed", "error", err)
	}
}

// readLapsedOffer closes an offer that nobody answered.
func readLapsedOffer(t *core.Tx, post *outbox.Post) (outbox.Payload, bool) {
	stored, found := t.Duels().Get(post.Stored.Subject)
	duel := viewOf(t, stored)
	return outbox.Payload{Send: func(ctx context.Context, s outbox.Sender) (uint64, error) {
		accept := answerButtons(s.Renderer, duel)[0].ID
		return 0, s.EditFound(ctx, duel.Deadline.Add(-offerLength), accept, lapsedScreen(s.Renderer, duel))
	}}, found
}
