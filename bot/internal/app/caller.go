package app

import (
	"cmp"
	"context"
	"time"

	"mastermind/storage"
)

// Caller is who asks, and where.
type Caller struct {
	Interaction  uint64
	Server       uint64 // or a group chat, which is kept like a server that has one channel; 0 in a direct message
	GroupChat    bool
	NoBot        bool // the bot is not there, and can only answer
	Channel      uint64
	Parent       uint64 // of a thread
	Player       uint64
	Name         string
	Roles        []uint64
	Moderates    bool // by permission; the organiser role is looked up here
	Manages      bool // may change the server's settings
	ManagesRoles bool
	ServerLocale string

	// Reach asks Discord who could give a role. It is called outside transactions.
	Reach func(ctx context.Context, role uint64) (Reach, error)
	// PingReach likewise asks who could ping a role in a channel.
	PingReach func(ctx context.Context, role, channel uint64) (Reach, error)

	// Profile is filled in by every use case, which saves its answer a second transaction.
	Profile Profile
}

// Profile is what the store knows of a caller that shapes any answer.
type Profile struct {
	Language     string // the server's, if it has chosen one
	WordsOnly    bool
	BoardLetters bool // typed letters are never the initials of their own language
	NoChallenges bool
	Moderator    bool
}

// Person is a player whom a command names.
type Person struct {
	ID   uint64
	Name string
	Bot  bool
}

func (c *Caller) scope() uint64 { return cmp.Or(c.Server, c.Player) }

func (c *Caller) person() Person { return Person{ID: c.Player, Name: c.Name} }

// accountCreated reads the time that is part of every Discord ID.
func (c *Caller) accountCreated() time.Time {
	const discordEpoch = 1_420_070_400_000
	return time.UnixMilli(int64(c.Player>>22) + discordEpoch)
}

// clip makes a user's text fit to be stored: valid UTF-8, of at most so many characters.
func clip(text string, most int) string {
	runes := []rune(text)
	return string(runes[:min(len(runes), most)])
}

// timeOf is the zero time for the instant that means none.
func timeOf(i storage.Instant) time.Time {
	if i == 0 {
		return time.Time{}
	}
	return i.Time()
}
