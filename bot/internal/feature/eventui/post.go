package eventui

import (
	"context"
	"errors"
	"slices"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/outbox"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// sendNews sends one kind of post about an event.
type sendNews func(context.Context, outbox.Sender, *event.News) (message uint64, err error)

func postKinds() outbox.Kinds {
	round := outbox.Kind{Read: readRound, Kept: event.IsKept}
	shared := outbox.Kind{Read: readSharedBoard, Kept: func(t *core.Tx, sent storage.Post) bool {
		_, kept := board.Load(t, sent.Subject)
		return kept
	}}
	return outbox.Kinds{
		storage.NoticePost:       {Read: news(sendNotice)},
		storage.NoticeEdit:       {Read: news(editMovedNotice)},
		storage.AnnouncementPost: {Read: news(sendAnnouncement)},
		storage.StandingsEdit:    {Read: news(editStandings), Pause: outbox.EditPause},
		storage.FinalPost:        {Read: news(sendFinal), Lasts: true},
		storage.CancellationPost: {Read: news(sendCancellation)},
		storage.ListingChange:    {Read: news(changeListing), Optional: true},
		storage.StartPing:        {Read: news(sendPing("event.start_ping", false)), Kept: event.IsKept},
		storage.LastCall:         {Read: news(sendPing("event.last_call", false)), Kept: event.IsKept},
		storage.OvertimePost:     {Read: news(sendPing("event.goes_on", true)), Kept: event.IsKept},
		storage.CorrectionPost:   {Read: readCorrection, Kept: event.IsKept},
		storage.MatchesPost:      {Read: readResults, Kept: event.IsKept},
		storage.PairingsPost:     round,
		storage.TiePost:          round,
		storage.RoundPost:        shared,
		storage.EndingPost:       shared,
	}
}

// news names only those whom a post pings, since an event's own messages follow its records anyway.
func news(send sendNews) func(*core.Tx, *outbox.Post) (outbox.Payload, bool) {
	return func(t *core.Tx, post *outbox.Post) (outbox.Payload, bool) {
		n, owed := event.ReadNews(t, post)
		if n == nil {
			return outbox.Payload{}, false
		}
		return outbox.Payload{
			LookUp: n.LookUp, Delivered: n.Delivered, Named: n.Pings.Players,
			Send: func(ctx context.Context, s outbox.Sender) (uint64, error) { return send(ctx, s, n) },
		}, owed
	}
}

func sendNotice(ctx context.Context, s outbox.Sender, n *event.News) (uint64, error) {
	ahead := n.Standings
	ahead.Event.Stage = storage.Pending // after the start it is only looked for, by the button that it had
	return s.Post(ctx, eventNoticeScreen(s.Renderer, ahead), nil)
}

func editMovedNotice(ctx context.Context, s outbox.Sender, n *event.News) (uint64, error) {
	return 0, s.Edit(ctx, s.Claimed.Stored.Message, movedNoticeScreen(s.Renderer, n.Event))
}

func sendAnnouncement(ctx context.Context, s outbox.Sender, n *event.News) (uint64, error) {
	open := n.Standings
	open.Event.Stage = storage.Running // after the end it is only looked for, by the button that it had
	return s.Post(ctx, announcementScreen(s.Renderer, open), nil)
}

// editStandings redraws an event's messages, and names one that has been deleted.
func editStandings(ctx context.Context, s outbox.Sender, n *event.News) (deleted uint64, err error) {
	r, e := s.Renderer, n.Event
	final := finalStandingsScreen(r, n.Standings)
	if e.Final != 0 {
		s.AddPicture(ctx, &final, latestPicture(r, n.Bracket))
	}
	edit := func(message uint64, m chat.Message) error {
		if message == 0 {
			return nil
		}
		if err := s.Edit(ctx, message, m); !errors.Is(err, chat.ErrGone) {
			return err
		}
		deleted = message
		return nil
	}
	err = errors.Join(edit(e.Notice, eventNoticeScreen(r, n.Standings)), edit(e.Announcement, announcementScreen(r, n.Standings)), edit(e.Final, final))
	return deleted, err
}

func sendFinal(ctx context.Context, s outbox.Sender, n *event.News) (uint64, error) {
	m := finalStandingsScreen(s.Renderer, n.Standings)
	m.Pings = n.Winners
	return s.Post(ctx, m, latestPicture(s.Renderer, n.Bracket))
}

// readCorrection is news that names the winners.
func readCorrection(t *core.Tx, post *outbox.Post) (outbox.Payload, bool) {
	n, owed := event.ReadNews(t, post)
	if n == nil {
		return outbox.Payload{}, false
	}
	newWinners := slices.DeleteFunc(slices.Clone(n.Pings.Players), func(player uint64) bool { return !slices.Contains(n.Winners, player) })
	send := outbox.Message(func(r ui.Renderer) chat.Message { return correctionScreen(r, n.Standings, newWinners) })
	return outbox.Payload{LookUp: n.LookUp, Named: n.Winners, Send: send}, owed
}

func sendCancellation(ctx context.Context, s outbox.Sender, n *event.News) (uint64, error) {
	return s.Post(ctx, cancellationScreen(s.Renderer, n.Standings), nil)
}

func sendPing(id string, overtime bool) sendNews {
	return func(ctx context.Context, s outbox.Sender, n *event.News) (uint64, error) {
		return s.Post(ctx, pingScreen(s.Renderer, id, n, overtime), nil)
	}
}

// changeListing has Discord's list of scheduled events follow an event, and returns its entry there.
func changeListing(ctx context.Context, s outbox.Sender, n *event.News) (id uint64, err error) {
	wanted, server := n.Listing, s.Claimed.Server
	if !wanted.Changed && wanted.Hidden == (wanted.ID == 0) {
		return wanted.ID, nil
	}
	l, remove := listingOf(s.Renderer, n.Event), wanted.Remove || wanted.Hidden
	if l.ID, l.Starts = wanted.ID, wanted.Starts; l.ID == 0 {
		if l.ID, err = s.Platform.FindListing(ctx, server, l.Key); err != nil {
			return 0, err
		}
	}
	switch {
	case l.ID == 0 && (remove || l.Starts.IsZero()):
		return 0, nil
	case remove:
		return 0, s.Platform.DeleteListing(ctx, server, l.ID)
	}
	return s.Platform.SaveListing(ctx, server, l)
}

// readRound is a knockout's pairings, or a tie.
func readRound(t *core.Tx, post *outbox.Post) (payload outbox.Payload, owed bool) {
	round, owed := event.ReadRound(t, post.Stored)
	if len(round.Bracket.Rounds) == 0 {
		return payload, false
	}
	for _, m := range round.Bracket.Rounds[0] { // its picture can show any of them
		for _, seat := range m.Seats {
			payload.Named = outbox.AppendNamed(payload.Named, seat.Player, seat.Name)
		}
	}
	payload.Send = func(ctx context.Context, s outbox.Sender) (uint64, error) {
		if post.Stored.Kind == storage.TiePost {
			return s.Post(ctx, roundScreen(s.Renderer, round, true), nil)
		}
		return s.Post(ctx, roundScreen(s.Renderer, round, false), latestPicture(s.Renderer, round.Bracket))
	}
	return payload, owed
}

// readResults is the matches of those who had finished first.
func readResults(t *core.Tx, post *outbox.Post) (payload outbox.Payload, owed bool) {
	results, owed := event.ReadResults(t, post.Stored)
	for _, m := range results.Matches {
		for _, seat := range m.Seats {
			payload.Named = outbox.AppendNamed(payload.Named, seat.Player, seat.Name)
		}
	}
	payload.Send = outbox.Message(func(r ui.Renderer) chat.Message { return resultsScreen(r, results) })
	post.Overtaken = !owed
	return payload, owed || post.Stored.Doubtful != 0 && results.Round != 0 // if it did go out, it must not name players for ever
}

// readSharedBoard is a channel's game that an event has dealt, or ended.
func readSharedBoard(t *core.Tx, post *outbox.Post) (payload outbox.Payload, owed bool) {
	b, found := board.Load(t, post.Stored.Subject)
	if !found {
		return payload, false
	}
	v, ended := board.ViewOf(t, b), post.Stored.Kind == storage.EndingPost
	payload.Named = outbox.AppendNamed(nil, v.Owner, v.OwnerName)
	for _, player := range v.Players {
		payload.Named = outbox.AppendNamed(payload.Named, player.ID, player.Name)
	}
	payload.Send = outbox.Message(func(r ui.Renderer) chat.Message {
		if ended {
			return ui.BoardMessage(r, &v, "")
		}
		return ui.BoardMessage(r, &v, r.Say("event.round"))
	})
	return payload, v.Over() == ended
}
