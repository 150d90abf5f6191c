package outbox

import (
	"context"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"time"

	"mastermind/bot/internal/access"
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/rights"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// clockSkew widens the search for a doubtful post, since Discord dates it by its own clock.
const clockSkew = time.Minute

// Deliver claims a timer's post, sends it and reports what came of it.
func (o *Outbox) Deliver(ctx context.Context, timer storage.Timer) error {
	post, err := o.Claim(ctx, timer)
	if post == nil || err != nil {
		return err
	}
	sending, cancel := context.WithTimeout(ctx, SendTimeout)
	defer cancel()
	message, err := o.Send(sending, post)
	outcome, cause := Unknown, chat.Cause("")
	switch {
	case err == nil:
		outcome = Sent
	case errors.Is(err, chat.ErrGone), errors.Is(err, access.RoleDeleted):
		outcome = Gone
	case errors.Is(err, access.RoleHasPowers): // the bot's own refusal
		outcome, cause = Refused, chat.Cause(err.Error())
	case errors.Is(err, core.ErrBotAbsent):
		outcome, cause = Refused, chat.BotAbsent
	case o.kinds[post.claimed.Kind].Optional && errors.Is(err, chat.ErrForbidden):
		outcome, cause = Refused, chat.OtherCause
	case errors.Is(err, chat.ErrForbidden), errors.Is(err, chat.ErrBlocked):
		outcome, cause = Refused, o.app.Platform.Diagnose(sending, post.Server, post.Channel, err)
	}
	if outcome == Refused {
		o.app.Log.Warn("Discord refused a post", "cause", cause, "server", post.Server, "channel", post.Channel, "attempt", post.Attempts, "error", err)
	} else if err != nil && ctx.Err() == nil { // one that a shutdown cuts short goes out after the next start
		o.app.Log.Warn("a post did not go out", "server", post.Server, "channel", post.Channel, "attempt", post.Attempts, "error", err)
	}
	// Also on the way out: what was sent must not be left in doubt.
	reporting, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*time.Second)
	defer cancel()
	return o.Report(reporting, post, outcome, message, string(cause))
}

// Send sends a claimed post. If AutoMod blocks it, it tries once more without anything that users wrote.
func (o *Outbox) Send(ctx context.Context, post *Post) (message uint64, err error) {
	if lookUp := post.payload.LookUp; lookUp != nil {
		if err := core.Check(ctx, o.app, &core.Caller{Server: post.Server, Fresh: true}, lookUp); err != nil {
			return 0, err
		}
	}
	s := Sender{o.app, ui.Renderer{Language: o.app.Texts.For(post.locale)}, post}
	if message, err = post.payload.Send(ctx, s); errors.Is(err, chat.ErrBlocked) {
		s.Renderer.Nameless = true
		return post.payload.Send(ctx, s)
	}
	return message, err
}

// Sender is one attempt to send a post.
type Sender struct {
	*core.App
	Renderer ui.Renderer // in the server's language
	Claimed  *Post
}

// Message is the Send of a post that is one message without a picture.
func Message(screen func(ui.Renderer) chat.Message) func(context.Context, Sender) (uint64, error) {
	return func(ctx context.Context, s Sender) (uint64, error) { return s.Post(ctx, screen(s.Renderer), nil) }
}

// Post sends a message once, whatever became of earlier attempts. The message needs a button, and the picture may be nil.
func (s Sender) Post(ctx context.Context, m chat.Message, picture *ui.Picture) (message uint64, err error) {
	post := s.Claimed
	if post.Redraws != 0 {
		m.Pings, m.PingRole = nil, 0
		s.AddPicture(ctx, &m, picture)
		return 0, s.Edit(ctx, post.Redraws, m)
	}
	// Discord remembers a nonce for minutes only, and does not show it in a
	// channel's history. So the post's first button carries its ID too.
	marker := &m.Rows[0][0].ID
	*marker = action.OnPost(*marker, post.ID)
	if doubtful := post.Stored.Doubtful; doubtful != 0 {
		if message, err = s.Platform.Find(ctx, post.Channel, doubtful.Time().Add(-clockSkew), *marker); message != 0 || err != nil {
			return message, err
		}
	}
	if post.Overtaken {
		return 0, nil
	}
	s.AddPicture(ctx, &m, picture)
	nonce := binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(nil, post.Server), post.ID)
	return s.Platform.Post(ctx, post.Channel, m, base64.RawURLEncoding.EncodeToString(nonce))
}

// Edit replaces a message in the post's channel.
func (s Sender) Edit(ctx context.Context, message uint64, m chat.Message) error {
	return s.Platform.Edit(ctx, s.Claimed.Channel, message, m)
}

// EditFound replaces the messages that have a button, which the bot sent as answers and so never learned the IDs of. m must not have it.
func (s Sender) EditFound(ctx context.Context, since time.Time, button string, m chat.Message) error {
	const most = 5
	for range most {
		message, err := s.Platform.Find(ctx, s.Claimed.Channel, since.Add(-clockSkew), button)
		if message == 0 || err != nil {
			return err
		}
		if err := s.Edit(ctx, message, m); err != nil {
			return err
		}
	}
	return nil
}

// AddPicture draws a picture, if there is one and the bot may attach it.
func (s Sender) AddPicture(ctx context.Context, m *chat.Message, picture *ui.Picture) {
	if picture == nil {
		return
	}
	if has, err := s.Platform.Access(ctx, s.Claimed.Server, s.Claimed.Channel); err != nil || !has.Has(rights.AttachFiles) {
		return
	}
	drawing, cancel := context.WithTimeout(ctx, SendTimeout/4) // a busy pool must leave time to send
	defer cancel()
	s.Draw(drawing, m, picture)
}
