package app

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"mastermind/storage"
)

// PostKind is what a post tells, or does.
type PostKind uint8

// The kinds of post, each with the field of Post that it fills.
const (
	DailyPost        = PostKind(storage.DailyPost)        // Leaderboard, Recap, Pings
	SeasonPost       = PostKind(storage.SeasonPost)       // Leaderboard
	DuelPost         = PostKind(storage.DuelPost)         // Duel
	AnnouncementPost = PostKind(storage.AnnouncementPost) // Standings
	FinalPost        = PostKind(storage.FinalPost)        // Standings
	CancellationPost = PostKind(storage.CancellationPost) // Standings
	StandingsEdit    = PostKind(storage.StandingsEdit)    // Standings
	RoundPost        = PostKind(storage.RoundPost)        // Board
	EndingPost       = PostKind(storage.EndingPost)       // Board
	RoleChange       = PostKind(storage.RoleChange)       // Role
	NoticePost       = PostKind(storage.NoticePost)       // Standings
	NoticeEdit       = PostKind(storage.NoticeEdit)       // Standings, Message
	StartPing        = PostKind(storage.StartPing)        // Standings, Pings
	LastCall         = PostKind(storage.LastCall)         // Standings, Pings
	ListingChange    = PostKind(storage.ListingChange)    // Standings, Listing
	PairingsPost     = PostKind(storage.PairingsPost)     // Bracket and Round
	TiePost          = PostKind(storage.TiePost)          // Bracket and Round
	OvertimePost     = PostKind(storage.OvertimePost)     // Standings, Pings
	RecapPing        = PostKind(storage.RecapPing)        // Leaderboard, Pings
	LivePost         = PostKind(storage.LivePost)         // Leaderboard
	LiveEdit         = PostKind(storage.LiveEdit)         // Leaderboard, Message
	LiveEnd          = PostKind(storage.LiveEnd)          // Message
)

// Post is a claimed post, with its subject as it stands now.
type Post struct {
	ID              uint64
	Kind            PostKind
	Server, Channel uint64
	Locale          string
	Attempts        int
	Doubtful        time.Time // when an earlier attempt began that may have gone through
	Overtaken       bool      // it is too late to send it, so it is only looked for
	Redraws         bool      // it was sent before, and is to replace that Message

	Leaderboard Leaderboard
	Recap       Recap
	Standings   Standings
	Duel        Duel
	Board       Board
	Role        RoleHolding
	Bracket     Bracket // also for the final standings of a knockout
	Round       RoundNews
	Listing     Listing
	Message     uint64
	Pings       Pings

	stored  storage.Post  // as it was before the claim
	claimed storage.Post  // as the claim left it
	event   storage.Event // its subject at the claim, if that is an event
}

// postView also reports whether there is still something to tell.
func (t *txn) postView(p storage.Post) (post *Post, owed bool) {
	if p.Kind == storage.SentPostEdit {
		return t.redrawView(p)
	}
	post = &Post{
		ID: p.ID, Kind: PostKind(p.Kind), Server: t.scope, Channel: p.Channel,
		Locale: cmp.Or(t.settings().Language, t.settings().Locale), Doubtful: timeOf(p.Doubtful), stored: p,
	}
	switch post.Kind {
	case DailyPost, RecapPing:
		owed = t.addRecap(post)
	case LivePost, LiveEdit:
		owed = t.addLive(post)
	case LiveEnd:
		post.Message, owed = p.Message, true
	case SeasonPost:
		post.Leaderboard = t.leaderboard(SeasonRanking, int(p.Subject), 0)
		owed = post.Leaderboard.Players > 0
	case DuelPost:
		duel, found := t.Duels().Get(p.Subject)
		post.Duel, owed = t.duelView(duel), found
	case RoundPost, EndingPost:
		if b, found := t.board(p.Subject); found {
			post.Board, owed = t.boardView(b), b.game.Over() == (post.Kind == EndingPost)
		}
	case PairingsPost, TiePost:
		owed = t.addRound(post)
	case RoleChange:
		post.Role, owed = t.nextRoleChange(p.Subject)
	case NoticePost, NoticeEdit, ListingChange, StartPing, LastCall, OvertimePost, AnnouncementPost, FinalPost, CancellationPost, StandingsEdit:
		owed = t.addStandings(post)
	default:
		t.err = fmt.Errorf("posts of kind %d are unknown to this version", p.Kind)
	}
	return post, owed
}

// LookUp completes a claimed post with what only Discord can tell. It refuses to give a role that is no longer fit to be a prize.
func (a *App) LookUp(ctx context.Context, post *Post) error {
	_, err := view(ctx, a, &Caller{Server: post.Server, Fresh: true}, func(t *txn) (_ struct{}, err error) {
		switch {
		case post.Kind == RoleChange && post.Role.Held:
			err = t.checkPrize(post.Role.Role)
		case post.Kind == ListingChange && !post.Listing.Remove:
			var open bool
			open, err = t.everyoneSees(post.Channel)
			post.Listing.Hidden = !open
		case post.Kind == NoticePost || post.Kind == AnnouncementPost || post.Kind == StandingsEdit:
			post.Standings.Event.DeletedRoles = t.deletedRoles(post.event)
		}
		return struct{}{}, err
	})
	return err
}
