package storage

// Posts holds the messages and role changes that are still to be sent to Discord.
func (tx *Tx) Posts() Table[Post] { return Table[Post]{tx, tx.scoped(tagPost)} }

// SentPosts holds, by message, the posts that name players, so that a name can be taken out again.
func (tx *Tx) SentPosts() Table[Post] { return Table[Post]{tx, tx.scoped(tagSentPost)} }

// syncBit keeps a SyncID that is made of a Discord ID apart from the other posts' IDs, which count up from the time.
const syncBit = 1 << 63

// SyncID is the ID of the one post that brings a subject on Discord in line with the records.
func SyncID(kind PostKind, subject uint64) uint64 {
	if subject < 1<<32 {
		return uint64(kind)<<32 | subject
	}
	return syncBit | subject
}

// PostKind is what a post tells, or does.
type PostKind uint8

// The kinds of post, each with its Subject.
const (
	DailyPost        PostKind = 1  // a day
	SeasonPost       PostKind = 2  // a season
	DuelPost         PostKind = 3  // a duel
	AnnouncementPost PostKind = 4  // an event
	FinalPost        PostKind = 5  // an event
	CancellationPost PostKind = 6  // an event
	StandingsEdit    PostKind = 7  // an event
	RoundPost        PostKind = 8  // a shared board that an event dealt
	EndingPost       PostKind = 9  // a shared board that an event ended
	RoleChange       PostKind = 10 // a role
	NoticePost       PostKind = 11 // an event
	NoticeEdit       PostKind = 12 // an event that has moved away from its notice
	StartPing        PostKind = 13 // an event
	LastCall         PostKind = 14 // an event
	ListingChange    PostKind = 15 // an event
	PairingsPost     PostKind = 16 // an event
	TiePost          PostKind = 17 // an event
	OvertimePost     PostKind = 18 // an event
	RecapPing        PostKind = 19 // a day
	LivePost         PostKind = 20 // a kind of ranking
	LiveEdit         PostKind = 21 // none
	LiveEnd          PostKind = 22 // none
	SentPostEdit     PostKind = 23 // a message
	CorrectionPost   PostKind = 24 // an event
	MatchesPost      PostKind = 25 // an event
	AlertPost        PostKind = 26 // none
	SuspectPost      PostKind = 27 // a ranking that has closed
	LapsedOfferEdit  PostKind = 28 // a duel
	LapsedBoardEdit  PostKind = 29 // a challenge
)

// Syncs reports whether posts of this kind tell no news, but make Discord agree with the records. Each has a SyncID.
func (k PostKind) Syncs() bool {
	return k == RoleChange || k == ListingChange || k == StandingsEdit || k == LiveEdit || k == SentPostEdit
}

// Post is stored with the change that causes it, and worded when it is sent. Field 15 is retired.
type Post struct {
	ID       uint64   `cbor:"1,keyasint,omitzero"`
	Kind     PostKind `cbor:"2,keyasint,omitzero"`
	Subject  uint64   `cbor:"3,keyasint,omitzero"`
	Channel  uint64   `cbor:"4,keyasint,omitzero"`
	Player   uint64   `cbor:"5,keyasint,omitzero"` // of a RoleChange that format 1 or 2 stored
	Created  Instant  `cbor:"6,keyasint,omitzero"`
	Timer    Instant  `cbor:"7,keyasint,omitzero"` // when its SendPost timer is due
	Attempts int      `cbor:"8,keyasint,omitzero"`
	Doubtful Instant  `cbor:"9,keyasint,omitzero"`  // when an attempt began that may have gone through
	Refused  bool     `cbor:"10,keyasint,omitzero"` // Discord refused the latest attempt, and no other is under way
	Tried    Instant  `cbor:"11,keyasint,omitzero"` // when the latest attempt began
	Cause    string   `cbor:"12,keyasint,omitzero"` // why it was Refused, such as "thread_locked"; empty if that was not recorded
	Message  uint64   `cbor:"13,keyasint,omitzero"` // of a NoticeEdit or a LiveEnd
	Pings    *Pings   `cbor:"14,keyasint,omitzero"`
	Round    int      `cbor:"16,keyasint,omitzero"` // of a knockout
	Seed     int      `cbor:"17,keyasint,omitzero"` // the first in the match of a TiePost
	Changed  bool     `cbor:"18,keyasint,omitzero"` // it has a SyncID, and its subject has changed since the latest attempt began
	Named    []uint64 `cbor:"19,keyasint,omitzero"` // the players in one of the SentPosts
	Streak   int      `cbor:"20,keyasint,omitzero"` // the server's, with the day of a DailyPost; negated if that day broke it
}

// Pings is whom a post notifies.
type Pings struct {
	Role    uint64   `cbor:"1,keyasint,omitzero"`
	Players []uint64 `cbor:"2,keyasint,omitzero"`
}
