package storage

import "mastermind/game"

// Settings returns the scope's settings, and whether any were ever stored.
func (tx *Tx) Settings() (Settings, bool) { return tx.settings().Get(0) }

// PutSettings stores the scope's settings.
func (tx *Tx) PutSettings(s Settings) { tx.settings().Put(0, s) }

func (tx *Tx) settings() Table[Settings] { return Table[Settings]{tx, tx.scoped(tagSettings)} }

// Settings is what a server has chosen, and its counters.
type Settings struct {
	Zone         string   `cbor:"1,keyasint,omitzero"` // an IANA name; "" is UTC
	Language     string   `cbor:"2,keyasint,omitzero"` // overrides Locale
	Locale       string   `cbor:"3,keyasint,omitzero"` // the server's own, as Discord last told it
	Default      Choice   `cbor:"4,keyasint,omitzero"`
	Daily        Choice   `cbor:"5,keyasint,omitzero"`
	Results      uint64   `cbor:"6,keyasint,omitzero"` // the channel for the daily's and the season's results
	Organiser    uint64   `cbor:"7,keyasint,omitzero"` // a role
	Seasons      []Season `cbor:"8,keyasint,omitzero"` // the seasons with points, oldest first
	LastDaily    int      `cbor:"9,keyasint,omitzero"` // the latest day on which anyone opened the daily
	LastEvent    uint64   `cbor:"10,keyasint,omitzero"`
	LastLogEntry uint64   `cbor:"11,keyasint,omitzero"`
	CounterKey   []byte   `cbor:"12,keyasint,omitzero"` // keys the hashes of Counters
	LastPost     uint64   `cbor:"13,keyasint,omitzero"`
	Dailies      []Daily  `cbor:"14,keyasint,omitzero"` // the latest few days that were opened

	Streak       Streak          `cbor:"15,keyasint,omitzero"` // the closed days in a row on which anyone solved the daily
	RecapOffered bool            `cbor:"16,keyasint,omitzero"` // a manager was asked about Results, or has set it
	DailyTitle   Title           `cbor:"17,keyasint,omitzero"`
	SeasonTitle  Title           `cbor:"18,keyasint,omitzero"`
	Live         LiveLeaderboard `cbor:"19,keyasint,omitzero"`

	GroupChat bool `cbor:"20,keyasint,omitzero"` // the scope is no server, but a private channel between people
	NoBot     bool `cbor:"21,keyasint,omitzero"` // it was last reached through a user's own install, so nothing can be posted there

	HouseRules HouseRules `cbor:"22,keyasint,omitzero"` // the house rules of channels that have none of their own

	ClosedDay int `cbor:"23,keyasint,omitzero"` // the latest whose daily has closed, whatever the zone is later

	ShortDays []int `cbor:"24,keyasint,omitzero"` // the latest that a change of zone cut short or left out

	AlertsChannel uint64  `cbor:"25,keyasint,omitzero"`
	Alerts        []Alert `cbor:"26,keyasint,omitzero"` // here, so that finding none costs a moderator's move no read
	AlertPost     uint64  `cbor:"27,keyasint,omitzero"` // the latest
	AlertsDue     Instant `cbor:"28,keyasint,omitzero"` // when that one was to go out
}

// Title is a role for the winners of the latest day or season. Holders says who has it.
type Title struct {
	Role     uint64 `cbor:"1,keyasint,omitzero"`
	Period   int    `cbor:"2,keyasint,omitzero"` // the day or season that it was last given for
	Kept     int    `cbor:"3,keyasint,omitzero"` // one whose winners keep it, since a restore has lost a part of its table
	Reported bool   `cbor:"4,keyasint,omitzero"` // moderators have been alerted since it last changed hands
}

// LiveLeaderboard is a message that the bot keeps up to date.
type LiveLeaderboard struct {
	Channel uint64      `cbor:"1,keyasint,omitzero"` // 0 if there is none
	Ranking RankingKind `cbor:"2,keyasint,omitzero"`
	Message uint64      `cbor:"3,keyasint,omitzero"` // 0 until it has been sent
	Post    uint64      `cbor:"4,keyasint,omitzero"` // the one that was stored to send it
}

// Daily is a day whose first board has fixed its rules.
type Daily struct {
	Day    int     `cbor:"1,keyasint,omitzero"`
	Choice Choice  `cbor:"2,keyasint,omitzero"`
	Closes Instant `cbor:"3,keyasint,omitzero"` // set once the zone has changed, which then no longer tells it
}

// Choice is a mode and a level, either of which may be left open.
type Choice struct {
	Mode  game.Mode  `cbor:"1,keyasint,omitzero"`
	Level game.Level `cbor:"2,keyasint,omitzero"`
}

// Season is a month with a leaderboard.
type Season struct {
	Number  int     `cbor:"1,keyasint,omitzero"` // year * 12 + month - 1
	Resets  int     `cbor:"2,keyasint,omitzero"`
	Message uint64  `cbor:"3,keyasint,omitzero"` // its posted results
	Closed  Instant `cbor:"4,keyasint,omitzero"` // once it has, whatever the zone is later
}

// Servers lists the servers and group chats that have data. It is not bound to the scope.
func (tx *Tx) Servers() Table[Server] { return Table[Server]{tx, key{tagServer}} }

// Server records whether the bot has left a server.
type Server struct {
	Left   Instant `cbor:"1,keyasint,omitzero"` // when the bot was first found to be gone
	Warned Instant `cbor:"2,keyasint,omitzero"` // when it was found still gone, a day before the data is due to be erased
}
