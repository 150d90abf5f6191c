package worker

import (
	"context"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/render"
)

// clockSkew widens the search for a doubtful post, since Discord dates it by its own clock.
const clockSkew = time.Minute

// deliver claims a stored post, sends it and reports what came of it.
func (w *Worker) deliver(ctx context.Context, timer app.Timer) error {
	post, err := w.app.Claim(ctx, timer)
	if post == nil || err != nil {
		return err
	}
	sending, cancel := context.WithTimeout(ctx, app.SendTimeout)
	defer cancel()
	message, err := w.Send(sending, post)
	outcome, cause := app.Unknown, chat.Cause("")
	switch {
	case err == nil:
		outcome = app.Sent
	case errors.Is(err, chat.ErrGone):
		outcome = app.Gone
	case errors.Is(err, app.RoleHasPowers), errors.Is(err, app.RoleDeleted): // the bot's own refusals
		outcome, cause = app.Refused, chat.Cause(err.Error())
	case errors.Is(err, app.ErrBotAbsent):
		outcome, cause = app.Refused, chat.BotAbsent
	case post.Kind == app.ListingChange && errors.Is(err, chat.ErrForbidden): // a server is free not to allow it
		outcome, cause = app.Refused, chat.OtherCause
	case errors.Is(err, chat.ErrForbidden), errors.Is(err, chat.ErrBlocked):
		outcome, cause = app.Refused, w.platform.Diagnose(sending, post.Server, post.Channel, err)
	}
	if outcome == app.Refused {
		w.log.Warn("Discord refused a post", "cause", cause, "server", post.Server, "channel", post.Channel, "attempt", post.Attempts, "error", err)
	} else if err != nil && ctx.Err() == nil { // one that a shutdown cuts short goes out after the next start
		w.log.Warn("a post did not go out", "server", post.Server, "channel", post.Channel, "attempt", post.Attempts, "error", err)
	}
	// Also on the way out: what was sent must not be left in doubt.
	reporting, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*time.Second)
	defer cancel()
	return w.app.Report(reporting, post, outcome, message, string(cause))
}

// Send sends a claimed post. If AutoMod blocks it, it tries once more without anything that users wrote.
func (w *Worker) Send(ctx context.Context, post *app.Post) (message uint64, err error) {
	if err := w.app.LookUp(ctx, post); err != nil {
		return 0, err
	}
	r := render.Renderer{Language: w.texts.For(post.Locale)}
	if message, err = w.send(ctx, r, post); errors.Is(err, chat.ErrBlocked) {
		r.Nameless = true
		return w.send(ctx, r, post)
	}
	return message, err
}

func (w *Worker) send(ctx context.Context, r render.Renderer, post *app.Post) (message uint64, err error) {
	if post.Redraws {
		return 0, w.redraw(ctx, r, post)
	}
	switch post.Kind {
	case app.DuelPost:
		w.closeOffer(ctx, r, post)
	case app.RoleChange:
		return 0, w.platform.SetRole(ctx, post.Server, post.Role.Player, post.Role.Role, post.Role.Held)
	case app.ListingChange:
		return w.changeListing(ctx, r, post)
	case app.NoticeEdit:
		return 0, w.platform.Edit(ctx, post.Channel, post.Message, r.MovedNotice(post.Standings.Event))
	case app.LiveEdit:
		return 0, w.platform.Edit(ctx, post.Channel, post.Message, r.LiveLeaderboard(post.Leaderboard))
	case app.LiveEnd:
		return 0, w.platform.Edit(ctx, post.Channel, post.Message, r.RetiredLeaderboard())
	case app.StandingsEdit:
		return w.editStandings(ctx, r, post)
	}
	m := r.Post(post)
	// Discord remembers a nonce for minutes only, and does not show it in a
	// channel's history. So the post's first button carries its ID too.
	marker := &m.Rows[0][0].ID
	*marker = action.OnPost(*marker, post.ID)
	if !post.Doubtful.IsZero() {
		if message, err = w.platform.Find(ctx, post.Channel, post.Doubtful.Add(-clockSkew), *marker); message != 0 || err != nil {
			return message, err
		}
	}
	if post.Overtaken {
		return 0, nil
	}
	w.addPicture(ctx, post, &m, r.PostPicture(post))
	nonce := binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(nil, post.Server), post.ID)
	return w.platform.Post(ctx, post.Channel, m, base64.RawURLEncoding.EncodeToString(nonce))
}

// redraw edits a post that was sent before. A duel's offer names its players too.
func (w *Worker) redraw(ctx context.Context, r render.Renderer, post *app.Post) error {
	if post.Duel.Offer != 0 {
		err := w.platform.Edit(ctx, post.Channel, post.Duel.Offer, r.DuelClosed(post.Duel))
		if post.Message == post.Duel.Offer || err != nil && !errors.Is(err, chat.ErrGone) { // a cancelled duel has only its offer
			return err
		}
	}
	m := r.Post(post)
	m.Pings, m.PingRole = nil, 0
	w.addPicture(ctx, post, &m, r.PostPicture(post))
	return w.platform.Edit(ctx, post.Channel, post.Message, m)
}

// editStandings redraws an event's messages, and names one that has been deleted.
func (w *Worker) editStandings(ctx context.Context, r render.Renderer, post *app.Post) (deleted uint64, err error) {
	s, final := post.Standings, r.FinalStandings(post.Standings)
	if s.Event.Final != 0 {
		w.addPicture(ctx, post, &final, r.PostPicture(post))
	}
	edit := func(message uint64, m chat.Message) error {
		if message == 0 {
			return nil
		}
		if err := w.platform.Edit(ctx, s.Event.Channel, message, m); !errors.Is(err, chat.ErrGone) {
			return err
		}
		deleted = message
		return nil
	}
	err = errors.Join(edit(s.Event.Notice, r.EventNotice(s)), edit(s.Event.Announcement, r.Announcement(s)), edit(s.Event.Final, final))
	return deleted, err
}

// closeOffer marks a duel's offer as over. That is a courtesy, tried once, and the result is posted whatever comes of it.
func (w *Worker) closeOffer(ctx context.Context, r render.Renderer, post *app.Post) {
	if post.Duel.Offer == 0 || post.Attempts > 1 {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, app.SendTimeout/4)
	defer cancel()
	if err := w.platform.Edit(ctx, post.Channel, post.Duel.Offer, r.DuelClosed(post.Duel)); err != nil {
		w.log.Debug("a duel's offer was not closed", "error", err)
	}
}
