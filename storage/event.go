package storage

import "time"

// Events holds the scope's events, numbered from 1.
func (tx *Tx) Events() Table[Event] { return Table[Event]{tx, tx.scoped(tagEvent)} }

// EventIndex holds one record, under 0.
func (tx *Tx) EventIndex() Table[EventIndex] { return Table[EventIndex]{tx, tx.scoped(tagEventIndex)} }

// EventIndex lists the events worth showing, which saves a walk over all of a scope's events. Older releases
// do not update it, so its reader must add any events after Through.
type EventIndex struct {
	Through uint64   `cbor:"1,keyasint,omitzero"` // the latest event that the index covers
	Listed  []uint64 `cbor:"2,keyasint,omitzero"` // the live events, and the latest that ended
	Kept    int      `cbor:"3,keyasint,omitzero"` // how many events are stored, and not Archived
}

// Entrants holds an event's players.
func (tx *Tx) Entrants(event uint64) Table[Entrant] {
	return Table[Entrant]{tx, tx.scoped(tagEntrant).with(event)}
}

// Holders holds, by role, who has it for winning an event.
func (tx *Tx) Holders() Table[Holders] { return Table[Holders]{tx, tx.scoped(tagHolders)} }

// LogEntries is the log of what moderators did, numbered from 1.
func (tx *Tx) LogEntries() Table[LogEntry] { return Table[LogEntry]{tx, tx.scoped(tagLogEntry)} }

// Event is one contest. Each repetition is an event of its own. Field 8 is retired.
type Event struct {
	ID           uint64  `cbor:"1,keyasint,omitzero"`
	Plan         Plan    `cbor:"2,keyasint,omitzero"`
	Stage        Stage   `cbor:"3,keyasint,omitzero"`
	Starts       Instant `cbor:"4,keyasint,omitzero"`
	Ends         Instant `cbor:"5,keyasint,omitzero"`
	Announcement uint64  `cbor:"6,keyasint,omitzero"`  // a message
	Final        uint64  `cbor:"7,keyasint,omitzero"`  // a message
	Round        int     `cbor:"9,keyasint,omitzero"`  // of a together event
	Board        uint64  `cbor:"10,keyasint,omitzero"` // the board of that round
	Awarding     int     `cbor:"11,keyasint,omitzero"` // the next place, from 1, to get its leaderboard points; 0 when all have them
	Timer        Instant `cbor:"12,keyasint,omitzero"` // when its AdvanceEvent timer is due
	Entrants     int     `cbor:"13,keyasint,omitzero"`
	Previous     uint64  `cbor:"15,keyasint,omitzero"` // the board of the round before
	Missed       bool    `cbor:"14,keyasint,omitzero"` // the bot was down from its start to its end

	Reminder    Instant `cbor:"16,keyasint,omitzero"` // when its RemindEvent timer is due: the notice, and later the last call
	Noticed     bool    `cbor:"17,keyasint,omitzero"` // its notice is out, or on its way
	Notice      uint64  `cbor:"18,keyasint,omitzero"` // a message
	LastCalled  bool    `cbor:"19,keyasint,omitzero"` // its last call is out, or is not to come
	Listing     uint64  `cbor:"20,keyasint,omitzero"` // its entry in Discord's list of scheduled events
	ListingPost uint64  `cbor:"21,keyasint,omitzero"` // the post that keeps that entry true; 0 if it was never to have one
	Next        uint64  `cbor:"22,keyasint,omitzero"` // its repetition, once it has ended
	Rescoring   uint64  `cbor:"23,keyasint,omitzero"` // the entrant from whom on the standings are still to follow an edit; 0 when all do
	ListedStart Instant `cbor:"24,keyasint,omitzero"` // the start that its entry in Discord's list has

	Lost      time.Duration `cbor:"25,keyasint,omitzero"` // to outages, and not given back so far
	LostUntil Instant       `cbor:"26,keyasint,omitzero"` // the end of the latest outage that was counted

	Series *Plan   `cbor:"27,keyasint,omitzero"` // its repetitions' plan, if an edit was for this event only
	Slot   Instant `cbor:"28,keyasint,omitzero"` // the start that this event has in that plan

	TeamNames [4]string `cbor:"29,keyasint,omitzero"` // of its teams' roles, which may be deleted afterwards
	Corrected Instant   `cbor:"30,keyasint,omitzero"` // when a moderator last changed its result
	Archiving uint64    `cbor:"31,keyasint,omitzero"` // the entrant from whom on it is still to be cut down to its final table
	Archived  bool      `cbor:"32,keyasint,omitzero"` // that is done, and it has no timer
}

// Live reports whether the event is scheduled or running.
func (e Event) Live() bool { return e.Stage == Pending || e.Stage == Running }

// Plan is an event's rules, which its repetitions share.
type Plan struct {
	Name        string        `cbor:"1,keyasint,omitzero"`
	Channel     uint64        `cbor:"2,keyasint,omitzero"`
	Rules       Rules         `cbor:"3,keyasint,omitzero"`
	Boards      int           `cbor:"4,keyasint,omitzero"`
	Length      time.Duration `cbor:"5,keyasint,omitzero"`
	Together    bool          `cbor:"6,keyasint,omitzero"`
	Raw         bool          `cbor:"7,keyasint,omitzero"` // ranked by guesses, not by adjusted score
	Cooldown    time.Duration `cbor:"8,keyasint,omitzero"`
	EntryRole   uint64        `cbor:"9,keyasint,omitzero"`
	WinnerRole  uint64        `cbor:"10,keyasint,omitzero"`
	AccountDays int           `cbor:"11,keyasint,omitzero"`
	RepeatDays  int           `cbor:"12,keyasint,omitzero"` // 31 stands for a calendar month
	First       Instant       `cbor:"13,keyasint,omitzero"` // the start that the repetitions count from, and whose time of day and date they keep
	Description string        `cbor:"14,keyasint,omitzero"`
	PingRole    uint64        `cbor:"15,keyasint,omitzero"`
	Month       bool          `cbor:"16,keyasint,omitzero"` // it lasts a calendar month, and Length is the most that this can be
	Format      string        `cbor:"22,keyasint,omitzero"` // empty for a solo or a together event
	Teams       [4]uint64     `cbor:"23,keyasint,omitzero"` // roles, or the numbers 1 to 4 for sides; 0 where there is none
	Zone        string        `cbor:"24,keyasint,omitzero"` // the one that its start named; empty for the server's, whichever that is
	PickSides   bool          `cbor:"25,keyasint,omitzero"` // players pick their side, and are not dealt one
}

// Entrant is a player in an event.
type Entrant struct {
	Run          Run    `cbor:"1,keyasint,omitzero"`
	Disqualified bool   `cbor:"2,keyasint,omitzero"`
	Award        int    `cbor:"3,keyasint,omitzero"` // what this event has added to their points on the events leaderboard
	Barred       bool   `cbor:"4,keyasint,omitzero"` // disqualified before they had entered
	Team         uint64 `cbor:"5,keyasint,omitzero"` // the role or the side that they play for
	Wins         int    `cbor:"6,keyasint,omitzero"` // the rounds of a knockout that they have come through
	Guessed      int    `cbor:"7,keyasint,omitzero"` // the latest of those rounds in which a board of theirs ended with a guess on it
	Unpinged     bool   `cbor:"8,keyasint,omitzero"` // they entered after as many as are pinged
}

// Holders is who has won a role. They are to have it, unless they are banned. Fields 4 and 5 are retired.
type Holders struct {
	Event   uint64   `cbor:"1,keyasint,omitzero"`
	Players []uint64 `cbor:"2,keyasint,omitzero"`
	Since   Instant  `cbor:"3,keyasint,omitzero"` // when that event ended
	Unsent  []uint64 `cbor:"6,keyasint,omitzero"` // those about whom Discord may disagree
}

// LogEntry is a line of the moderators' log.
type LogEntry struct {
	At      Instant `cbor:"1,keyasint,omitzero"`
	By      uint64  `cbor:"2,keyasint,omitzero"`
	Action  string  `cbor:"3,keyasint,omitzero"`
	Event   uint64  `cbor:"4,keyasint,omitzero"`
	Target  uint64  `cbor:"5,keyasint,omitzero"` // a player
	Amount  int     `cbor:"6,keyasint,omitzero"`
	Note    string  `cbor:"7,keyasint,omitzero"`
	Channel uint64  `cbor:"8,keyasint,omitzero"` // the event's, which says who may read this once the event is gone
}
