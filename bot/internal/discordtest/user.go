package discordtest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"mastermind/bot/internal/rights"
)

// User is a person in one place. It is a value: change a copy's fields to change who
// or where they are. A method that no Discord client would allow gives a failed Call.
type User struct {
	ID     uint64
	Name   string
	Nick   string // in the server
	Bot    bool
	Locale string
	Roles  []uint64

	Guild, Channel uint64 // Guild is 0 in a direct message
	Parent         uint64 // of a thread
	GuildLocale    string

	Permissions, BotPermissions rights.Permissions

	OwnInstall bool // only their own install of the application reaches the place
	Hidden     bool // replies through that install are private, even if their permissions give no cause

	// Extra replaces or adds top-level fields of the user's interactions, for what Discord may send one day.
	Extra map[string]any

	server *Server
}

// NewUser returns a Member in a new channel of a new server.
func (s *Server) NewUser(name string) User {
	u := User{
		ID: s.NewID(), Name: name, Locale: "en-US", Guild: s.NewGuild(), GuildLocale: "en-US",
		Permissions: Member, BotPermissions: Member | rights.ManageRoles, server: s,
	}
	return u.InNewChannel()
}

// Beside returns a new Member in the same channel.
func (u User) Beside(name string) User {
	u.ID, u.Name, u.Nick, u.Roles, u.Permissions = u.server.NewID(), name, "", nil, Member
	return u
}

// InNewChannel returns the user in a new channel of their server.
func (u User) InNewChannel() User { return u.move(u.Guild, 0) }

// InNewThread returns the user in a new thread of their channel.
func (u User) InNewThread() User { return u.move(u.Guild, cmp.Or(u.Parent, u.Channel)) }

// InDM returns the user in a new direct message with the bot.
func (u User) InDM() User {
	u.OwnInstall = false
	return u.move(0, 0)
}

// InGroupChat returns the user in a new chat with other people, which their own install reaches.
func (u User) InGroupChat() User {
	u.OwnInstall = true
	return u.move(0, 0)
}

// InServerWithoutBot returns the user in a new server, which their own install reaches.
func (u User) InServerWithoutBot() User {
	u.OwnInstall = true
	return u.move(u.server.NewID(), 0)
}

// Scope is the ID under which the bot keeps the data of the user's place.
func (u User) Scope() uint64 {
	if u.OwnInstall {
		return cmp.Or(u.Guild, u.Channel)
	}
	return cmp.Or(u.Guild, u.ID)
}

// context is Discord's number for the kind of place.
func (u User) context() int {
	switch {
	case u.Guild != 0:
		return 0
	case u.OwnInstall:
		return 2
	}
	return 1
}

func (u User) isOffered(c Command) bool {
	return slices.Contains(c.Contexts, u.context()) && (!u.OwnInstall || slices.Contains(c.Integrations, 1))
}

func (u User) move(guild, parent uint64) User {
	s := u.server
	u.Guild, u.Channel, u.Parent = guild, s.NewID(), parent
	s.locked(func() { s.channels[u.Channel] = &channel{guild: guild, parent: parent} })
	return u
}

// Channel is the value of a channel option, with the permissions that its user has there.
type Channel struct {
	ID          uint64
	Permissions rights.Permissions
}

// Slash types a command, such as "mastermind start". Options are pairs of a name and
// a value: a string, an int, a bool, a User, a Role, a Channel or a channel's uint64.
// Once any commands are registered, the command and its options must be among them.
func (u User) Slash(command string, options ...any) *Call {
	return u.command(typeCommand, command, options)
}

// Complete asks for an option's autocomplete choices. The first option is the one being typed.
func (u User) Complete(command string, options ...any) *Call {
	return u.command(typeAutocomplete, command, options)
}

// Press presses the enabled button with this label.
func (u User) Press(m Message, label string) *Call {
	b, ok := m.Button(label)
	if !ok || b.Disabled {
		return u.server.failedCall(fmt.Errorf("no button %q can be pressed under:\n%s", label, m.Text()))
	}
	return u.PressID(m, b.CustomID)
}

// PressID presses a button by its custom_id, whether or not the message has it.
func (u User) PressID(m Message, customID string) *Call {
	return u.Send(typeButton, fields{"component_type": 2, "custom_id": customID}, m)
}

// Send delivers an interaction of any type with any data, for what no client would
// send today. The source is the message that it comes from, or the zero Message.
func (u User) Send(interactionType int, data map[string]any, source Message) *Call {
	s := u.server
	c := &Call{server: s, id: s.NewID(), kind: interactionType, guild: u.Guild, channel: u.Channel, source: source.ID, changed: make(chan struct{})}
	c.token = "secret" + text(c.id) + strings.Repeat("t", 190) // as long as a real one
	event := fields{
		"id": text(c.id), "application_id": text(AppID), "token": c.token, "type": interactionType, "version": 1, "data": data,
		"channel_id": text(u.Channel),
		"locale":     u.Locale, "app_permissions": text(uint64(u.BotPermissions)),
	}
	s.locked(func() { event["channel"] = s.channelWire(u.Channel, u.Guild, u.Parent) })
	if u.Guild == 0 {
		event["user"] = u.wire()
	} else {
		event["guild_id"], event["guild_locale"] = text(u.Guild), u.GuildLocale
		event["member"] = fields{"user": u.wire(), "nick": u.Nick, "roles": texts(u.Roles), "permissions": text(uint64(u.Permissions))}
	}
	if u.OwnInstall {
		c.ownInstall, c.hidden = true, u.Hidden || !u.mayShowApps()
		event["context"], event["authorizing_integration_owners"] = u.context(), fields{"1": text(u.ID)}
	}
	if source.ID != 0 {
		event["message"] = source.wire()
	}
	maps.Copy(event, u.Extra)
	c.start(event)
	return c
}

// mayShowApps reports whether others see the replies of an application that only this user has installed.
func (u User) mayShowApps() bool {
	p := u.Permissions
	if u.Parent != 0 {
		p = p.InThread()
	}
	return u.Guild == 0 || p.Has(rights.UseExternalApps|rights.SendMessages)
}

// resolve is what an interaction tells of a channel that an option names.
func (u User) resolve(id uint64) (w fields) {
	s := u.server
	s.locked(func() { w = s.channelWire(id, u.Guild, cmp.Or(s.channels[id], new(channel)).parent) })
	return w
}

func (u User) wire() fields {
	return fields{"id": text(u.ID), "username": "user" + text(u.ID%1e6), "global_name": u.Name, "bot": u.Bot}
}

// resolved is what an interaction tells of the users, members and channels that it names.
type resolved map[string]fields

func newResolved() resolved { return resolved{"users": {}, "members": {}, "channels": {}} }

// option returns the type of option that takes a value, and the value as Discord sends it.
func (u User) option(value any, named resolved) (kind int, sent any) {
	switch v := value.(type) {
	case int:
		return 4, v
	case bool:
		return 5, v
	case User:
		named["users"][text(v.ID)] = v.wire()
		named["members"][text(v.ID)] = fields{"nick": v.Nick, "roles": texts(v.Roles), "permissions": text(uint64(v.Permissions))}
		return 6, text(v.ID)
	case uint64:
		named["channels"][text(v)] = u.resolve(v)
		return 7, text(v)
	case Channel:
		channel := u.resolve(v.ID)
		channel["permissions"], named["channels"][text(v.ID)] = text(uint64(v.Permissions)), channel
		return 7, text(v.ID)
	case Role:
		return 8, text(v.ID)
	}
	return 3, value
}

func (u User) command(kind int, command string, pairs []any) *Call {
	var options []fields
	named := newResolved()
	for pair := range slices.Chunk(pairs, 2) {
		o := fields{"name": pair[0]}
		o["type"], o["value"] = u.option(pair[len(pair)-1], named)
		if kind == typeAutocomplete && options == nil {
			o["focused"] = true
		}
		options = append(options, o)
	}
	path := strings.Fields(command)
	if err := u.mayType(path, options, kind == typeCommand); err != nil {
		return u.server.failedCall(fmt.Errorf("/%s: %w", command, err))
	}
	for i := len(path) - 1; i > 0; i-- {
		options = []fields{{"name": path[i], "type": min(len(path)-i, 2), "options": options}}
	}
	return u.Send(kind, fields{"type": 1, "name": path[0], "options": options, "resolved": named}, Message{})
}

// mayType holds a command to what is registered, as Discord's client does.
func (u User) mayType(path []string, options []fields, complete bool) error {
	declared := Command{Options: slices.Concat(u.server.Commands(0), u.server.Commands(u.Guild))}
	if len(declared.Options) == 0 {
		return nil
	}
	for _, name := range path {
		i := slices.IndexFunc(declared.Options, func(c Command) bool { return c.Name == name })
		if i < 0 {
			return fmt.Errorf("%q is not registered", name)
		}
		if declared = declared.Options[i]; declared.Contexts != nil && !u.isOffered(declared) {
			return fmt.Errorf("%q is not offered here", name)
		}
	}
	for _, o := range options {
		if !slices.ContainsFunc(declared.Options, func(d Command) bool { return u.enter(d, o) }) {
			return fmt.Errorf("no option %q takes %v", o["name"], o["value"])
		}
	}
	for _, d := range declared.Options {
		if d.Type <= 2 || complete && d.Required && !slices.ContainsFunc(options, d.takes) {
			return fmt.Errorf("%q is missing", d.Name)
		}
	}
	return nil
}

// enter puts a value into an option, if that takes it. A number that is typed as text is sent as text.
func (u User) enter(d Command, o fields) bool {
	if o["name"] == d.Name && d.Type == 3 && o["type"] == 4 {
		o["type"], o["value"] = 3, fmt.Sprint(o["value"])
	}
	if !d.takes(o) {
		return false
	}
	return d.ChannelTypes == nil || slices.Contains(d.ChannelTypes, u.resolve(number(o["value"].(string)))["type"].(int))
}

func (c Command) takes(o fields) bool {
	if o["name"] != c.Name || o["type"] != c.Type {
		return false
	}
	switch v := o["value"].(type) {
	case string:
		n := len([]rune(v))
		offered := len(c.Choices) == 0 || slices.ContainsFunc(c.Choices, func(choice Choice) bool { return choice.Value == v })
		return offered && (n >= c.MinLength || o["focused"] == true) && (c.MaxLength == 0 || n <= c.MaxLength)
	case int:
		return (c.MinValue == nil || v >= *c.MinValue) && (c.MaxValue == nil || v <= *c.MaxValue)
	}
	return true
}
