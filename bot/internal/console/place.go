package console

import "mastermind/bot/internal/chat"

// place is a kind of place in Discord. The console has one of each, and starts in its server.
type place string

const (
	homeServer    place = "server"
	otherServer   place = "no-bot" // it is reached through the players' own installs
	groupChat     place = "group"
	directMessage place = "dm"
)

func placeChoices() (choices []chat.Choice) {
	for _, p := range []place{homeServer, otherServer, groupChat, directMessage} {
		choices = append(choices, chat.Choice{Value: string(p)})
	}
	return choices
}

// moveTo needs c.mu to be held.
func (c *Console) moveTo(p place) {
	switch c.place = p; p {
	case homeServer:
		c.channel = channels.id("general")
	case directMessage: // each player has their own
		c.channel = channels.id(users.name(c.player))
	default:
		c.channel = channels.id(string(p))
	}
}

// apply moves a request from the console's server to this place.
func (p place) apply(r *chat.Request) {
	switch p {
	case otherServer:
		r.Guild, r.NoBot, r.Roles = roles.id(string(p)), true, nil
	case groupChat, directMessage:
		r.Guild, r.Roles, r.Permissions = 0, nil, 0
		r.GroupChat, r.NoBot = p == groupChat, p == groupChat
	}
}
