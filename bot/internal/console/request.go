package console

import (
	"cmp"
	"context"
	"io"
	"os"
	"slices"
	"strconv"

	"mastermind/bot/internal/chat"
)

func (c *Console) newRequest(kind chat.Kind) chat.Request {
	c.mu.Lock()
	defer c.mu.Unlock()
	r := chat.Request{
		ID: c.newID(), Kind: kind, Guild: serverID(), Channel: c.channel,
		User: user(c.player), Roles: c.roles[c.player], Users: map[uint64]chat.User{},
		Permissions: memberPermissions, BotPermissions: botPermissions,
		Locale: c.language.Tag, GuildLocale: c.language.Tag,
		Casual: c.player == users.id(firstPlayer),
	}
	if c.moderators[c.player] {
		r.Permissions = moderatorPermissions
	}
	c.place.apply(&r)
	return r
}

// FullScreenPress is the request for a button that the player presses in the full-screen game. They are the
// line mode's first player, so both have the same games, but they go by their login name.
func (c *Console) FullScreenPress(button string) chat.Request {
	r := c.newRequest(chat.Press)
	r.CustomID, r.FromPrivate, r.FullScreen = button, true, true
	r.User.Name = cmp.Or(os.Getenv("USER"), os.Getenv("USERNAME"), r.User.Name)
	return r
}

func user(id uint64) chat.User { return chat.User{ID: id, Name: users.name(id)} }

// nameUser tells who an option stands for, if it is a user.
func nameUser(r *chat.Request, option string, kind chat.OptionType) {
	if id, err := strconv.ParseUint(r.Options[option], 10, 64); err == nil && kind == chat.UserOption {
		r.Users[id] = user(id)
	}
}

// slash carries out a command line, given without its slash.
func (c *Console) slash(ctx context.Context, line string) error {
	call, err := parser{c.language}.parse(slices.Concat(c.bot.Commands, c.controls()), line)
	if err != nil {
		return err
	}
	if handled, err := c.control(call); handled {
		return err
	}
	r := c.newRequest(chat.Slash)
	if !r.Permissions.Has(call.needs) {
		return mistaken(c.language, "hidden", "name", call.path)
	}
	r.Command, r.Options = call.path, call.values
	for _, option := range call.Options {
		nameUser(&r, option.Name, option.Type)
	}
	return c.send(ctx, r, nil)
}

func (c *Console) press(ctx context.Context, k key) error {
	switch {
	case k.Disabled:
		return mistaken(c.language, "disabled", "label", k.Label)
	case k.ID == exitButton:
		return io.EOF
	case k.ID == menuButton:
		return c.enter(ctx, MenuCommand)
	}
	r := c.newRequest(chat.Press)
	r.CustomID, r.Source, r.FromPrivate = k.ID, k.on.id, k.on.reader != 0
	return c.send(ctx, r, k.on)
}

// send asks the bot and shows its reply. source is the message whose button was pressed, or nil.
func (c *Console) send(ctx context.Context, r chat.Request, source *message) error {
	reply := c.bot.Handle(context.WithoutCancel(ctx), r) // a move under way is finished
	if reply.Modal != nil {
		return c.fillIn(ctx, *reply.Modal, source)
	}
	if reply.Silent {
		return nil
	}

	c.mu.Lock()
	defer c.mu.Unlock()
	if reply.Pressed != nil && source != nil {
		source.Message = *reply.Pressed
	}
	below := func() {
		if reply.Below != nil {
			m := &message{Message: *reply.Below, id: c.newID(), channel: r.Channel, reader: r.User.ID}
			c.remember(m)
			c.show(m, false)
		}
	}
	if reply.Public == nil { // it is an aside then, and must not take the numbers from the answer's buttons
		below()
	}
	m := &message{Message: reply.Message, id: c.newID(), channel: r.Channel, isMenu: "/"+r.Command == MenuCommand}
	if reply.Update && source != nil {
		m.id, m.reader = source.id, source.reader
	} else if reply.Private {
		m.reader = r.User.ID
	}
	c.remember(m)
	c.show(m, false)
	if reply.Public != nil {
		m = &message{Message: *reply.Public, id: c.newID(), channel: r.Channel}
		c.remember(m)
		c.show(m, false)
		below()
	}
	return nil
}
