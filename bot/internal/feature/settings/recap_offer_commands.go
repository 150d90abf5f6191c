package handler

import (
	"context"
	"strconv"
	"strings"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/render"
)

// offerPatience is how long the offer's question to Discord may hold up the answer that it follows.
const offerPatience = 500 * time.Millisecond

func (r *Router) recapFeature() feature {
	return feature{buttons: map[action.Action]handler{action.Recaps: r.startRecaps, action.DailyPing: r.dailyPing}}
}

// offerRecap returns the offer that follows a manager's answer, once in a server, or nil. It waits for an
// occasion on which it interrupts nothing, in a channel where accepting it would work.
func (r *Router) offerRecap(ctx context.Context, c *call, reply chat.Reply) *chat.Message {
	busy := c.Kind == chat.Autocomplete || c.FromPrivate || c.Command == "guess" || strings.HasPrefix(c.Command, "mastermind-mod") ||
		reply.Update || reply.Modal != nil || reply.Silent || reply.Outcome != chat.Done
	if busy || c.Casual || c.Parent != 0 {
		return nil
	}
	if missing, _ := r.lacking(ctx, c, c.Channel); missing != 0 {
		return nil
	}
	due, err := r.app.RecapOfferDue(ctx, c.caller)
	if due {
		asking, cancel := context.WithTimeout(ctx, offerPatience)
		defer cancel()
		if r.platform.Absent(asking, c.Guild) {
			return nil
		}
		due, err = r.app.TakeRecapOffer(ctx, c.caller)
	}
	if err != nil {
		r.log.Warn("the recap was not offered", "server", c.Guild, "error", err)
	}
	if !due {
		return nil
	}
	return new(c.own().RecapOffer(c.Channel))
}

// startRecaps accepts the offer. An old one does not undo what a manager has chosen since.
func (r *Router) startRecaps(ctx context.Context, c *call) (chat.Reply, error) {
	setup, err := r.app.Setup(ctx, c.caller, c.Channel)
	if err == nil && setup.Results == 0 {
		if err = r.checkAccess(ctx, c, c.Channel); err == nil {
			note := render.SetupNote(resultsCommand, map[string]string{"channel": strconv.FormatUint(c.Channel, 10)})
			setup, err = r.app.Configure(ctx, c.caller, c.Channel, app.SetupChange{Results: &c.Channel}, note)
		}
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().RecapsOn(setup))
}

func (r *Router) dailyPing(ctx context.Context, c *call) (chat.Reply, error) {
	answer := replyPrivate // a finished board stays in view
	if c.button.Flag(1) {
		answer = c.replyInPlace
	}
	if !c.button.Flag(0) {
		if err := r.app.StopDailyPings(ctx, c.caller); err != nil {
			return chat.Reply{}, err
		}
		return answer(c.own().DailyPingsStopped())
	}
	channel, err := r.app.StartDailyPings(ctx, c.caller)
	if err != nil {
		return chat.Reply{}, err
	}
	return answer(c.own().DailyPingsStarted(channel))
}
