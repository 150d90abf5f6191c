package event

import (
	"cmp"
	"slices"

	"mastermind/bot/internal/access"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/outbox"
	"mastermind/storage"
)

// News is what a post about an event tells.
type News struct {
	Standings
	Bracket Bracket // for the final standings of a knockout
	Listing Listing
	Pings   storage.Pings

	post  *outbox.Post
	event storage.Event // at the claim
}

// ReadNews also reports whether there is still something to tell. It returns nil once the event is gone.
func ReadNews(t *core.Tx, post *outbox.Post) (n *News, owed bool) {
	e, found := t.Events().Get(post.Stored.Subject)
	if !found {
		return nil, false
	}
	kind := post.Stored.Kind
	n = &News{Standings: standingsView(t, e, 0), Pings: *cmp.Or(post.Stored.Pings, &storage.Pings{}), post: post, event: e}
	if kind.Syncs() {
		post.Channel = e.Plan.Channel
	}
	n.NextRepetition = core.TimeOf(nextRepetition(t, e))
	if e.Stage == storage.Finished {
		winners := winnersOf(t, e)
		n.WinnerNames = namesOf(t, winners)
		n.Winners = slices.DeleteFunc(winners, t.IsErased)
		if n.Event.Progress.Round > 0 && (kind == storage.FinalPost || kind == storage.StandingsEdit) {
			n.Bracket = knockoutOf(t, e).view()
		}
	}
	switch kind {
	case storage.NoticePost:
		post.Overtaken = e.Stage != storage.Pending || e.Notice != 0 || post.Channel != e.Plan.Channel
	case storage.AnnouncementPost:
		post.Overtaken = e.Stage != storage.Running || e.Announcement != 0
	case storage.StartPing, storage.LastCall, storage.OvertimePost:
		if post.Overtaken = !isOpen(t, e); n.Pings.Role == 0 && len(n.Pings.Players) == 0 && kind != storage.OvertimePost {
			return n, false
		}
	case storage.ListingChange:
		n.Listing = listingView(t, e)
		n.Listing.Changed = post.Stored.Changed || post.Stored.Attempts > 0
	case storage.CorrectionPost: // a final post that is still to go out will be right
		if holders, _ := t.Holders().Get(e.Plan.WinnerRole); holders.Event != e.ID { // it has passed to a later winner
			n.Event.WinnerRole = 0
		}
		return n, e.Final != 0 || !isOwed(t, storage.FinalPost, e.ID)
	case storage.StandingsEdit: // one that Discord refuses is not tried for as long as a final table is kept
		return n, (e.Notice != 0 || e.Announcement != 0 || e.Final != 0) && (!e.Archived || !post.Stored.Refused)
	}
	return n, !post.Overtaken || post.Stored.Doubtful != 0 // if it did go out, it must not invite or name players for ever
}

func isOwed(t *core.Tx, kind storage.PostKind, event uint64) (owed bool) {
	core.VisitBatch(t.Posts(), 0, func(_ uint64, p storage.Post) { owed = owed || p.Kind == kind && p.Subject == event && p.Doubtful == 0 })
	return owed
}

// LookUp completes the news with what only Discord can tell.
func (n *News) LookUp(t *core.Tx) error {
	switch kind := n.post.Stored.Kind; {
	case kind == storage.ListingChange && !n.Listing.Remove:
		open, err := access.EveryoneSees(t, n.post.Channel)
		n.Listing.Hidden, n.Event.DeletedRoles = !open, deletedRoles(t, n.event)
		return err
	case n.event.Live() && (kind == storage.NoticePost || kind == storage.AnnouncementPost || kind == storage.StandingsEdit):
		n.Event.DeletedRoles = deletedRoles(t, n.event)
		if n.event.Stage == storage.Running {
			n.Event.TeamNames = teamNames(t, n.event)
		}
	case n.event.Stage == storage.Finished && access.IsRoleDeleted(t, n.Event.WinnerRole):
		n.Event.WinnerRole = 0 // so that no post promises it
	}
	return nil
}

// IsKept reports whether the event of a sent post is still stored whole.
func IsKept(t *core.Tx, sent storage.Post) bool {
	e, found := t.Events().Get(sent.Subject)
	return found && (e.Live() || !e.Archived && t.Now < e.Timer)
}

// Delivered notes what came of the post. The message is the one that was sent, the listing that was saved or, after
// an edit, one that turned out to be deleted.
func (n *News) Delivered(t *core.Tx, outcome outbox.Outcome, message uint64) error {
	e, found := t.Events().Get(n.event.ID)
	if found {
		n.noteRoles(t, &e)
	}
	switch post, kind := n.post, n.post.Stored.Kind; {
	case !found:
	case kind == storage.ListingChange:
		listingChanged(t, e, n.Listing, outcome, message)
	case outcome == outbox.Gone && kind == storage.AnnouncementPost && e.Live(): // or it would repeat for ever, unseen
		t.Alert(storage.DeletedChannelAlert, e.ID, "")
		_, err := stopEvent(t, e, storage.Cancelled)
		return err
	case outcome != outbox.Sent || message == 0:
	case kind == storage.StandingsEdit:
		for _, kept := range []*uint64{&e.Notice, &e.Announcement, &e.Final} {
			if *kept == message {
				*kept = 0
			}
		}
		t.Events().Put(e.ID, e)
	case kind == storage.NoticePost && (post.Channel != e.Plan.Channel || e.Notice != 0): // the event moved while it was on its way
		t.Post(storage.Post{Kind: storage.NoticeEdit, Subject: e.ID, Channel: post.Channel, Message: message})
	case keptMessage(&e, kind) != nil:
		*keptMessage(&e, kind) = message
		t.Events().Put(e.ID, e)
		// An edit that fell due before the message was known had nothing to work on.
		sent, now := n.Standings, standingsView(t, e, 0)
		if post.Stored.Doubtful != 0 || e.Stage != n.event.Stage || !sameListing(e, n.event) ||
			now.Players != sent.Players || !slices.Equal(now.Lines, sent.Lines) || slices.ContainsFunc(sent.Winners, t.IsErased) {
			refreshPosts(t, e.ID, outbox.EditPause)
		}
	}
	return nil
}

// noteRoles keeps what LookUp has learnt of an event's roles.
func (n *News) noteRoles(t *core.Tx, e *storage.Event) {
	for _, option := range n.Event.DeletedRoles {
		if e.Plan == n.event.Plan && e.Live() {
			t.Alert(storage.DeletedRoleAlert, rolesOf(e.Plan)[option], "")
		}
	}
	if names := n.Event.TeamNames; names != [MaxTeams]string{} && names != e.TeamNames {
		e.TeamNames = names
		t.Events().Put(e.ID, *e)
	}
}

// keptMessage is where an event keeps the message of a kind of post, to edit it later. It is nil for the other kinds.
func keptMessage(e *storage.Event, kind storage.PostKind) *uint64 {
	switch kind {
	case storage.NoticePost:
		return &e.Notice
	case storage.AnnouncementPost:
		return &e.Announcement
	case storage.FinalPost:
		return &e.Final
	}
	return nil
}
