package app

import (
	"cmp"
	"fmt"
	"slices"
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
	OvertimePost     = PostKind(storage.OvertimePost)     // Bracket and Round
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
	Sponsor     *Sponsor // of the role in Role or Pings, if they are to be checked

	stored storage.Post  // as it was before the claim
	event  storage.Event // its subject at the claim, if that is an event
}

// RoleHolding is whether a player is to have a role.
type RoleHolding struct {
	Role, Player uint64
	Held         bool
}

// postView also reports whether there is still something to tell.
func (t *txn) postView(p storage.Post) (post *Post, owed bool) {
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
	case PairingsPost, TiePost, OvertimePost:
		owed = t.addRound(post)
	case RoleChange:
		holders, _ := t.Holders().Get(p.Subject)
		post.Role, owed = RoleHolding{p.Subject, p.Player, slices.Contains(holders.Players, p.Player)}, true
		if p.Sponsored {
			post.Sponsor = t.sponsorToCheck(holders.Giver)
		}
	case NoticePost, NoticeEdit, ListingChange, StartPing, LastCall, AnnouncementPost, FinalPost, CancellationPost, StandingsEdit:
		owed = t.addStandings(post)
	default:
		t.err = fmt.Errorf("posts of kind %d are unknown to this version", p.Kind)
	}
	return post, owed
}
