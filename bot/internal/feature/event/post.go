package app

import (
	"slices"

	"mastermind/storage"
)

// addStandings fills in a post about an event, and reports whether there is still something to tell.
func (t *txn) addStandings(post *Post) (owed bool) {
	e, found := t.Events().Get(post.stored.Subject)
	if !found {
		return false
	}
	post.Standings, post.event = t.standingsView(e, 0), e
	if _, syncs := syncPause(post.stored.Kind); syncs {
		post.Channel = e.Plan.Channel
	}
	post.Standings.NextRepetition = timeOf(t.nextRepetition(e))
	if e.Stage == storage.Finished {
		winners := t.winners(e)
		for _, player := range winners {
			post.Standings.WinnerNames = append(post.Standings.WinnerNames, t.nameOf(player))
		}
		post.Standings.Winners = slices.DeleteFunc(winners, t.erased)
		if post.Standings.Event.Progress.Round > 0 && (post.Kind == FinalPost || post.Kind == StandingsEdit) {
			post.Bracket = t.knockout(e).view()
		}
	}
	switch post.Kind {
	case NoticePost:
		post.Overtaken = e.Stage != storage.Pending || e.Notice != 0 || post.Channel != e.Plan.Channel
	case AnnouncementPost:
		post.Overtaken = e.Stage != storage.Running || e.Announcement != 0
	case NoticeEdit:
		post.Message = post.stored.Message
	case StartPing, LastCall, OvertimePost:
		if post.Overtaken = !t.eventOpen(e); !t.addPings(post) && post.Kind != OvertimePost {
			return false
		}
	case ListingChange:
		post.Listing = t.listingView(e)
		post.Listing.Changed = post.stored.Changed || post.stored.Attempts > 0
	case StandingsEdit:
		return e.Notice != 0 || e.Announcement != 0 || e.Final != 0
	}
	return !post.Overtaken || !post.Doubtful.IsZero() // if it did go out, it must not invite or name players for ever
}

// deliveredAbout notes what came of a post about an event.
func (t *txn) deliveredAbout(e storage.Event, post *Post, outcome Outcome, message uint64) error {
	switch {
	case post.Kind == ListingChange:
		t.listingChanged(e, post.Listing, outcome, message)
	case outcome == Gone && post.Kind == AnnouncementPost && live(e): // or it would repeat for ever, unseen
		_, err := t.stopEvent(e, storage.Cancelled)
		return err
	case outcome != Sent || message == 0:
	case post.Kind == StandingsEdit:
		for _, kept := range []*uint64{&e.Notice, &e.Announcement, &e.Final} {
			if *kept == message {
				*kept = 0
			}
		}
		t.Events().Put(e.ID, e)
	case post.Kind == NoticePost && (post.Channel != e.Plan.Channel || e.Notice != 0): // the event moved while it was on its way
		t.post(storage.Post{Kind: storage.NoticeEdit, Subject: e.ID, Channel: post.Channel, Message: message})
	case keptMessage(&e, post.Kind) != nil:
		*keptMessage(&e, post.Kind) = message
		t.Events().Put(e.ID, e)
		// An edit that fell due before the message was known had nothing to work on.
		sent, now := post.Standings, t.standingsView(e, 0)
		if post.stored.Doubtful != 0 || e.Stage != post.event.Stage || !sameListing(e, post.event) ||
			now.Players != sent.Players || !slices.Equal(now.Lines, sent.Lines) || slices.ContainsFunc(sent.Winners, t.erased) {
			t.refreshPosts(e.ID, standingsPause)
		}
	}
	return nil
}

// keptMessage is where an event keeps the message of a kind of post, to edit it later. It is nil for the other kinds.
func keptMessage(e *storage.Event, kind PostKind) *uint64 {
	switch kind {
	case NoticePost:
		return &e.Notice
	case AnnouncementPost:
		return &e.Announcement
	case FinalPost:
		return &e.Final
	}
	return nil
}
