package settings

import (
	"context"
	"strings"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/ui"
)

// offerWait is how long the offer's question to Discord may hold up the answer that it follows.
const offerWait = 500 * time.Millisecond

// offerRecap returns the offer that follows a manager's answer, once in a server, or nil. It waits for an
// occasion on which it interrupts nothing, in a channel where accepting it would work.
func offerRecap(ctx context.Context, c *router.Call, reply chat.Reply) *chat.Message {
	busy := c.Kind == chat.Autocomplete || c.Kind == chat.Submit || c.FromPrivate || c.Command == "guess" || strings.HasPrefix(c.Command, "mastermind-") ||
		reply.Update || reply.Modal != nil || reply.Silent || reply.Outcome != chat.Done
	if busy || c.Casual || c.Parent != 0 {
		return nil
	}
	if missing, _ := router.MissingPermissions(ctx, c, c.Channel); missing != 0 {
		return nil
	}
	due, err := RecapOfferDue(ctx, c.App, c.Caller)
	if due {
		asking, cancel := context.WithTimeout(ctx, offerWait)
		defer cancel()
		if c.App.Platform.Absent(asking, c.Guild) {
			return nil
		}
		due, err = TakeRecapOffer(ctx, c.App, c.Caller)
	}
	if err != nil {
		c.App.Log.Warn("the recap was not offered", "server", c.Guild, "error", err)
	}
	if !due {
		return nil
	}
	return new(recapOfferScreen(c.Own(), c.Channel))
}

// handleStartRecaps accepts the offer. An old one does not undo what a manager has chosen since.
func handleStartRecaps(ctx context.Context, c *router.Call) (chat.Reply, error) {
	setup, err := Get(ctx, c.App, c.Caller, placeOf(c))
	if err == nil && setup.Results == 0 {
		if err = router.CheckAccess(ctx, c, c.Channel); err == nil {
			note := setupNote(channelsForm, c.Channel, map[string]string{"results_channel": ui.IDValue(c.Channel)})
			setup, err = Configure(ctx, c.App, c.Caller, setup.Place, Change{Results: &c.Channel}, note)
		}
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(recapsOnScreen(c.Own(), setup))
}
