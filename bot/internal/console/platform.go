package console

import (
	"context"
	"reflect"
	"slices"
	"strconv"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/rights"
)

const (
	memberPermissions = rights.ViewChannel | rights.SendMessages | rights.SendMessagesInThreads |
		rights.EmbedLinks | rights.AttachFiles | rights.ReadMessageHistory
	moderatorPermissions = memberPermissions | rights.ManageServer | rights.ManageEvents | rights.ManageRoles
	botPermissions       = memberPermissions | rights.ManageRoles
)

// Post prints a message, once for each nonce.
func (c *Console) Post(_ context.Context, channel uint64, m chat.Message, nonce string) (uint64, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	posted := c.recall(func(old *message) bool { return nonce != "" && old.nonce == nonce })
	if posted == nil {
		posted = &message{Message: m, id: c.newID(), channel: channel, nonce: nonce}
		c.remember(posted)
		c.show(posted, false)
	}
	return posted.id, c.writeErr
}

// Find looks among this run's messages: those of earlier runs are off the screen.
func (c *Console) Find(_ context.Context, channel uint64, _ time.Time, buttonID string) (uint64, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	found := c.recall(func(m *message) bool {
		return m.channel == channel && m.reader == 0 &&
			slices.ContainsFunc(slices.Concat(m.Rows...), func(b chat.Button) bool { return b.ID == buttonID })
	})
	if found == nil {
		return 0, nil
	}
	return found.id, nil
}

// Edit prints a message again if it has changed.
func (c *Console) Edit(_ context.Context, channel, id uint64, m chat.Message) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	edited := &message{Message: m, id: id, channel: channel}
	if old := c.recall(func(old *message) bool { return old.id == id }); old != nil {
		if looksAlike(old.Message, m) {
			return nil
		}
		edited.nonce = old.nonce
	}
	c.remember(edited)
	c.show(edited, true)
	return c.writeErr
}

func looksAlike(a, b chat.Message) bool {
	a.Pings, a.PingRole = b.Pings, b.PingRole
	return reflect.DeepEqual(a, b)
}

// SetRole announces the change, which holds until the program ends.
func (c *Console) SetRole(_ context.Context, _, user, role uint64, held bool) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.setRole(user, role, held)
	return c.writeErr
}

// setRole needs c.mu to be held.
func (c *Console) setRole(user, role uint64, held bool) {
	holding := slices.DeleteFunc(slices.Clone(c.roles[user]), func(r uint64) bool { return r == role })
	id := "console.role_taken"
	if held {
		id, holding = "console.role_given", append(holding, role)
	}
	c.roles[user] = holding
	c.tell(id, "user", "<@"+digits(user)+">", "role", "<@&"+digits(role)+">")
}

// Access grants the bot all that it asks for.
func (*Console) Access(context.Context, uint64, uint64) (rights.Permissions, error) {
	return botPermissions, nil
}

// Guild puts the bot above every role, and hands the server to the player while they are a moderator.
func (c *Console) Guild(_ context.Context, id uint64) (rights.Guild, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	const bot = 1 // its user and its role
	g := rights.Guild{
		ID: id, MakeBelieve: true, Bot: rights.Member{ID: bot, Roles: []uint64{bot}},
		Roles: []rights.Role{{ID: id, Permissions: memberPermissions}, {ID: bot, Position: 1, Permissions: botPermissions}},
	}
	if c.moderators[c.player] {
		g.Owner = c.player
	}
	return g, nil
}

// Channel is an open one, as all are.
func (*Console) Channel(context.Context, uint64) (rights.Channel, error) {
	return rights.Channel{}, nil
}

// Overwrites finds none.
func (*Console) Overwrites(context.Context, uint64) ([]rights.Overwrite, error) { return nil, nil }

// FindListing finds nothing, since a terminal has no list of scheduled events.
func (*Console) FindListing(context.Context, uint64, string) (uint64, error) { return 0, nil }

// SaveListing has no list to save it in.
func (*Console) SaveListing(context.Context, uint64, chat.Listing) (uint64, error) { return 0, nil }

// DeleteListing has nothing to delete.
func (*Console) DeleteListing(context.Context, uint64, uint64) error { return nil }

// Absent is never so: the bot is in the make-believe server.
func (*Console) Absent(context.Context, uint64) bool { return false }

// JoinThread has none to join.
func (*Console) JoinThread(context.Context, uint64) bool { return true }

// Diagnose finds nothing, since a terminal refuses nothing.
func (*Console) Diagnose(context.Context, uint64, uint64, error) chat.Cause { return chat.OtherCause }

// UserInstall is false, because the terminal has no link to offer. Its /place goes to such places.
func (*Console) UserInstall() bool { return false }

// Private is false, so that the terminal words things as most bots do.
func (*Console) Private() bool { return false }

// Guilds returns the one make-believe server.
func (*Console) Guilds(context.Context) ([]uint64, error) { return []uint64{serverID()}, nil }

func digits(id uint64) string { return strconv.FormatUint(id, 10) }

// MayPost implements chat.Platform.
func (*Console) MayPost(context.Context, uint64, uint64) bool { return true }

// Hearing implements chat.Platform. A terminal's lines are commands.
func (*Console) Hearing() chat.Hearing { return chat.Hearing{Bot: users.id("mastermind")} }
