package core

import (
	"cmp"
	"slices"
	"time"

	"mastermind/bot/internal/rights"
	"mastermind/storage"
)

// Caller is who asks, and where.
type Caller struct {
	Interaction          uint64
	Server               uint64 // or a group chat, which is kept like a server that has one channel; 0 in a direct message
	GroupChat            bool
	ByChat               bool // it is an ordinary message, whose locales are those that were stored
	NoBot                bool // the bot is not there, and can only answer
	FullScreen           bool // it is the terminal's own game, whose server has nobody else in it
	Channel              uint64
	Parent               uint64 // of a thread
	Voice                bool   // the channel is a voice channel's chat
	Player               uint64
	Name                 string
	Roles                []uint64
	Locale, ServerLocale string

	Permissions, BotPermissions rights.Permissions             // in the channel
	Channels                    map[uint64]rights.Permissions  // the caller's, in those that the request names
	Named                       map[uint64]rights.NamedChannel // those of them that are threads or categories
	// Fresh has Discord asked anew, where an answer that is a few seconds old would otherwise do.
	Fresh   bool
	answers map[question]answer

	// Profile is filled in by every use case, which saves its answer a second transaction.
	Profile Profile
}

// Profile is what the store knows of a caller that shapes any answer.
type Profile struct {
	Language     string // the server's, if it has chosen one
	DirectLocale string // of their latest command in a direct message
	WordsOnly    bool
	BoardLetters bool // typed letters are never the initials of their own language
	NoChallenges bool
	Alerted      bool // an alert waits for a moderator
	Moderator    bool // of this channel's games; the tools for the whole server go by Tx.Moderates
}

// Person is a player whom a command names.
type Person struct {
	ID   uint64
	Name string
	Bot  bool

	Roles       []uint64
	Permissions rights.Permissions // in the caller's channel
}

// Scope is that of the caller's transactions: their server, or else their own.
func (c *Caller) Scope() uint64 { return cmp.Or(c.Server, c.Player) }

// Alone reports whether nobody else can see or join the caller's games.
func (c *Caller) Alone() bool { return c.Server == 0 || c.FullScreen }

// Manages reports whether the caller has Manage Server.
func (c *Caller) Manages() bool { return c.Permissions.Has(rights.ManageServer) }

// Member is the person with their roles. Where those would grant Manage Server and the interaction does not,
// Discord's two accounts disagree, and the lesser counts.
func (p Person) Member(g rights.Guild) rights.Member {
	return rights.Member{ID: p.ID, Roles: slices.DeleteFunc(slices.Clone(p.Roles), func(id uint64) bool {
		role, _ := g.Role(id)
		return role.Permissions.Has(rights.ManageServer) && !p.Permissions.Has(rights.ManageServer)
	})}
}

// Person is the caller, as a command could name them.
func (c *Caller) Person() Person {
	return Person{ID: c.Player, Name: c.Name, Roles: c.Roles, Permissions: c.Permissions}
}

// AccountCreated is when the caller joined Discord.
func (c *Caller) AccountCreated() time.Time { return madeAt(c.Player) }

// Sent is when the caller made their request.
func (c *Caller) Sent() time.Time { return madeAt(c.Interaction) }

// madeAt reads the time that is part of every Discord ID.
func madeAt(id uint64) time.Time {
	const discordEpoch = 1_420_070_400_000
	return time.UnixMilli(int64(id>>22) + discordEpoch)
}

// Clip makes a user's text fit to be stored: valid UTF-8, of at most so many characters.
func Clip(text string, most int) string {
	runes := []rune(text)
	return string(runes[:min(len(runes), most)])
}

// TimeOf is the zero time for the instant that means none.
func TimeOf(i storage.Instant) time.Time {
	if i == 0 {
		return time.Time{}
	}
	return i.Time()
}

// SharedLocale is that of what the caller's channel reads. It holds once a use case has filled in the Profile.
func (c *Caller) SharedLocale() string {
	if c.Alone() || c.GroupChat {
		return c.Locale
	}
	return cmp.Or(c.Profile.Language, c.ServerLocale)
}
