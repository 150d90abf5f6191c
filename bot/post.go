package bot

import (
	"context"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"time"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/storage"
)

// clockSkew widens the search for a doubtful post, since Discord dates it by its own clock.
const clockSkew = time.Minute

// deliver claims a stored post, sends it and reports what came of it.
func (r *router) deliver(ctx context.Context, timer storage.Timer) error {
	n, err := r.app.Claim(ctx, timer)
	if n == nil || err != nil {
		return err
	}
	sending, cancel := context.WithTimeout(ctx, app.SendTimeout)
	defer cancel()
	v := voice{Language: r.texts.For(n.Locale)}
	message, err := r.send(sending, v, n)
	if errors.Is(err, chat.ErrBlocked) {
		v.nameless = true
		message, err = r.send(sending, v, n)
	}
	fate, cause := app.Unknown, chat.Cause("")
	switch {
	case err == nil:
		fate = app.Sent
	case errors.Is(err, chat.ErrGone):
		fate = app.Gone
	case errors.Is(err, chat.ErrForbidden), errors.Is(err, chat.ErrBlocked):
		fate, cause = app.Refused, r.platform.Diagnose(sending, n.Server, n.Channel, err)
	}
	if fate == app.Refused {
		r.log.Warn("Discord refused a post", "cause", cause, "server", n.Server, "channel", n.Channel, "attempt", n.Attempts, "error", err)
	} else if err != nil {
		r.log.Warn("a post did not go out", "server", n.Server, "channel", n.Channel, "attempt", n.Attempts, "error", err)
	}
	// Also on the way out: what was sent must not be left in doubt.
	reporting, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*time.Second)
	defer cancel()
	return r.app.Report(reporting, n, fate, message, string(cause))
}

func (r *router) send(ctx context.Context, v voice, n *app.Notice) (message uint64, err error) {
	switch n.Kind {
	case storage.RoleChange:
		return 0, r.platform.SetRole(ctx, n.Server, n.Player, n.Subject, n.Held)
	case storage.StandingsEdit:
		return r.editStandings(ctx, v, n.Standings)
	}
	m := v.post(n)
	// Discord remembers a nonce for minutes only, and does not show it in a
	// channel's history. So the post's first button carries its ID too.
	marker := &m.Rows[0][0].ID
	*marker += postMarker + idArg(n.ID)
	if n.Doubtful != 0 {
		if message, err = r.platform.Find(ctx, n.Channel, n.Doubtful.Time().Add(-clockSkew), *marker); message != 0 || err != nil {
			return message, err
		}
	}
	if n.Kind == storage.AnnouncementPost && n.Standings.Event.Stage != storage.Running {
		return 0, nil
	}
	nonce := binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(nil, n.Server), n.ID)
	return r.platform.Post(ctx, n.Channel, m, base64.RawURLEncoding.EncodeToString(nonce))
}

// editStandings redraws an event's messages, and names one that has been deleted.
func (r *router) editStandings(ctx context.Context, v voice, s app.Standings) (deleted uint64, err error) {
	edit := func(message uint64, m chat.Message) error {
		if message == 0 {
			return nil
		}
		if err := r.platform.Edit(ctx, s.Event.Plan.Channel, message, m); !errors.Is(err, chat.ErrGone) {
			return err
		}
		deleted = message
		return nil
	}
	err = errors.Join(edit(s.Event.Announcement, v.announcement(s)), edit(s.Event.Final, v.finalStandings(s)))
	return deleted, err
}

// post words a message. Each has at least one button, which send relies on.
func (v voice) post(n *app.Notice) chat.Message {
	switch n.Kind {
	case storage.DailyPost:
		return chat.Message{Content: v.Say("daily.results"), Embeds: v.leaderboardEmbed(n.Leaderboard), Rows: rows(row(v.button("daily", chat.Success, actDaily)))}
	case storage.SeasonPost:
		return chat.Message{
			Content: v.emoji("🏆") + v.Say("season.results"), Embeds: v.leaderboardEmbed(n.Leaderboard),
			Rows: rows(row(v.myRankButton(actTable, periodArgs(storage.SeasonRanking, n.Leaderboard.Period)...))),
		}
	case storage.DuelPost:
		return v.duelResult(n.Duel, n.Boards)
	case storage.AnnouncementPost:
		open := n.Standings
		open.Event.Stage = storage.Running // after the end it is only looked for, by the button that it had
		return v.announcement(open)
	case storage.FinalPost:
		return v.finalStandings(n.Standings)
	case storage.CancellationPost:
		return chat.Message{Content: v.Say("event.called_off", "name", bold(v.name(n.Standings.Event.Plan.Name))), Rows: rows(row(v.button("events", chat.Plain, actEvents)))}
	case storage.RoundPost:
		return v.boardMessage(&n.Boards[0], lines(v.Say("event.round"), small(v.Say("start.how"))))
	}
	return v.boardMessage(&n.Boards[0], "")
}
