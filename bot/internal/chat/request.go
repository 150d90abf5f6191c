// Package chat is what the router and its front ends say to each other: requests,
// replies and commands, shaped like Discord's but free of any transport.
package chat

import (
	"context"

	"mastermind/bot/internal/rights"
)

// Handler answers requests. The gateway, the HTTP endpoint and the terminal all feed one.
type Handler func(context.Context, Request) Reply

// Kind is the way in which a request was made.
type Kind uint8

// The kinds of request.
const (
	Slash        Kind = iota + 1 // a slash command
	Press                        // a button
	Submit                       // a modal, filled in
	Autocomplete                 // an option that is being typed
	Say                          // an ordinary message. It has no permissions and no locale, and its answer is a post
)

// Request is one interaction, or one message. IDs are Discord's snowflakes.
type Request struct {
	ID          uint64
	Application uint64 // the bot's
	Kind        Kind
	Guild       uint64 // 0 in a direct message, and in a GroupChat
	Channel     uint64
	Parent      uint64 // the channel that a thread belongs to; 0 outside threads
	Voice       bool   // the channel is the chat of a voice or stage channel
	Private     bool   // the channel is a private thread
	User        User
	Roles       []uint64

	// Both of these are reached through the user's own install of the application.
	GroupChat bool // the channel is a private one between people, even if they are only two
	NoBot     bool // the bot is not here, so it can only answer. That is so in every GroupChat

	// Casual marks the terminal's first player, who has a manager's permissions but has only come to play.
	Casual bool
	// FullScreen marks the terminal's own game. Its player is alone, and it draws pegs, boards and charts itself.
	FullScreen bool

	Permissions    rights.Permissions // the user's, in this channel
	BotPermissions rights.Permissions
	Locale         string // the user's, such as "pt-BR"
	GuildLocale    string

	Command  string                         // with its subcommands: "mastermind start"
	Options  map[string]string              // a command's or a modal's, as text: "true", "5", or the ID of a user, role or channel
	Users    map[uint64]User                // those that the options name
	Members  map[uint64]Member              // those of them who are in the server
	Channels map[uint64]rights.Permissions  // the user's, in the channels that the options name; in a thread, as by InThread
	Named    map[uint64]rights.NamedChannel // those of them that are threads or categories
	Focused  string                         // the option that an Autocomplete is for

	CustomID    string // of the button or the modal
	Source      uint64 // the message that the button stood on; 0 if none
	FromPrivate bool   // only this user sees that message

	// Of a Say:
	Text      string  // without the bot's mention. It is never stored or logged
	Mention   bool    // it had one, at its start or end
	RepliesTo *Quoted // nil unless it replies to the bot
}

// Quoted is the message that another replies to.
type Quoted struct {
	Buttons []string // their IDs
}

// Place is the server or the group chat that a request comes from, or 0 in a direct message with the bot.
func (r Request) Place() uint64 {
	if r.GroupChat {
		return r.Channel
	}
	return r.Guild
}

// User is a person, or a bot.
type User struct {
	ID   uint64
	Name string // the first that is Visible of the nickname, the display name and the user name; not escaped
	Bot  bool
}

// Member is what a user is in the server of a request.
type Member struct {
	Roles       []uint64
	Permissions rights.Permissions // in the request's channel
}
