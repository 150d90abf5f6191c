package chat

import (
	"context"
	"errors"
	"time"

	"mastermind/bot/internal/rights"
)

// Errors of a Platform that mean that nothing happened, and that trying again at
// once will not help. After any other error, the call may or may not have acted.
var (
	ErrForbidden = errors.New("the bot lacks a permission") // or is kept out in another way: see Diagnose
	ErrGone      = errors.New("it no longer exists")        // the channel, message, member or role
	ErrBlocked   = errors.New("AutoMod blocked the message")
)

// Platform is what the bot does unasked: Discord's REST API, or the terminal.
type Platform interface {
	rights.Directory

	// Post sends a message. For a few minutes, the same nonce sends no second one.
	Post(ctx context.Context, channel uint64, m Message, nonce string) (message uint64, err error)
	// Find looks among the bot's own messages since a time for one that has a
	// button with this ID. It returns 0 if there is none.
	Find(ctx context.Context, channel uint64, since time.Time, buttonID string) (message uint64, err error)
	// Edit replaces the whole of a posted message. It reopens an archived thread to do so.
	Edit(ctx context.Context, channel, message uint64, m Message) error
	// SetRole gives a member a role, or takes it away.
	SetRole(ctx context.Context, guild, user, role uint64, held bool) error
	// Access returns the bot's permissions in a channel. In a thread, SendMessages
	// stands for SendMessagesInThreads. A deleted channel is ErrGone.
	Access(ctx context.Context, guild, channel uint64) (rights.Permissions, error)
	// MayPost reports whether an ordinary message in a channel could be answered. It mostly knows without asking.
	MayPost(ctx context.Context, guild, channel uint64) bool
	// Hearing says which ordinary messages reach the bot. It asks nobody.
	Hearing() Hearing
	// JoinThread tries to add the bot to a private thread. It reports false only if the bot is known to be shut out.
	JoinThread(ctx context.Context, thread uint64) bool
	// FindListing returns the ID of the bot's own Listing that has a key, or 0.
	FindListing(ctx context.Context, guild uint64, key string) (uint64, error)
	// SaveListing changes a Listing or, if it has no ID, creates it. It returns the ID.
	SaveListing(ctx context.Context, guild uint64, l Listing) (uint64, error)
	// DeleteListing takes a Listing off the list.
	DeleteListing(ctx context.Context, guild, id uint64) error
	// Absent reports whether the bot is known not to be in a server. Its commands can be there without it.
	Absent(ctx context.Context, guild uint64) bool
	// Diagnose finds the cause of a refusal in a server and, unless it is 0, a channel.
	// Without a refusal, it finds what would cause one.
	Diagnose(ctx context.Context, guild, channel uint64, refusal error) Cause
	// UserInstall reports whether people can add the commands to their own accounts. It asks nobody.
	UserInstall() bool
	// Private reports whether the install links work only for the bot's owner. It asks nobody.
	Private() bool
	// Guilds lists every server that the bot is in, or fails.
	Guilds(ctx context.Context) ([]uint64, error)
}

// Hearing is which ordinary messages reach the bot.
type Hearing struct {
	Messages bool   // direct messages, mentions and replies
	Content  bool   // the text of all others too
	Bot      uint64 // the user to mention
}

// Listing is an entry in a server's own list of scheduled events.
type Listing struct {
	ID                uint64
	Key               string // tells it from the bot's others in the server. Members see it under the description
	Name, Description string
	Channel           uint64
	Starts, Ends      time.Time // a zero start is left as it is
}
